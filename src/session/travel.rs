//! Getting about: to a generation, and between the plane and a board.

use super::{Change, Session};
use crate::{Rect, Result, Size, refuse};
use std::rc::Rc;

/// Steps from a checkpoint, taken out of sight so that the world goes straight to its goal.
pub(super) struct Replay {
    sides: Box<Session>,
    target: u64,
}

impl Session {
    /// The first and last generations that [`Session::seek`] can reach along the run.
    pub fn reach(&self) -> (u64, u64) {
        let (now, run) = (self.world.generation(), &self.timeline);
        let start = run.marks.first().map_or(now, |start| start.generation());
        (start.max(run.floor).min(now), run.furthest.max(now))
    }

    /// The generation that the world is at, or that a replay is taking it to.
    pub fn destination(&self) -> u64 {
        (self.replay.as_ref()).map_or(self.world.generation(), |replay| replay.target)
    }

    /// Sets out for the cells that the run had at `target`, and returns how many steps are left for
    /// [`Session::replay`] to take. The set-up stays as it is now.
    pub fn seek(&mut self, target: u64) -> Result<u64> {
        self.replay = None;
        let (earliest, _) = self.reach();
        if target < earliest {
            refuse!(
                "generation {target} is out of reach: this board was loaded or edited at generation {earliest}",
                target,
                earliest
            );
        }
        let base = self.timeline.around(target).0.last();
        let Some(base) = base.filter(|_| target != self.world.generation()) else {
            return Ok(0);
        };
        let steps = target - base.generation();
        let sides = Box::new(Session::at((*base.moment).clone())?);
        self.replay = Some(Replay { sides, target });
        Ok(steps)
    }

    /// Goes on with a replay, and returns how many steps it has left. At 0 the world has arrived,
    /// unless a change has called the replay off.
    pub fn replay(&mut self, keep_going: &mut dyn FnMut() -> bool) -> Result<u64> {
        let Some(Replay { mut sides, target }) = self.replay.take() else {
            return Ok(0);
        };
        let mut left = target - sides.world.generation();
        left -= sides.advance_both(left, keep_going)?;
        if left > 0 {
            self.replay = Some(Replay { sides, target });
            return Ok(left);
        }
        if sides.setups() != self.setups() {
            *sides = Session::at(sides.moment()?.under(self.setups()))?;
        }
        self.replace_both(Change::Back, *sides).map(|()| 0)
    }

    /// Calls a replay off. The world stays where it is.
    pub fn stop_replay(&mut self) {
        self.replay = None;
    }

    /// Keeps the present of the run or of its replay, so that later replays are shorter.
    pub fn checkpoint(&mut self) {
        let sides = match &self.replay {
            Some(replay) => &replay.sides,
            None if self.timeline.strays || self.timeline.marks.is_empty() => return,
            None => &*self,
        };
        // With no memory for a copy, replays take longer.
        if let Ok(moment) = sides.moment() {
            self.timeline.insert(Rc::new(moment), false);
        }
    }

    /// Whether steps from here would differ from those that the run took.
    pub(super) fn is_off_the_run(&self) -> bool {
        let (past, future) = self.timeline.around(self.world.generation());
        future.iter().any(|mark| mark.is_turn)
            || past.last().map(|mark| mark.moment.setups()) != Some(self.setups())
    }

    /// The part of the plane that a board of `size` would take its cells from.
    pub fn board_on_plane(&self, size: Size) -> Result<Rect> {
        let live = self.world.bounds()?;
        Ok(live.map_or(size.rect(), |live| live.centred_board(size)))
    }
}
