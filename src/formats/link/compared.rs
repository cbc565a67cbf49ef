//! What a link holds of a side-by-side comparison, besides the first world.

use crate::{Cells, Setup};

/// The second side of a comparison. It is at the first side's generation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compared {
    /// How it evolves.
    pub setup: Setup,
    /// `None` while its cells have always been those of the first side.
    pub parted: Option<Parted>,
}

/// A second side that has differed from the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parted {
    /// The first generation at which the two differed.
    pub generation: u64,
    /// Its cells now.
    pub cells: Cells,
}
