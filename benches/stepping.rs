//! Times the steps of one soup natively, for `benches/board.js`.
//!
//! Arguments: `vida` or `bytes`, then size, steps, rule, order, edges and alpha.
//! It prints the seconds, the final population, and the bytes that the board takes.

use std::time::Instant;
use vida::{Options, Result, Seed, Settings, World};

/// Conway's rule with dead edges, as one would first write it: a byte a cell and two buffers.
fn plain_loop(world: &World, steps: u64) -> Result<(f64, u128, usize)> {
    let size = world.size().expect("a bounded board");
    let (rows, width) = (size.rows(), size.cols() + 2);
    let mut cells = vec![0; (rows + 2) * width];
    world.shade(-1, -1, rows + 2, width, 0, &mut cells)?;
    cells.iter_mut().for_each(|cell| *cell &= 1);
    let mut next = cells.clone();
    let start = Instant::now();
    for _ in 0..steps {
        for row in 1..=rows {
            for at in row * width + 1..(row + 1) * width - 1 {
                let three = |middle: usize| cells[middle - 1] + cells[middle] + cells[middle + 1];
                let count = three(at - width) + cells[at - 1] + cells[at + 1] + three(at + width);
                next[at] = u8::from(count == 3 || (count == 2 && cells[at] == 1));
            }
        }
        std::mem::swap(&mut cells, &mut next);
    }
    let seconds = start.elapsed().as_secs_f64();
    Ok((
        seconds,
        cells.iter().map(|&cell| u128::from(cell)).sum(),
        2 * cells.len(),
    ))
}

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [program, size, steps, rule, order, edges, alpha] = &args[..] else {
        eprintln!("This is a part of `npm run bench`.");
        return Ok(());
    };
    let options = Options {
        settings: Settings {
            rule: Some(rule.parse()?),
            order: Some(order.parse()?),
            edges: Some(edges.parse()?),
            seed: Some(Seed::new(1)?),
            alpha: Some(alpha.parse()?),
        },
        size: Some(size.parse()?),
        ..Options::default()
    };
    let (mut world, steps) = (World::random(0.5, &options)?, vida::parse_steps(steps)?);
    let (seconds, population, bytes) = if program == "bytes" {
        plain_loop(&world, steps)?
    } else {
        let start = Instant::now();
        world.step(steps)?;
        (
            start.elapsed().as_secs_f64(),
            world.population(),
            world.bytes(),
        )
    };
    println!("{seconds} {population} {bytes}");
    Ok(())
}
