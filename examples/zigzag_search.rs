//! Looks for patterns that oscillate or travel in zig-zag order.
//!
//!     cargo run --release --example zigzag_search -- [SOUPS] [RULE]
//!
//! It runs small seeded soups, and tries each island of cells that appears in them on a board of
//! its own. A find is printed once, in its smallest phase, with the parity of its left column.

use std::collections::{BTreeSet, HashSet};
use vida::formats::Format;
use vida::{Bitmap, Cells, Options, Order, Result, Size, World};

const SIDE: i64 = 64;
/// An even column near the middle.
const HOME: i64 = 26;
const LONGEST_PERIOD: u64 = 64;
const LARGEST_ISLAND: usize = 40;

/// Live cells as `(row, col)`.
type Shape = BTreeSet<(i64, i64)>;
/// Rows down and columns right.
type Shift = (i64, i64);

fn board(shape: &Shape, options: &Options) -> Result<World> {
    let empty = Bitmap::new(Size::new(SIDE as u64, SIDE as u64)?)?;
    let mut world = World::new(Cells::Board(empty).into(), options)?;
    for (row, col) in shape {
        world.set(row + HOME, col + HOME, true)?;
    }
    Ok(world)
}

fn cells(world: &World) -> Result<Shape> {
    let mut shape = Shape::new();
    world.snapshot()?.cells.runs(&mut |row, col, len| {
        shape.extend((col..col + len as i64).map(|col| (row - HOME, col - HOME)));
        Ok(())
    })?;
    Ok(shape)
}

/// The shape moved to row 0 and column 0 or 1, which keeps its fate, and where it came from.
fn homed(shape: &Shape) -> (Shape, Shift) {
    let top = shape.iter().map(|cell| cell.0).min().unwrap_or(0);
    let left = shape.iter().map(|cell| cell.1).min().unwrap_or(0) & !1;
    let moved = shape.iter().map(|(row, col)| (row - top, col - left));
    (moved.collect(), (top, left))
}

/// Groups of cells that lie within two cells of one another.
fn islands(mut rest: Shape) -> Vec<Shape> {
    let mut islands = Vec::new();
    while let Some(first) = rest.pop_first() {
        let (mut island, mut shore) = (Shape::new(), vec![first]);
        while let Some((row, col)) = shore.pop() {
            island.insert((row, col));
            let near = (0..25).map(|at| (row + at / 5 - 2, col + at % 5 - 2));
            shore.extend(near.filter(|cell| rest.remove(cell)));
        }
        islands.push(island);
    }
    islands
}

/// Every phase of a shape that comes back without touching an edge, and how far it has moved.
fn cycle(start: &Shape, options: &Options) -> Result<Option<(Vec<Shape>, Shift)>> {
    let mut world = board(start, options)?;
    let mut phases = vec![start.clone()];
    let inside = |at: i64| (1..SIDE - 1).contains(&(at + HOME));
    for _ in 0..LONGEST_PERIOD {
        world.step(1)?;
        let now = cells(&world)?;
        if now.len() > 2 * LARGEST_ISLAND || !now.iter().all(|&(r, c)| inside(r) && inside(c)) {
            break;
        }
        let (phase, moved) = homed(&now);
        if phase == *start {
            return Ok(Some((phases, moved)));
        }
        if phases.contains(&phase) {
            break;
        }
        phases.push(phase);
    }
    Ok(None)
}

fn report(phases: &[Shape], (down, right): Shift) -> Result<()> {
    let Some(smallest) = phases.iter().min_by_key(|phase| phase.len()) else {
        return Ok(());
    };
    let parity = smallest.iter().map(|cell| cell.1).min().unwrap_or(0);
    let lines: String = (smallest.iter().map(|(row, col)| format!("{col} {row}\n"))).collect();
    let plane = World::read(
        format!("#Life 1.06\n{lines}").as_bytes(),
        &Options::default(),
    )?;
    let rle = plane.write(Format::Rle)?;
    let body: String = rle
        .lines()
        .filter(|line| !line.starts_with(['#', 'x']))
        .collect();
    let (period, count) = (phases.len(), smallest.len());
    println!("period {period}, down {down}, right {right}, {count} cells, parity {parity}: {body}");
    Ok(())
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let soups = vida::parse_steps(&arguments.next().unwrap_or("10000".into()))?;
    let mut options = Options::default();
    options.settings.order = Some(Order::Zigzag);
    options.settings.rule = arguments.next().map(|rule| rule.parse()).transpose()?;
    let mut tried = HashSet::new();
    for seed in 0..soups {
        let mut soup = options.clone();
        soup.size = Some(Size::new(4 + seed % 7, 4 + seed / 7 % 7)?);
        soup.settings.seed = Some(seed.to_string().parse()?);
        let (soup, _) = homed(&cells(&World::random(0.45, &soup)?)?);
        let mut world = board(&soup, &options)?;
        for steps in [10, 20, 60] {
            world.step(steps)?;
            for island in islands(cells(&world)?) {
                let (island, _) = homed(&island);
                let fits = island.iter().all(|&(row, col)| row.max(col) < HOME);
                if island.len() > LARGEST_ISLAND || !fits || !tried.insert(island.clone()) {
                    continue;
                }
                if let Some((phases, moved)) = cycle(&island, &options)? {
                    if phases.len() > 1 || moved != (0, 0) {
                        report(&phases, moved)?;
                    }
                    tried.extend(phases);
                }
            }
        }
    }
    Ok(())
}
