//! A rectangle of cells, one bit each, row by row.

use super::RunSink;
use crate::{Rect, Result, Size, limits};
use std::fmt;

/// A board's cells. Each row starts a new word, whose lowest bit is the leftmost cell;
/// the bits past the last column are 0.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Bitmap {
    size: Size,
    words: Vec<u64>,
}

impl Bitmap {
    /// A board of dead cells.
    pub fn new(size: Size) -> Result<Self> {
        let words = limits::filled(0, size.rows() * size.cols().div_ceil(64))?;
        Ok(Self { size, words })
    }

    /// The board on which `alive(row, col)` holds, asked in reading order.
    pub fn from_fn(size: Size, mut alive: impl FnMut(usize, usize) -> bool) -> Result<Self> {
        let mut bitmap = Self::new(size)?;
        for row in 0..size.rows() {
            let words = bitmap.row_mut(row);
            for col in 0..size.cols() {
                words[col / 64] |= u64::from(alive(row, col)) << (col % 64);
            }
        }
        Ok(bitmap)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.size
    }

    /// How much memory the cells take.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }

    /// The words of one row.
    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        let stride = self.size.cols().div_ceil(64);
        &self.words[row * stride..][..stride]
    }

    /// The words of one row. The bits past the last column must stay 0.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [u64] {
        let stride = self.size.cols().div_ceil(64);
        &mut self.words[row * stride..][..stride]
    }

    /// Whether a cell of the board is alive.
    #[inline]
    pub fn get(&self, row: usize, col: usize) -> bool {
        self.row(row)[col / 64] >> (col % 64) & 1 == 1
    }

    /// Sets a cell of the board.
    #[inline]
    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        debug_assert!(col < self.size.cols());
        let word = &mut self.row_mut(row)[col / 64];
        *word = *word & !(1 << (col % 64)) | u64::from(alive) << (col % 64);
    }

    /// Brings `len` cells of the board to life, from `row, col` rightwards.
    #[inline]
    pub fn set_run(&mut self, row: usize, mut col: usize, len: usize) {
        let end = col + len;
        debug_assert!(end <= self.size.cols());
        let words = self.row_mut(row);
        while col < end {
            let count = (end - col).min(64 - col % 64);
            words[col / 64] |= u64::MAX >> (64 - count) << (col % 64);
            col += count;
        }
    }

    /// The 64 cells from `row, col` rightwards, anywhere; those off the board are dead.
    #[inline]
    pub fn bits(&self, row: i64, col: i64) -> u64 {
        if !(0..self.size.rows() as i64).contains(&row) {
            return 0;
        }
        let words = self.row(row as usize);
        let word = |index: i64| {
            let word = usize::try_from(index).ok().and_then(|at| words.get(at));
            word.copied().unwrap_or(0)
        };
        let shift = col & 63;
        word(col >> 6) >> shift | word((col >> 6) + 1) << 1 << (63 - shift)
    }

    /// Brings to life the cells set in `bits`, from `row, col` rightwards, as far as they are on the board.
    #[inline]
    pub fn add_bits(&mut self, row: i64, col: i64, mut bits: u64) {
        let (rows, cols) = (self.size.rows() as i64, self.size.cols() as i64);
        if !(0..rows).contains(&row) || !(-63..cols).contains(&col) {
            return;
        }
        if cols - col < 64 {
            bits &= (1 << (cols - col)) - 1;
        }
        let (col, bits) = (col.max(0) as usize, bits >> (-col).max(0));
        let words = self.row_mut(row as usize);
        words[col / 64] |= bits << (col % 64);
        if let Some(next) = words.get_mut(col / 64 + 1) {
            *next |= bits >> 1 >> (63 - col % 64);
        }
    }

    /// How many cells are alive.
    pub fn population(&self) -> u64 {
        self.words.iter().map(|w| u64::from(w.count_ones())).sum()
    }

    /// The smallest rectangle around the live cells, if there are any.
    pub fn bounds(&self) -> Option<Rect> {
        let extent = |row: usize| {
            let words = self.row(row);
            let first = words.iter().position(|&word| word != 0)?;
            let last = words.iter().rposition(|&word| word != 0)?;
            let left = first as i64 * 64 + i64::from(words[first].trailing_zeros());
            let right = last as i64 * 64 + i64::from(words[last].ilog2());
            Some(Rect::spanning((row as i64, left), (row as i64, right)))
        };
        (0..self.size.rows()).filter_map(extent).reduce(Rect::union)
    }

    /// A copy of the cells in `rect`. Those off the board are dead.
    pub fn window(&self, rect: Rect) -> Result<Bitmap> {
        let mut window = Bitmap::new(rect.size()?)?;
        let Some(part) = rect.intersection(self.size.rect()) else {
            return Ok(window);
        };
        for row in part.top..part.bottom() {
            for col in (part.left..part.right()).step_by(64) {
                window.add_bits(row - rect.top, col - rect.left, self.bits(row, col));
            }
        }
        Ok(window)
    }

    /// The board with rows and columns exchanged.
    pub fn transposed(&self) -> Result<Bitmap> {
        let mut turned = Bitmap::new(self.size.transposed())?;
        for top in (0..self.size.rows()).step_by(64) {
            for left in (0..self.size.cols()).step_by(64) {
                let mut block = std::array::from_fn(|i| self.bits((top + i) as i64, left as i64));
                transpose64(&mut block);
                for (col, bits) in (left..self.size.cols()).zip(block) {
                    turned.row_mut(col)[top / 64] = bits;
                }
            }
        }
        Ok(turned)
    }

    /// Gives `sink` every longest run of live cells, in reading order, until it fails.
    pub fn runs(&self, sink: RunSink) -> Result<()> {
        for row in 0..self.size.rows() {
            let words = (0..).step_by(64).zip(self.row(row).iter().copied());
            super::runs::runs_of_row(row as i64, words, sink)?;
        }
        Ok(())
    }
}

/// Draws the board with `O` and `.`, so that a failed test shows a picture.
impl fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in 0..self.size.rows() {
            f.write_str("\n")?;
            for col in 0..self.size.cols() {
                f.write_str(if self.get(row, col) { "O" } else { "." })?;
            }
        }
        Ok(())
    }
}

/// Transposes a square of 64 by 64 bits, by exchanging ever smaller corner blocks.
pub(crate) fn transpose64(block: &mut [u64; 64]) {
    fn exchange<const SIDE: usize>(block: &mut [u64; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for band in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = band.split_at_mut(SIDE);
            for (up, down) in upper.iter_mut().zip(lower) {
                let differing = (*up >> SIDE ^ *down) & low_halves;
                *up ^= differing << SIDE;
                *down ^= differing;
            }
        }
    }
    exchange::<32>(block);
    exchange::<16>(block);
    exchange::<8>(block);
    exchange::<4>(block);
    exchange::<2>(block);
    exchange::<1>(block);
}
