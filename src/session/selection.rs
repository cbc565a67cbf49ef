//! Edits to a rectangle of cells, and the cells that are held for placing.

use super::Session;
use super::history::{Patch, Put};
use crate::formats::{ReadOptions, link};
use crate::pattern::{Tree, tree};
use crate::shading::Shading;
use crate::{
    About, Bitmap, Cells, Order, Rect, Result, Seed, Settings, Snapshot, World, chance, limits,
    refuse,
};

/// The most cells of a selection. Editing more would keep the page waiting.
const MOST_CELLS: u64 = 1 << 24;

/// One of the eight ways to lay a rectangle down. The flips come after the transposition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turn {
    /// Rows become columns.
    pub transpose: bool,
    /// Left and right change places.
    pub across: bool,
    /// Top and bottom change places.
    pub down: bool,
}

impl Turn {
    fn apply(self, mut cells: Bitmap) -> Result<Bitmap> {
        if self.transpose {
            cells = cells.transposed()?;
        }
        let mut flipped = Bitmap::new(cells.size())?;
        let (rows, cols) = (cells.size().rows() as i64, cells.size().cols() as i64);
        for row in 0..rows {
            let from = if self.down { rows - 1 - row } else { row };
            for col in (0..cols).step_by(64) {
                let bits = match self.across {
                    true => cells.bits(from, cols - 64 - col).reverse_bits(),
                    false => cells.bits(from, col),
                };
                flipped.add_bits(row, col, bits);
            }
        }
        Ok(flipped)
    }
}

fn checked(rect: Rect) -> Result<Rect> {
    let Rect { rows, cols, .. } = rect;
    if rows.max(cols) > limits::BOARD_SIDE || rows * cols > MOST_CELLS {
        refuse!(
            "a selection of {rows} by {cols} is too large: the limit is 65,536 a side and 2^24 cells",
            rows,
            cols
        );
    }
    Ok(rect)
}

/// Empties `rect`.
fn erase(world: &mut World, put: Put, rect: Rect) -> Result<()> {
    let Some(Rect {
        top,
        left,
        rows,
        cols,
    }) = world.window(rect)?.bounds()
    else {
        return Ok(());
    };
    let cells = Bitmap::new(crate::Size::new(rows, cols)?)?;
    let (top, left) = (rect.top + top, rect.left + left);
    put(world, Patch { top, left, cells })
}

/// Brings to life the live cells of `added`, with its corner at `top, left`.
fn add(world: &mut World, put: Put, top: i64, left: i64, added: &Bitmap) -> Result<()> {
    let Some(live) = added.bounds() else {
        return Ok(());
    };
    let place = live.moved(top, left);
    tree::level_covering(place, limits::TREE_LEVEL)?;
    let mut cells = world.window(place)?;
    for row in 0..live.rows as i64 {
        for col in (0..live.cols as i64).step_by(64) {
            cells.add_bits(row, col, added.bits(live.top + row, live.left + col));
        }
    }
    let Rect { top, left, .. } = place;
    put(world, Patch { top, left, cells })
}

impl Session {
    /// Kills the cells in `rect`.
    pub fn erase(&mut self, rect: Rect) -> Result<()> {
        let rect = checked(rect)?;
        self.edit(false, &|world, put| erase(world, put, rect))
    }

    /// Replaces the cells in `rect` with a soup.
    pub fn fill(&mut self, rect: Rect, density: f64, seed: Seed) -> Result<()> {
        let soup = chance::soup(checked(rect)?.size()?, density, seed)?;
        self.edit(false, &|world, put| {
            erase(world, put, rect)?;
            add(world, put, rect.top, rect.left, &soup)
        })
    }

    /// Lifts the cells in `rect`, turns them, and adds them to those at `top, left`. Each side of a
    /// comparison moves its own.
    pub fn shift(&mut self, rect: Rect, turn: Turn, top: i64, left: i64) -> Result<()> {
        let rect = checked(rect)?;
        self.edit(false, &|world, put| {
            let cells = turn.apply(world.window(rect)?)?;
            erase(world, put, rect)?;
            add(world, put, top, left, &cells)
        })
    }

    /// The live cells in `rect`, packed as a pattern without a board. In zig-zag order its first
    /// column is 0 or 1, as it was even or odd.
    pub fn copy(&self, rect: Rect) -> Result<Vec<u8>> {
        let cells = self.world.window(checked(rect)?)?;
        let Some(live) = cells.bounds() else {
            refuse!("there are no live cells in the selection");
        };
        let now = self.world.setup();
        let parity = (rect.left + live.left) & i64::from(now.order == Order::Zigzag);
        let plain = Settings::default().or_defaults(None);
        let ruled = crate::Setup {
            rule: now.rule,
            ..plain
        };
        let pattern = Snapshot {
            cells: Cells::Plane(Tree::from_bitmap(&cells.window(live)?, 0, parity)?),
            setup: if ruled.check(None).is_ok() {
                ruled
            } else {
                plain
            },
            generation: 0,
            about: About::default(),
        };
        link::pack(&pattern, None)
    }

    /// Holds the live cells of a pack for placing, and returns where they lay.
    pub fn hold(&mut self, packed: &[u8]) -> Result<Rect> {
        let cells = link::read_alone(packed, &ReadOptions::default())?
            .pattern
            .cells;
        let Some(live) = cells.bounds() else {
            refuse!("this pattern has no live cells to place");
        };
        self.held = Some(cells.window(checked(live)?)?);
        Ok(live)
    }

    /// Holds a copy of the cells in `rect`, to show where they are being moved.
    pub fn lift(&mut self, rect: Rect) -> Result<()> {
        self.held = Some(self.world.window(checked(rect)?)?);
        Ok(())
    }

    /// Turns the held cells.
    pub fn turn_held(&mut self, turn: Turn) -> Result<()> {
        self.held = self.held.take().map(|held| turn.apply(held)).transpose()?;
        Ok(())
    }

    /// Adds the held cells to those at `top, left`, and goes on holding them.
    pub fn stamp(&mut self, top: i64, left: i64) -> Result<()> {
        let Some(held) = self.held.take() else {
            return Ok(());
        };
        let outcome = self.edit(false, &|world, put| add(world, put, top, left, &held));
        self.held = Some(held);
        outcome
    }

    /// As [`World::shade`], for the held cells with their corner at 0, 0. `bytes` is `cols` wide.
    pub fn shade_held(
        &self,
        top: i64,
        left: i64,
        cols: usize,
        shift: u32,
        bytes: &mut [u8],
    ) -> Result<()> {
        let mut shading = Shading::new(top, left, cols, shift, bytes)?;
        if let Some(held) = &self.held
            && let Some(part) = shading.rect.intersection(held.size().rect())
        {
            shading.add_bitmap(part.top, part.left, &held.window(part)?);
        }
        shading.finish();
        Ok(())
    }
}
