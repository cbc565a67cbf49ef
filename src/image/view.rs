//! Which cells a picture shows, and how large.

use super::SHADES;
use crate::{Rect, Result, Size, World, limits, refuse};

/// The longest side of any picture, in pixels.
const LONGEST_SIDE: u64 = 8192;
/// Cells grow until the picture is about this long, or they reach `LARGEST_CELL`.
const HANDY_SIDE: u64 = 800;
const LARGEST_CELL: u64 = 32;
/// Dead cells around a pattern on the plane.
const MARGIN: u64 = 2;
/// The shade of a square with next to no live cells, which must still be seen.
const FAINTEST: usize = 5;

/// A grid of squares. Each covers 2^`shift` cells a side, and is drawn `scale` pixels a side.
pub struct View {
    top: i64,
    left: i64,
    rows: usize,
    cols: usize,
    shift: u32,
    scale: usize,
}

impl View {
    /// Shows `board` or, without one, `live`. With no `cell_size`, no side passes `longest`.
    pub fn new(
        board: Option<Size>,
        live: Option<Rect>,
        cell_size: Option<u32>,
        longest: u64,
    ) -> Result<Self> {
        let area = board.map_or_else(|| with_margin(live), Size::rect);
        let side = area.rows.max(area.cols);
        let (shift, scale) = match cell_size.map(u64::from) {
            Some(0) => refuse!("a cell must be at least 1 pixel wide"),
            Some(size) if side.saturating_mul(size) > LONGEST_SIDE => refuse!(
                "{side} cells of {size} pixels pass the limit of {limit} pixels a side: give a smaller cell size, or none",
                side,
                size,
                limit = LONGEST_SIDE
            ),
            Some(size) => (0, size),
            None => (
                side.div_ceil(longest).next_power_of_two().ilog2(),
                (HANDY_SIDE / side).clamp(1, LARGEST_CELL),
            ),
        };
        Ok(Self {
            top: area.top,
            left: area.left,
            rows: area.rows.div_ceil(1 << shift) as usize,
            cols: area.cols.div_ceil(1 << shift) as usize,
            shift,
            scale: scale as usize,
        })
    }

    pub fn width(&self) -> usize {
        self.cols * self.scale
    }

    pub fn height(&self) -> usize {
        self.rows * self.scale
    }

    /// The shade of each square.
    pub fn shades(&self, world: &World) -> Result<Vec<u8>> {
        let (rows, cols) = (self.rows, self.cols);
        let mut shades = limits::filled(0, rows * cols)?;
        world.shade(self.top, self.left, rows, cols, self.shift, &mut shades)?;
        for share in shades.iter_mut().filter(|share| **share > 0) {
            *share = (FAINTEST + usize::from(*share) * (SHADES - 1 - FAINTEST) / 255) as u8;
        }
        Ok(shades)
    }

    /// The pixels of [`View::shades`].
    pub fn enlarge(&self, shades: &[u8]) -> Result<Vec<u8>> {
        let (width, scale) = (self.width(), self.scale);
        let mut pixels = limits::filled(0, width * self.height())?;
        for (band, row) in pixels
            .chunks_mut(width * scale)
            .zip(shades.chunks(self.cols))
        {
            for (square, &shade) in band.chunks_mut(scale).zip(row) {
                square.fill(shade);
            }
            for line in 1..scale {
                band.copy_within(..width, line * width);
            }
        }
        Ok(pixels)
    }
}

fn with_margin(live: Option<Rect>) -> Rect {
    let live = live.unwrap_or(Rect::new(0, 0, 1, 1));
    Rect::new(
        live.top - MARGIN as i64,
        live.left - MARGIN as i64,
        live.rows + 2 * MARGIN,
        live.cols + 2 * MARGIN,
    )
}
