//! Gosper's recursion.
//!
//! In 2^(k-2) steps, nothing from outside a square of side 2^k reaches its middle square, of half
//! the side. That result depends on the square alone, so it is worked out once and remembered. Nine
//! overlapping squares of half the side give the middle three quarters at half time; four squares
//! made of those give the middle at full time.

use super::leaf::{self, Advance, Leaf};
use super::memo::Fact;
use super::pool::{EMPTY, Id};
use super::store::{Quad, Store, hash_quad, quad_at};
use crate::plane::engine::{Meter, Stop};
use crate::{Rule, kernel};

/// What working out one result costs, in the nanoseconds of a [`Meter`].
const RESULT_COST: u64 = 200;
const RESULTS_BETWEEN_CHECKS: u64 = 512;

/// One step of 2^`power` generations.
pub struct Evolution<'a> {
    pub store: &'a mut Store,
    pub rule: Rule,
    pub power: u8,
    pub meter: Meter<'a>,
    /// Results that the meter has not been told of.
    pub results: u64,
    /// After a stop, the parts of unfinished results that were done: keeping them keeps the progress.
    pub progress: Vec<Fact>,
}

impl Evolution<'_> {
    /// Tells the meter of the work so far, and returns whether to go on.
    pub fn report(&mut self) -> bool {
        (self.meter)(std::mem::take(&mut self.results) * RESULT_COST)
    }

    /// The middles of some squares of `level` after 2^`power` steps, or as many as the level allows.
    #[inline(always)]
    pub fn middles<const N: usize>(
        &mut self,
        quads: &[Quad; N],
        level: u8,
    ) -> Result<[Id; N], Stop> {
        let power = self.power_at(level);
        let mut hashes = [0; N];
        for (hash, quad) in hashes.iter_mut().zip(quads) {
            *hash = hash_quad(quad);
        }
        self.store.memo.fetch(&hashes);
        let mut results = [EMPTY; N];
        for at in 0..N {
            results[at] = match self.store.memo.get(&quads[at], power, hashes[at]) {
                Some(known) => known,
                None => self
                    .work_out(quads[at], level, hashes[at])
                    .inspect_err(|_| self.keep(&quads[..at], &results, level))?,
            };
        }
        Ok(results)
    }

    #[inline(always)]
    fn power_at(&self, level: u8) -> u8 {
        self.power.min(level - 2)
    }

    #[cold]
    fn keep(&mut self, quads: &[Quad], results: &[Id], level: u8) {
        let power = self.power_at(level);
        let facts = quads.iter().zip(results).map(|(&quad, &result)| Fact {
            quad,
            power,
            result,
        });
        self.progress.extend(facts);
    }

    #[inline(never)]
    fn work_out(&mut self, quad: Quad, level: u8, hash: u64) -> Result<Id, Stop> {
        let power = self.power_at(level);
        let result = if quad == [EMPTY; 4] {
            EMPTY
        } else if level == leaf::LEVEL + 1 {
            let advance = Advance {
                quarters: self.store.four_leaves(quad),
                steps: 1 << power,
            };
            self.store.leaf(&kernel::run(self.rule, advance))?
        } else if self.results >= RESULTS_BETWEEN_CHECKS && !self.report() {
            return Err(Stop::Interrupted);
        } else {
            self.combine(quad, level)?
        };
        self.results += 1;
        let Store { memo, room, .. } = self.store;
        memo.insert(
            Fact {
                quad,
                power,
                result,
            },
            hash,
            room,
        )?;
        Ok(result)
    }

    #[inline(always)]
    fn combine(&mut self, quad: Quad, level: u8) -> Result<Id, Stop> {
        let grid = self.store.sixteenths(quad);
        let nine: [Quad; 9] = std::array::from_fn(|at| quad_at(&grid, at / 3, at % 3));
        let halfway = self.middles(&nine, level - 1)?;
        let four: [Quad; 4] = std::array::from_fn(|at| quad_at(&halfway, at / 2, at % 2));
        let quarters = if level <= self.power + 2 {
            self.middles(&four, level - 1)
        } else {
            // The first half has taken all the steps, so the second only cuts out the middles.
            self.centres(four, level - 1)
        };
        quarters
            .and_then(|quarters| self.store.node(quarters))
            .inspect_err(|_| self.keep(&nine, &halfway, level - 1))
    }

    fn centres(&mut self, quads: [Quad; 4], level: u8) -> Result<Quad, Stop> {
        let mut centres = [EMPTY; 4];
        for (centre, quad) in centres.iter_mut().zip(quads) {
            *centre = if level == leaf::LEVEL + 1 {
                self.store
                    .leaf(&Leaf::centre(self.store.four_leaves(quad)))?
            } else {
                self.store
                    .node(quad_at(&self.store.sixteenths(quad), 1, 1))?
            };
        }
        Ok(centres)
    }
}
