//! `vida judge`: the zig-zag exercise, exactly as its statement asks.

use super::{Outcome, input};
use std::io::{self, BufWriter, Write};
use vida::formats::{self, Format};
use vida::{Options, Result, Snapshot, World, refuse};

#[derive(clap::Args)]
pub struct Arguments {
    /// The characters for a live cell and for a dead one
    #[arg(long, value_name = "ALIVE_THEN_DEAD", default_value = "B.", value_parser = parse_chars, allow_hyphen_values = true)]
    chars: [char; 2],
}

fn parse_chars(text: &str) -> Result<[char; 2]> {
    match text.chars().collect::<Vec<_>>()[..] {
        [alive, dead] if alive != dead && !text.contains(char::is_control) => Ok([alive, dead]),
        _ => refuse!("give two different characters, the live one first, such as B."),
    }
}

pub fn run(arguments: &Arguments) -> Outcome {
    let (pattern, rounds) = formats::read_judge(&input::standard_input()?)?;
    let mut world = World::new(pattern, &Options::default())?;
    let mut out = BufWriter::new(io::stdout().lock());
    let mut before = world.snapshot()?;
    out.write_all(picture(&before, arguments.chars)?.as_bytes())?;
    for _ in 0..rounds {
        world.step(1)?;
        let after = world.snapshot()?;
        out.write_all(picture(&after, arguments.chars)?.as_bytes())?;
        if after.cells == before.cells {
            break;
        }
        before = after;
    }
    Ok(out.flush()?)
}

/// The rows of the `grid` format without its size line, and an empty line.
fn picture(snapshot: &Snapshot, [alive, dead]: [char; 2]) -> Result<String> {
    let grid = formats::write(snapshot, Format::Grid)?;
    let rows = grid.split_once('\n').map_or("", |(_, rows)| rows);
    let symbol = |c| match c {
        'B' => alive,
        '.' => dead,
        other => other,
    };
    Ok(rows.chars().map(symbol).chain(['\n']).collect())
}
