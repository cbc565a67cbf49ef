//! Values that are stored once and named by a 32-bit id.
//!
//! Both the values and their index grow in small pieces: no growth takes long enough to hold up
//! Pause, and none needs room for a second copy.

use crate::plane::engine::Stop;
use std::ops::{Index, IndexMut};

pub type Id = u32;
/// The default value, which every pool starts with, and which is not in the index.
pub const EMPTY: Id = 0;

/// The bit of an id that says which pool it belongs to.
pub const TAG_BIT: Id = 1 << 31;

const CHUNK: usize = 1 << 11;
const SHARDS: usize = 64;

/// A pool's values say which part of them is their identity.
pub trait Keyed: Clone + Default {
    /// [`TAG_BIT`] or 0, in every id but [`EMPTY`].
    const TAG: Id;
    type Key: PartialEq;
    fn key(&self) -> &Self::Key;
    fn hash(key: &Self::Key) -> u64;
}

/// An open-addressed table. An entry is half of a hash above an id, or 0.
#[derive(Clone, Default)]
struct Shard {
    entries: Box<[u64]>,
    len: usize,
}

impl Shard {
    #[inline]
    fn is_full(&self) -> bool {
        8 * self.len >= 5 * self.entries.len()
    }

    /// Adds an entry that is not there yet.
    #[inline]
    fn insert(&mut self, entry: u64) {
        let mask = self.entries.len() - 1;
        let mut slot = (entry >> 32) as usize & mask;
        while self.entries[slot] != 0 {
            slot = (slot + 1) & mask;
        }
        self.entries[slot] = entry;
        self.len += 1;
    }
}

pub struct Pool<T> {
    chunks: Vec<Box<[T; CHUNK]>>,
    len: usize,
    shards: [Shard; SHARDS],
}

/// Takes `bytes` out of `room`, and makes a slice of that many bytes.
fn allocate<T: Clone + Default>(len: usize, room: &mut usize) -> Result<Box<[T]>, Stop> {
    let left = room.checked_sub(len * size_of::<T>()).ok_or(Stop::Memory)?;
    let items = crate::limits::filled(T::default(), len).map_err(|_| Stop::Memory)?;
    *room = left;
    Ok(items.into_boxed_slice())
}

impl<T: Keyed> Pool<T> {
    /// A pool that takes its memory out of `room`, as all its methods do.
    pub fn new(room: &mut usize) -> Result<Self, Stop> {
        let mut pool = Self {
            chunks: Vec::new(),
            len: 1,
            shards: std::array::from_fn(|_| Shard::default()),
        };
        pool.add_chunk(room)?;
        for shard in &mut pool.shards {
            shard.entries = allocate(16, room)?;
        }
        Ok(pool)
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// A guess at the id with this hash, or [`EMPTY`], made without a branch.
    #[inline(always)]
    pub fn peek(&self, hash: u64) -> Id {
        let entries = &self.shards[hash as usize % SHARDS].entries;
        let (slot, mask) = ((hash >> 32) as usize, entries.len() - 1);
        let matching = |entry: u64| {
            if entry >> 32 == hash >> 32 {
                entry as Id
            } else {
                EMPTY
            }
        };
        matching(entries[slot & mask]).max(matching(entries[slot.wrapping_add(1) & mask]))
    }

    /// The id of the value with this key and hash, made by `make` if it is new.
    #[inline(always)]
    pub fn intern(
        &mut self,
        key: &T::Key,
        hash: u64,
        room: &mut usize,
        make: impl FnOnce() -> T,
    ) -> Result<Id, Stop> {
        let at = hash as usize % SHARDS;
        let shard = &self.shards[at];
        let mask = shard.entries.len() - 1;
        let mut slot = (hash >> 32) as usize & mask;
        loop {
            let entry = shard.entries[slot];
            if entry == 0 {
                break;
            }
            if entry >> 32 == hash >> 32 && self[entry as Id].key() == key {
                return Ok(entry as Id);
            }
            slot = (slot + 1) & mask;
        }
        if self.len == self.chunks.len() * CHUNK {
            self.add_chunk(room)?;
        }
        let id = self.len as Id | T::TAG;
        let entry = hash >> 32 << 32 | u64::from(id);
        let shard = &mut self.shards[at];
        if shard.is_full() {
            Self::grow(shard, room)?;
            shard.insert(entry);
        } else {
            shard.entries[slot] = entry;
            shard.len += 1;
        }
        self.len += 1;
        self[id] = make();
        Ok(id)
    }

    #[cold]
    fn add_chunk(&mut self, room: &mut usize) -> Result<(), Stop> {
        if self.len + CHUNK >= TAG_BIT as usize {
            return Err(Stop::Memory);
        }
        let chunk = allocate(CHUNK, room)?
            .try_into()
            .map_err(|_| Stop::Memory)?;
        self.chunks.push(chunk);
        Ok(())
    }

    #[cold]
    fn grow(shard: &mut Shard, room: &mut usize) -> Result<(), Stop> {
        let entries = allocate(2 * shard.entries.len(), room)?;
        let old = std::mem::replace(shard, Shard { entries, len: 0 }).entries;
        *room += size_of_val(&*old);
        old.iter()
            .filter(|&&entry| entry != 0)
            .for_each(|&entry| shard.insert(entry));
        Ok(())
    }

    /// Keeps only the values in `kept`, which must rise, under the ids 1, 2, 3, …, each after `renumber`.
    pub fn retain(
        &mut self,
        kept: impl Iterator<Item = Id>,
        room: &mut usize,
        renumber: impl Fn(&mut T),
    ) {
        let mut len = 1;
        for id in kept {
            let mut value = self[id].clone();
            renumber(&mut value);
            self[len] = value;
            len += 1;
        }
        self.len = len as usize;
        *room += self.chunks.drain(self.len.div_ceil(CHUNK)..).len() * size_of::<[T; CHUNK]>();
        // The index shrinks to a few times what is left, so that the other pool can have its room.
        let slots = (4 * self.len / SHARDS).max(16).next_power_of_two();
        for shard in &mut self.shards {
            let mut entries = std::mem::take(shard).entries.into_vec();
            *room += entries.drain(slots.min(entries.len())..).len() * size_of::<u64>();
            entries.fill(0);
            shard.entries = entries.into_boxed_slice();
        }
        for id in 1..len {
            let hash = T::hash(self[id].key());
            let shard = &mut self.shards[hash as usize % SHARDS];
            // A value that the index has no room for stays sound: at worst it is stored again.
            if !shard.is_full() || Self::grow(shard, room).is_ok() {
                shard.insert(hash >> 32 << 32 | u64::from(id | T::TAG));
            }
        }
    }
}

impl<T: Keyed> Index<Id> for Pool<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id) -> &T {
        &self.chunks[(id & !T::TAG) as usize / CHUNK][id as usize % CHUNK]
    }
}

impl<T: Keyed> IndexMut<Id> for Pool<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.chunks[(id & !T::TAG) as usize / CHUNK][id as usize % CHUNK]
    }
}
