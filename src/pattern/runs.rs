//! Horizontal runs of live cells: out of bits, and into a tree.

use super::tree::{self, CENTRE, TreeBuilder};
use super::{RunSink, Tree};
use crate::{Result, limits};

/// Gives `sink` the runs in one row's words, which come left to right with their first columns.
pub(super) fn runs_of_row(
    row: i64,
    words: impl Iterator<Item = (i64, u64)>,
    sink: RunSink,
) -> Result<()> {
    let (mut start, mut end) = (0, 0);
    for (left, mut bits) in words {
        while bits != 0 {
            let gap = bits.trailing_zeros();
            let col = left + i64::from(gap);
            if col != end {
                if start != end {
                    sink(row, start, end.abs_diff(start))?;
                }
                start = col;
            }
            end = col + i64::from((bits >> gap).trailing_ones());
            bits &= bits.wrapping_add(1 << gap);
        }
    }
    if start != end {
        sink(row, start, end.abs_diff(start))?;
    }
    Ok(())
}

/// From this length on, a run is only counted until the whole input is known to fit.
const LONG_RUN: u64 = 256;
/// What 64 cells of a long run may come to take in an engine.
const LONG_WORD_BYTES: u64 = 512;

/// Past so much memory, [`RunCollector::gather`] makes sure that the whole pattern fits.
const TRUSTED_BYTES: u64 = 128 << 20;

/// 64 cells of one row, from a column that is a multiple of 64.
#[derive(Clone, Copy)]
struct Word {
    row: i64,
    left: i64,
    bits: u64,
}

/// Gathers runs, in any sequence and overlapping or not, into a [`Tree`].
/// Memory grows with the number of runs until [`RunCollector::finish`], however long they are.
pub struct RunCollector {
    words: Vec<Word>,
    long_runs: Vec<(i64, i64, u64)>,
    bytes: u64,
    memory_mib: u64,
    /// Past so many bytes, words are counted and not kept.
    kept_bytes: u64,
}

impl RunCollector {
    /// A collector that refuses a pattern too large for `memory_mib`.
    pub fn new(memory_mib: u64) -> Self {
        Self {
            words: Vec::new(),
            long_runs: Vec::new(),
            bytes: 0,
            memory_mib,
            kept_bytes: u64::MAX,
        }
    }

    /// The tree of the runs that `fill` adds. For a large pattern it is called twice, first only to
    /// count, so that one that cannot fit is refused before it takes the memory.
    pub(crate) fn gather(
        memory_mib: u64,
        fill: &mut dyn FnMut(&mut Self) -> Result<()>,
    ) -> Result<Tree> {
        let mut runs = Self {
            kept_bytes: TRUSTED_BYTES,
            ..Self::new(memory_mib)
        };
        fill(&mut runs)?;
        if runs.bytes > TRUSTED_BYTES {
            runs = Self::new(memory_mib);
            fill(&mut runs)?;
        }
        runs.kept_bytes = u64::MAX;
        runs.finish()
    }

    /// Adds `len` live cells from `row, col` rightwards.
    #[inline]
    pub fn add(&mut self, row: i64, col: i64, len: u64) -> Result<()> {
        let plane = tree::root_rect(limits::TREE_LEVEL);
        if !plane.contains(row, col) || len > plane.right().abs_diff(col) {
            return Err(limits::off_the_plane());
        }
        if len < LONG_RUN {
            return self.add_words(row, col, len);
        }
        self.charge((len / 64).saturating_mul(LONG_WORD_BYTES))?;
        self.long_runs.push((row, col, len));
        Ok(())
    }

    /// The tree of all the runs.
    pub fn finish(mut self) -> Result<Tree> {
        self.bytes = 0;
        for (row, col, len) in std::mem::take(&mut self.long_runs) {
            self.add_words(row, col, len)?;
        }
        let within_tile = |word: &Word| (word.row - CENTRE.0) & 63;
        // In a soup, the 64 words of a tile make 85 nodes.
        let nodes = self.words.len() / 3 * 4;
        TreeBuilder::new(self.memory_mib)
            .with_room_for(nodes)
            .gather(
                &mut self.words,
                &|word| (word.row - within_tile(word), word.left),
                &|word, rows| rows[within_tile(word) as usize] |= word.bits,
            )
    }

    #[inline]
    fn add_words(&mut self, row: i64, mut col: i64, mut len: u64) -> Result<()> {
        while len > 0 {
            let offset = (col - CENTRE.1) & 63;
            let count = len.min(64 - offset as u64);
            let (left, bits) = (col - offset, u64::MAX >> (64 - count) << offset);
            match self.words.last_mut() {
                Some(last) if (last.row, last.left) == (row, left) => last.bits |= bits,
                _ => {
                    self.charge(size_of::<Word>() as u64)?;
                    if self.bytes > self.kept_bytes {
                        self.words.clear();
                    }
                    self.words
                        .try_reserve(1)
                        .map_err(|_| limits::out_of_memory())?;
                    self.words.push(Word { row, left, bits });
                }
            }
            col += count as i64;
            len -= count;
        }
        Ok(())
    }

    fn charge(&mut self, bytes: u64) -> Result<()> {
        self.bytes = self.bytes.saturating_add(bytes);
        if self.bytes >> 20 >= self.memory_mib {
            return Err(limits::too_large_for_plane(self.memory_mib));
        }
        Ok(())
    }
}
