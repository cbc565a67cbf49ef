//! The futures that have been worked out: four quarters and a number of steps give a result.
//!
//! Most of a run is spent waiting for this table to come from memory. So a question and its answer
//! share a cache line, and the overlapping squares that are only ever asked about get no id.

use super::pool::{Id, SHARDS, allocate};
use super::store::{Quad, hash_quad};
use crate::plane::engine::Stop;

const WAYS: usize = 3;

/// The middle of `quad` after 2^`power` steps is `result`.
#[derive(Clone, Copy)]
pub struct Fact {
    pub quad: Quad,
    pub power: u8,
    pub result: Id,
}

#[derive(Clone, Default)]
#[repr(C, align(64))]
struct Bucket {
    quads: [Quad; WAYS],
    results: [Id; WAYS],
    /// One more than the power, so that a free place matches nothing.
    tags: [u8; WAYS],
    len: u8,
}

#[derive(Default)]
struct Shard {
    buckets: Box<[Bucket]>,
    len: usize,
}

impl Shard {
    /// Adds a fact to the first bucket with room, from that of `hash` on.
    #[inline]
    fn insert(&mut self, fact: Fact, hash: u64) {
        let mask = self.buckets.len() - 1;
        let mut at = (hash >> 32) as usize & mask;
        while usize::from(self.buckets[at].len) >= WAYS {
            at = (at + 1) & mask;
        }
        let bucket = &mut self.buckets[at];
        let way = usize::from(bucket.len);
        (bucket.quads[way], bucket.results[way], bucket.tags[way]) =
            (fact.quad, fact.result, fact.power + 1);
        bucket.len += 1;
        self.len += 1;
    }

    #[cold]
    fn grow(&mut self, room: &mut usize) -> Result<(), Stop> {
        let buckets = allocate(2 * self.buckets.len(), room)?;
        let old = std::mem::replace(self, Shard { buckets, len: 0 }).buckets;
        *room += size_of_val(&*old);
        for bucket in &old {
            for way in 0..usize::from(bucket.len).min(WAYS) {
                let fact = Fact {
                    quad: bucket.quads[way],
                    power: bucket.tags[way] - 1,
                    result: bucket.results[way],
                };
                self.insert(fact, hash_quad(&fact.quad));
            }
        }
        Ok(())
    }
}

/// It grows a shard at a time, so that no growth holds up Pause.
pub struct Memo([Shard; SHARDS]);

impl Memo {
    /// A memo that takes its memory out of `room`, as all its methods do.
    pub fn new(room: &mut usize) -> Result<Self, Stop> {
        let mut memo = Self(std::array::from_fn(|_| Shard::default()));
        for shard in &mut memo.0 {
            shard.buckets = allocate(1, room)?;
        }
        Ok(memo)
    }

    /// Forgets everything.
    pub fn clear(&mut self, room: &mut usize) {
        for shard in &mut self.0 {
            *room += size_of_val(&shard.buckets[1..]);
            *shard = Shard {
                buckets: Box::new([Bucket::default()]),
                len: 0,
            };
        }
    }

    /// Brings the buckets of several questions into the cache, all at once rather than one by one.
    #[inline(always)]
    pub fn fetch(&self, hashes: &[u64]) {
        let mut any = 0;
        for &hash in hashes {
            let buckets = &self.0[hash as usize % SHARDS].buckets;
            any |= buckets[(hash >> 32) as usize & (buckets.len() - 1)].len;
        }
        std::hint::black_box(any);
    }

    #[inline(always)]
    pub fn get(&self, quad: &Quad, power: u8, hash: u64) -> Option<Id> {
        let halves = |&[a, b, c, d]: &Quad| {
            (
                u64::from(a) | u64::from(b) << 32,
                u64::from(c) | u64::from(d) << 32,
            )
        };
        let (north, south) = halves(quad);
        let buckets = &self.0[hash as usize % SHARDS].buckets;
        let mut at = (hash >> 32) as usize;
        loop {
            let bucket = &buckets[at & (buckets.len() - 1)];
            // Which way matches is anyone's guess, so it is found without a branch.
            let mut matches = 0u32;
            for way in 0..WAYS {
                let stored = halves(&bucket.quads[way]);
                let differences = (stored.0 ^ north)
                    | (stored.1 ^ south)
                    | u64::from(bucket.tags[way] ^ (power + 1));
                matches |= u32::from(differences == 0) << way;
            }
            if matches != 0 {
                return Some(bucket.results[(matches as usize >> 1).min(WAYS - 1)]);
            }
            if usize::from(bucket.len) < WAYS {
                return None;
            }
            at = at.wrapping_add(1);
        }
    }

    /// Adds a fact that is not there yet.
    #[inline]
    pub fn insert(&mut self, fact: Fact, hash: u64, room: &mut usize) -> Result<(), Stop> {
        let shard = &mut self.0[hash as usize % SHARDS];
        if shard.len >= (WAYS - 1) * shard.buckets.len() {
            shard.grow(room)?;
        }
        shard.insert(fact, hash);
        Ok(())
    }
}
