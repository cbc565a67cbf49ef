//! What one cell sees in the next step, and so what becomes of it. The page runs this in
//! the library, on a pack, to keep it out of the first load.

use super::{Session, Side, explanation};
use crate::formats::link;
use crate::message::Message;
use crate::pattern::Tree;
use crate::{About, Bitmap, Cells, Order, Rect, Result, Size, Snapshot, World, limits, reference};

/// One of the eight cells around another, as that one sees it at its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Neighbour {
    /// Its `(row, col)`; `None` is past a dead edge.
    pub cell: Option<(i64, i64)>,
    /// The value that is counted.
    pub alive: bool,
    /// Whether it has had its turn, so that this is its new value.
    pub is_new: bool,
}

/// A cell in the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    /// Its value now.
    pub alive: bool,
    /// Its value after the step.
    pub next: bool,
    /// In reading order.
    pub neighbours: [Neighbour; 8],
    /// The live ones above it, in its row and below it.
    pub counts: [u32; 3],
    /// What happens to it, and why.
    pub sentence: Message,
}

/// The parts of the next step that take the whole board to work out.
struct Forecast {
    /// In place: the board after the step.
    after: Option<Bitmap>,
    /// In `random` order: each cell's turn, row by row.
    turns: Vec<u32>,
    /// In `async` order: the cells that take their new value.
    chosen: Option<Bitmap>,
}

impl Forecast {
    fn new(world: &World) -> Result<Forecast> {
        let (setup, generation) = (world.setup(), world.generation());
        let (mut after, mut turns, mut chosen) = (None, Vec::new(), None);
        if let Some(size) = world.size() {
            chosen = reference::chosen(size, &setup, generation)?;
            if setup.order.is_in_place() {
                let mut copy = World::restore(world.snapshot()?)?;
                copy.step(1)?;
                after = Some(copy.window(size.rect())?);
            }
            if setup.order == Order::Random {
                turns = limits::filled(0, size.area())?;
                for (turn, (row, col)) in reference::sequence(size, &setup, generation).enumerate()
                {
                    turns[row * size.cols() + col] = turn as u32;
                }
            }
        }
        Ok(Forecast {
            after,
            turns,
            chosen,
        })
    }

    /// A cell's place in [`reference::sequence`], without a walk along it.
    fn turn(&self, order: Order, size: Size, (row, col): (usize, usize)) -> usize {
        match order {
            Order::Zigzag if col % 2 == 1 => col * size.rows() + size.rows() - 1 - row,
            Order::Zigzag | Order::Columns => col * size.rows() + row,
            Order::Random => self.turns[row * size.cols() + col] as usize,
            Order::Rows | Order::Simultaneous | Order::Async => row * size.cols() + col,
        }
    }

    /// A neighbour's value after the step, if its turn comes before that of `cell`.
    fn new_value(&self, order: Order, cell: (i64, i64), neighbour: (i64, i64)) -> Option<bool> {
        let after = self.after.as_ref()?;
        let turn = |(row, col)| self.turn(order, after.size(), (row as usize, col as usize));
        (turn(neighbour) < turn(cell))
            .then(|| after.get(neighbour.0 as usize, neighbour.1 as usize))
    }
}

fn around(world: &World, row: i64, col: i64) -> [Option<(i64, i64)>; 8] {
    let plane = -limits::POSITION..limits::POSITION;
    match world.size() {
        Some(size) => reference::neighbours(size, world.setup().edges, row as usize, col as usize)
            .map(|cell| cell.map(|(row, col)| (row as i64, col as i64))),
        None => reference::OFFSETS.map(|(down, right)| {
            Some((row + down, col + right))
                .filter(|(row, col)| plane.contains(row) && plane.contains(col))
        }),
    }
}

impl Session {
    /// All that [`inspect`] needs of one side, as a pack. Of the plane, that is nine cells.
    pub fn pack_around(&self, side: Side, row: i64, col: i64) -> Result<Option<Vec<u8>>> {
        let world = self.side(side);
        if !super::stroke::has_cell(world, (row, col)) {
            return Ok(None);
        }
        let (top, left) = (row - 1, col - 1);
        let cells = match world.size() {
            Some(size) => Cells::Board(world.window(size.rect())?),
            None => {
                let patch = world.window(Rect::new(top, left, 3, 3))?;
                Cells::Plane(Tree::from_bitmap(&patch, top, left)?)
            }
        };
        let snapshot = Snapshot {
            cells,
            setup: world.setup(),
            generation: world.generation(),
            about: About::default(),
        };
        link::pack(&snapshot, None).map(Some)
    }
}

/// What happens to a cell in the next step. A position off the board is refused.
pub fn inspect(world: &World, row: i64, col: i64) -> Result<Inspection> {
    let (alive, forecast) = (world.get(row, col)?, Forecast::new(world)?);
    let setup = world.setup();
    let mut neighbours = around(world, row, col).map(|cell| Neighbour {
        cell,
        alive: false,
        is_new: false,
    });
    let (mut counts, mut at_first) = ([0; 3], 0);
    for (neighbour, (down, _)) in neighbours.iter_mut().zip(reference::OFFSETS) {
        let Some(cell) = neighbour.cell else { continue };
        let old = world.get(cell.0, cell.1)?;
        let new = forecast.new_value(setup.order, (row, col), cell);
        (neighbour.alive, neighbour.is_new) = (new.unwrap_or(old), new.is_some());
        counts[(down + 1) as usize] += u32::from(neighbour.alive);
        at_first += u32::from(old);
    }
    let seen = counts.iter().sum();
    let is_chosen =
        (forecast.chosen.as_ref()).is_none_or(|chosen| chosen.get(row as usize, col as usize));
    let by_rule = setup.rule.next(alive, seen);
    let (next, sentence) = if is_chosen || by_rule == alive {
        (by_rule, explanation::by_rule(&setup, alive, seen, at_first))
    } else {
        (alive, explanation::passed_over(alive, seen))
    };
    Ok(Inspection {
        alive,
        next,
        neighbours,
        counts,
        sentence,
    })
}
