//! The grid buffer: one byte for each visible cell, or for each square of cells when zoomed out.

use crate::{Bitmap, Rect, Result, limits};

/// Up to this shift, a byte counts a square's cells exactly.
const EXACT_SHIFT: u32 = 3;

/// Adds up live cells into a row-major buffer: 0 is an empty square, 255 a full one.
pub struct Shading<'a> {
    /// The cells that the buffer shows.
    pub rect: Rect,
    /// Each byte shows a square of side 2^shift.
    pub shift: u32,
    cols: usize,
    bytes: &'a mut [u8],
    /// The live share of each square, where a byte is too coarse to add in.
    shares: Vec<f32>,
    cell_share: f32,
}

impl<'a> Shading<'a> {
    /// Clears `bytes`, which is `cols` wide and starts at the cell `top, left`.
    pub fn new(top: i64, left: i64, cols: usize, shift: u32, bytes: &'a mut [u8]) -> Result<Self> {
        let shift = shift.min(62);
        let cells = |squares: usize| (squares as u64).saturating_mul(1 << shift);
        let rows = bytes.len().checked_div(cols).unwrap_or(0);
        bytes.fill(0);
        Ok(Self {
            rect: Rect::new(top, left, cells(rows), cells(cols)),
            shift,
            cols,
            shares: limits::filled(0.0, if shift > EXACT_SHIFT { bytes.len() } else { 0 })?,
            bytes,
            cell_share: 0.25f32.powi(shift as i32),
        })
    }

    /// Adds the cells of `bitmap`, whose top-left cell is `top, left`.
    pub fn add_bitmap(&mut self, top: i64, left: i64, bitmap: &Bitmap) {
        for row in 0..bitmap.size().rows() {
            for (col, &bits) in (left..).step_by(64).zip(bitmap.row(row)) {
                self.add_bits(top + row as i64, col, bits);
            }
        }
    }

    /// Adds the 64 cells from `row, col` rightwards, as far as they are in view.
    #[inline]
    pub fn add_bits(&mut self, row: i64, mut col: i64, mut bits: u64) {
        let view = self.rect;
        if bits == 0 || row < view.top || row.abs_diff(view.top) >= view.rows {
            return;
        }
        if col < view.left {
            bits = bits
                .checked_shr(col.abs_diff(view.left).min(64) as u32)
                .unwrap_or(0);
            col = view.left;
        }
        let across = col.abs_diff(view.left);
        let room = view.cols.saturating_sub(across);
        if room < 64 {
            bits &= (1 << room) - 1;
        }
        let start = (row.abs_diff(view.top) >> self.shift) as usize * self.cols;
        if self.shift <= EXACT_SHIFT {
            let weight = (256 >> (2 * self.shift)).min(255) as u8;
            while bits != 0 {
                let square = (across + u64::from(bits.trailing_zeros())) >> self.shift;
                let byte = &mut self.bytes[start + square as usize];
                *byte = byte.saturating_add(weight);
                bits &= bits - 1;
            }
        }
        while bits != 0 {
            let square = (across + u64::from(bits.trailing_zeros())) >> self.shift;
            let end = ((square + 1) << self.shift).wrapping_sub(across);
            let inside = if end < 64 {
                bits & ((1 << end) - 1)
            } else {
                bits
            };
            self.shares[start + square as usize] += inside.count_ones() as f32 * self.cell_share;
            bits ^= inside;
        }
    }

    /// Whether a square of side 2^`level` is small enough for [`Shading::add_square`].
    pub fn takes_whole(&self, level: u8) -> bool {
        self.shift > EXACT_SHIFT && u32::from(level) <= self.shift
    }

    /// Adds a whole square to the byte that shows its middle cell, if that is in view.
    #[inline]
    pub fn add_square(&mut self, top: i64, left: i64, level: u8, population: f32) {
        let half = 1 << (level - 1);
        let (row, col) = (top + half, left + half);
        if self.rect.contains(row, col) {
            let down = (row.abs_diff(self.rect.top) >> self.shift) as usize;
            let across = (col.abs_diff(self.rect.left) >> self.shift) as usize;
            self.shares[down * self.cols + across] += population * self.cell_share;
        }
    }

    /// Completes the buffer. A square with any live cell is at least 1.
    pub fn finish(self) {
        for (byte, share) in self.bytes.iter_mut().zip(self.shares) {
            *byte = (share * 255.0).ceil() as u8;
        }
    }
}
