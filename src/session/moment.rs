//! A moment of a session as a plain value, to return to later.

use super::{Change, Session};
use crate::formats::link::Compared;
use crate::{Result, Snapshot, World};

/// The world, and the second side if there is a comparison.
#[derive(Clone)]
pub(super) struct Moment {
    first: Snapshot,
    second: Option<Compared>,
}

impl Session {
    pub(super) fn moment(&self) -> Result<Moment> {
        Ok(Moment {
            first: self.world.snapshot()?,
            second: self.compared()?,
        })
    }

    pub(super) fn return_to(&mut self, kind: Change, moment: Moment) -> Result<()> {
        self.replace_both(kind, World::restore(moment.first)?, moment.second)
    }
}
