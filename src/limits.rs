//! How large things may be. Each limit is checked before anything large is allocated.

use crate::{Error, Result, error, refuse};

/// The longest side of a bounded board.
pub const BOARD_SIDE: u64 = 1 << 16;
/// The most cells of a bounded board.
pub const BOARD_CELLS: u64 = 1 << 30;
/// The most cells of a board in `random` order.
pub const RANDOM_ORDER_CELLS: u64 = 1 << 24;
/// The most bytes of an input after unpacking, and of one board written as text.
pub const TEXT_BYTES: usize = 256 << 20;
/// The deepest macrocell tree. Its root covers the whole plane.
pub const TREE_LEVEL: u8 = 63;
/// The deepest nesting of brackets.
pub const BRACKET_DEPTH: usize = 8;
/// The farthest row or column of the plane.
pub const POSITION: i64 = 1 << 62;
/// The last generation.
pub const GENERATION: u64 = 1 << 62;
/// The largest seed, which JavaScript still holds exactly.
pub const SEED: u64 = (1 << 53) - 1;
/// The plane's memory unless the user gives another cap, in MiB.
pub const PLANE_MIB: u64 = if cfg!(target_arch = "wasm32") {
    1024
} else {
    2048
};

/// The generation `steps` after `generation`, if the limit allows it.
pub fn generation_after(generation: u64, steps: u64) -> Result<u64> {
    match generation.checked_add(steps) {
        Some(sum) if sum <= GENERATION => Ok(sum),
        _ => refuse!("the generation would pass the limit of 2^62"),
    }
}

/// The refusal of an input longer than [`TEXT_BYTES`].
pub fn input_too_large() -> Error {
    error!("the input is too large: the limit is 256 MiB, after unpacking")
}

/// The refusal of a cell too far out on the plane.
pub fn off_the_plane() -> Error {
    error!("a position is too large: the limit is 2^62 from the centre of the plane")
}

/// The refusal of an allocation that the system denies.
pub fn out_of_memory() -> Error {
    error!("there is not enough memory for a board this large")
}

/// The refusal of a pattern that needs more than the plane's memory.
pub fn too_large_for_plane(mib: u64) -> Error {
    error!(
        "the pattern is too large for the plane's memory limit of {mib} MiB",
        mib
    )
}

/// A vector of `len` copies of `value`, or an error where `vec!` would abort.
pub fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>> {
    let mut items = Vec::new();
    items.try_reserve_exact(len).map_err(|_| out_of_memory())?;
    items.resize(len, value);
    Ok(items)
}
