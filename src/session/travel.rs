//! Getting about: to a generation, and between the plane and a board.

use super::Session;
use crate::{Rect, Result, Size, refuse};

impl Session {
    /// How many steps are left to `target`. For a generation that has passed, the world first
    /// returns to the start, as [`Session::reset`] does.
    pub fn head_for(&mut self, target: u64) -> Result<u64> {
        let now = self.world.generation();
        let earliest = self.start.as_ref().map_or(now, |start| start.generation);
        if target < earliest {
            refuse!(
                "generation {target} is out of reach: this board was loaded or edited at generation {earliest}",
                target,
                earliest
            );
        }
        if target < now {
            self.reset()?;
        }
        Ok(target - self.world.generation())
    }

    /// The part of the plane that a board of `size` would take its cells from.
    pub fn board_on_plane(&self, size: Size) -> Result<Rect> {
        let live = self.world.bounds()?;
        Ok(live.map_or(size.rect(), |live| live.centred_board(size)))
    }
}
