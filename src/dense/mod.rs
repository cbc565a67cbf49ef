//! The engine of a bounded board, in every order.

mod coins;
mod cycle;
mod grid;
mod in_place;
mod layout;
mod serial;
mod simultaneous;

use crate::chance::AsyncCoins;
use crate::shading::Shading;
use crate::{Bitmap, Edges, Order, Rect, Result, Setup, Size, kernel};
use cycle::Cycle;
use grid::Grid;

/// About how many blocks are stepped between two calls of `keep_going`.
const BLOCKS_BETWEEN_CHECKS: usize = 1 << 15;
/// Shorter runs are not worth the copy of the board that looking for a cycle takes.
const LONG_RUN: u64 = 1 << 16;

#[derive(Clone)]
pub struct Dense {
    grid: Grid,
    size: Size,
    setup: Setup,
    cycle: Cycle,
}

impl Dense {
    pub fn new(bitmap: &Bitmap, setup: Setup) -> Result<Self> {
        let size = bitmap.size();
        let stored = if setup.order == Order::Rows {
            size.transposed()
        } else {
            size
        };
        let mut dense = Self {
            grid: Grid::new(stored, setup.edges == Edges::Wrap)?,
            size,
            setup,
            cycle: Cycle::default(),
        };
        dense.paste(0, 0, bitmap)?;
        Ok(dense)
    }

    /// `rows` order is `columns` order on the transposed board.
    fn is_turned(&self) -> bool {
        self.setup.order == Order::Rows
    }

    fn turn<T>(&self, row: T, col: T) -> (T, T) {
        if self.is_turned() {
            (col, row)
        } else {
            (row, col)
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.grid.blocks[..])
    }

    pub fn get(&self, row: usize, col: usize) -> bool {
        let (index, line) = self.turn(row, col);
        self.grid.get(index, line)
    }

    pub fn set(&mut self, row: usize, col: usize, alive: bool) {
        let (index, line) = self.turn(row, col);
        self.grid.set(index, line, alive);
        self.cycle = Cycle::default();
    }

    pub fn population(&self) -> u64 {
        self.grid.population()
    }

    pub fn is_still(&self) -> bool {
        kernel::run(self.setup.rule, simultaneous::IsStill(&self.grid))
    }

    pub fn window(&self, rect: Rect) -> Result<Bitmap> {
        if self.is_turned() {
            let turned = Rect::new(rect.left, rect.top, rect.cols, rect.rows);
            self.grid.window(turned)?.transposed()
        } else {
            self.grid.window(rect)
        }
    }

    pub fn paste(&mut self, top: i64, left: i64, bitmap: &Bitmap) -> Result<()> {
        if self.is_turned() {
            self.grid.paste(left, top, &bitmap.transposed()?);
        } else {
            self.grid.paste(top, left, bitmap);
        }
        self.cycle = Cycle::default();
        Ok(())
    }

    /// Gives `visit` the board's part of `rect` in bands of lines, to spare a copy of the whole.
    fn bands(&self, rect: Rect, visit: &mut dyn FnMut(Rect, &Bitmap)) -> Result<()> {
        const LINES: u64 = 512;
        let Some(part) = rect.intersection(self.size.rect()) else {
            return Ok(());
        };
        let (rows, cols) = self.turn(part.rows.max(part.cols), LINES);
        let (down, right) = self.turn(0, LINES as i64);
        let mut band = Rect { rows, cols, ..part };
        while let Some(inside) = band.intersection(part) {
            visit(inside, &self.window(inside)?);
            band = band.moved(down, right);
        }
        Ok(())
    }

    pub fn shade(&self, shading: &mut Shading) -> Result<()> {
        self.bands(shading.rect, &mut |band, cells| {
            shading.add_bitmap(band.top, band.left, cells)
        })
    }

    pub fn bounds(&self) -> Result<Option<Rect>> {
        let mut bounds = None;
        self.bands(self.size.rect(), &mut |band, cells| {
            let found = cells.bounds().map(|found| found.moved(band.top, band.left));
            bounds = bounds.into_iter().chain(found).reduce(Rect::union);
        })?;
        Ok(bounds)
    }

    /// Steps until `generation` is `target`, or until `keep_going` says no.
    pub fn advance(
        &mut self,
        generation: &mut u64,
        target: u64,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Result<()> {
        let slow = self.setup.order == Order::Random;
        let mut work = 0;
        while *generation < target {
            if target - *generation >= LONG_RUN {
                self.skip_laps(generation, target);
                if *generation == target {
                    break;
                }
            }
            self.step(*generation)?;
            *generation += 1;
            work += self.grid.blocks.len() + if slow { self.size.area() } else { 0 };
            if work >= BLOCKS_BETWEEN_CHECKS {
                work = 0;
                if !keep_going() {
                    break;
                }
            }
        }
        Ok(())
    }

    fn skip_laps(&mut self, generation: &mut u64, target: u64) {
        if self.cycle.lap.is_none() && generation.is_multiple_of(cycle::INTERVAL) {
            if self.setup.order.has_chance() {
                self.cycle.lap = self.is_still().then_some(1);
            } else {
                self.cycle.observe(self.grid.cells(), *generation);
            }
        }
        if let Some(lap) = self.cycle.lap {
            *generation = target - (target - *generation) % lap;
        }
    }

    fn step(&mut self, generation: u64) -> Result<()> {
        let Setup {
            rule,
            order,
            seed,
            alpha,
            ..
        } = self.setup;
        let grid = &mut self.grid;
        if !order.is_in_place() {
            let coins = (order == Order::Async && alpha.get() < 1.0)
                .then(|| AsyncCoins::new(seed, generation, alpha.get()));
            kernel::run(rule, simultaneous::Step { grid, coins });
        } else if order == Order::Random || (grid.layout.wraps && grid.lines == 1) {
            let mut board = self.window(self.size.rect())?;
            serial::step(&mut board, &self.setup, generation);
            let cycle = std::mem::take(&mut self.cycle);
            self.paste(0, 0, &board)?;
            self.cycle = cycle;
        } else {
            let zigzag = order == Order::Zigzag;
            kernel::run(rule, in_place::Step { grid, rule, zigzag });
        }
        Ok(())
    }
}
