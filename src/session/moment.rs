//! A moment of a session as a plain value, to return to later.

use super::{Change, Session};
use crate::formats::link::Compared;
use crate::{Result, Setup, Snapshot, World};

/// The world, and the second side if there is a comparison.
#[derive(Clone)]
pub(super) struct Moment {
    pub first: Snapshot,
    pub second: Option<Compared>,
}

/// The set-up of each side that there is.
pub(super) type Setups = (Setup, Option<Setup>);

impl Moment {
    pub fn bytes(&self) -> usize {
        let parted = (self.second.as_ref()).and_then(|second| second.parted.as_ref());
        self.first.cells.bytes() + parted.map_or(0, |parted| parted.cells.bytes())
    }

    pub fn setups(&self) -> Setups {
        let second = self.second.as_ref().map(|second| second.setup);
        (self.first.setup, second)
    }

    /// The same cells under `setups`. If those are new, the second side starts afresh.
    pub fn under(mut self, setups: Setups) -> Moment {
        if self.setups() != setups {
            let parted = None;
            self.first.setup = setups.0;
            self.second = setups.1.map(|setup| Compared { setup, parted });
        }
        self
    }
}

impl Session {
    pub(super) fn setups(&self) -> Setups {
        let second = self.second.as_ref().map(|second| second.world.setup());
        (self.world.setup(), second)
    }

    pub(super) fn moment(&self) -> Result<Moment> {
        Ok(Moment {
            first: self.world.snapshot()?,
            second: self.compared()?,
        })
    }

    /// A session that stands at `moment`, and remembers nothing else.
    pub(super) fn at(moment: Moment) -> Result<Session> {
        Session::beside(World::restore(moment.first)?, moment.second)
    }

    pub(super) fn return_to(&mut self, kind: Change, moment: Moment) -> Result<()> {
        self.replace_both(kind, Session::at(moment)?)
    }
}
