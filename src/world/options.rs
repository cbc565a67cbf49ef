//! What a user asks for when a world is made.

use crate::formats::{Format, ReadOptions};
use crate::{Engine, Settings, Size, limits};

/// A user's choices. Each wins over the file's, and the file's over the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// Rule, order, edges and chance.
    pub settings: Settings,
    /// The board. With infinite edges, the cells are laid out on it and then set free.
    pub size: Option<Size>,
    /// The input's format, where its content leaves a doubt.
    pub from: Option<Format>,
    /// The variable of a MAT file that holds the board.
    pub var: Option<String>,
    /// What steps the plane; by default [`Engine::Auto`].
    pub engine: Option<Engine>,
    /// The plane's memory in MiB; by default [`limits::PLANE_MIB`].
    pub memory_mib: Option<u64>,
}

impl Options {
    /// The part that readers take.
    pub fn for_reading(&self) -> ReadOptions {
        ReadOptions {
            from: self.from,
            var: self.var.clone(),
            memory_mib: self.memory_mib.unwrap_or(limits::PLANE_MIB),
        }
    }
}
