//! Finds the boards in what a program printed.
//!
//! No style is known by name. Every likely pair of symbols is tried, and the layout that accounts
//! for the most lines wins. What it leaves open goes to the plainest reading, unless another fits
//! the rules much better; the report then says so.

mod choices;
mod layout;
mod lines;
mod rows;

use super::{Board, Cause, Exercise, TRANSCRIPT_BYTES, diagnosis};
use crate::formats::text;
use crate::message::{Message, excerpt};
use crate::{Error, Result, Size, error, message};
use layout::Layout;
use std::borrow::Cow;

/// Stands for `' '` in a list, which is a cell where the spaces around it are not.
const QUOTED_SPACE: char = '␠';
const MOST_LINES: usize = 1 << 19;

/// Boards of one size, and how they were arrived at.
#[derive(Clone, Debug)]
pub struct Reading {
    pub boards: Vec<Board>,
    /// The dead symbol and the live one, where they appear.
    pub symbols: [Option<char>; 2],
    remarks: Vec<Message>,
    /// How far-fetched this reading is, on the scale of [`strain`].
    doubt: u32,
    /// Only the rules say where one board ends and the next begins.
    is_cut: bool,
}

/// What is known of a program that vida itself has run.
pub struct Known<'a> {
    pub start: &'a Board,
    /// The symbols of its earlier runs.
    pub symbols: Option<[char; 2]>,
}

pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    let too_long =
        || error!("the output is too long to check: the limit is 32 MiB and 524,288 lines");
    if bytes.len() > TRANSCRIPT_BYTES {
        return Err(too_long());
    }
    let text = text::decode(bytes)?;
    // Each of these can end a row.
    let ends = text
        .bytes()
        .filter(|byte| matches!(byte, b'\n' | b']' | b'}' | 0x0c));
    if ends.count() > MOST_LINES {
        return Err(too_long());
    }
    Ok(text)
}

/// Two boards or more; or, where the start is known, one or more of its size.
pub fn read(text: &str, exercise: Exercise, known: Option<&Known>) -> Result<Reading> {
    let layouts = best_layouts(text, known);
    let mut best: Option<(u32, Reading, &Layout)> = None;
    for layout in &layouts {
        choices::readings(layout, &mut |reading| {
            let least = best.as_ref().map_or(u32::MAX, |(cost, ..)| *cost);
            if reading.doubt < least
                && let Some(cost) = cost(exercise, &reading, known).filter(|&cost| cost < least)
            {
                best = Some((cost, reading, layout));
            }
        });
    }
    let Some((_, mut reading, layout)) = best else {
        return Err(too_few(text, layouts.first(), known));
    };
    let (rows, cols) = (reading.boards[0].rows(), reading.boards[0].cols());
    Size::new(rows as u64, cols as u64)?;
    if let Some(line) = layout.misfit {
        // A board that is passed over would make the next one look wrong.
        let above = layout.lines.iter().filter(|&&start| start < line).count();
        let is_right = |pair: &[Board]| exercise.step(&pair[0]) == pair[1];
        let first_wrong = reading.boards.windows(2).position(|pair| !is_right(pair));
        if first_wrong.is_some_and(|before| before + 1 >= above) {
            return Err(misfit(layout, line));
        }
        reading.remarks.push(message!(
            "The rows from line {line} on are not a whole board, and were left out.",
            line
        ));
    }
    if layout.is_trimmed {
        reading.remarks.push(message!("The spaces at the ends of the lines are missing, so the boards were taken to end at their last live row and column."));
    }
    Ok(reading)
}

/// The layouts that account for the most lines.
fn best_layouts(text: &str, known: Option<&Known>) -> Vec<Layout> {
    let plain = lines::plain(text);
    let unlabelled = lines::without_labels(&plain);
    let mut best: Vec<Layout> = Vec::new();
    for lines in [Some(plain), unlabelled].iter().flatten() {
        let pairs = match known.and_then(|known| known.symbols) {
            Some([' ', other] | [other, ' ']) => vec![[' ', other], [QUOTED_SPACE, other]],
            Some(pair) => vec![pair],
            None => rows::likely_pairs(lines),
        };
        for mut layout in pairs
            .into_iter()
            .flat_map(|pair| layout::layouts(lines, pair))
        {
            layout.weight = match known {
                Some(known) if !can_hold(&layout, known.start) => 0,
                Some(Known {
                    symbols: Some(_), ..
                }) => layout.weight + 1,
                _ => credit(&layout),
            };
            if best
                .first()
                .is_some_and(|first| first.weight < layout.weight)
            {
                best.clear();
            }
            let is_new =
                |other: &Layout| (other.pair, &other.boards) != (layout.pair, &layout.boards);
            if layout.weight > 0
                && best
                    .iter()
                    .all(|other| other.weight == layout.weight && is_new(other))
            {
                best.push(layout);
            }
        }
    }
    best
}

fn can_hold(layout: &Layout, start: &Board) -> bool {
    let board = &layout.boards[0];
    let is_tall_enough =
        board.rows() == start.rows() || layout.boards.len() == 1 && board.rows() > start.rows();
    let is_wide_enough = board.cols().is_multiple_of(start.cols()) || layout.pair[0] == ' ';
    layout.is_trimmed || is_tall_enough && is_wide_enough
}

/// A layout's weight, less what separator lines, frames and stray words would also earn.
fn credit(layout: &Layout) -> usize {
    let first = &layout.boards[0];
    let top = &first.cells[..first.cols()];
    let rows = || {
        layout
            .boards
            .iter()
            .flat_map(|board| board.cells.chunks(top.len()))
    };
    let is_used = |at: usize| rows().any(|row| row.contains(&(at == 1)));
    let symbols: Vec<char> = (0..2)
        .filter(|&at| is_used(at))
        .map(|at| layout.pair[at])
        .collect();
    let is_usual = symbols
        .iter()
        .all(|&symbol| choices::liveliness(symbol) != 0);
    let is_thin = first.rows() == 1 || first.cols() == 1;
    let draws_lines = symbols.iter().all(|&symbol| "-_=*#~+|─ ".contains(symbol));
    match (rows().all(|row| row == top), is_thin) {
        (_, true) if !is_usual && (first.cells.len() < 5 || symbols.contains(&' ')) => 0,
        (true, true) if draws_lines || !is_usual => 0,
        (true, _) => layout.weight / 3,
        (false, _) => layout.weight,
    }
}

/// A reading's doubt and strain together; `None` rules it out.
fn cost(exercise: Exercise, reading: &Reading, known: Option<&Known>) -> Option<u32> {
    let boards = &reading.boards[..];
    let first = &boards[0];
    if let Some(Known { start, symbols }) = known {
        let is_as_before =
            |(now, before): (&Option<char>, &char)| now.is_none_or(|now| now == *before);
        if (first.rows(), first.cols()) != (start.rows(), start.cols())
            || symbols
                .is_some_and(|symbols| !reading.symbols.iter().zip(&symbols).all(is_as_before))
        {
            return None;
        }
        if first != *start {
            return Some(
                reading.doubt + 20 + strain(exercise, &[&[(*start).clone()], boards].concat()),
            );
        }
    } else if boards.len() < 2 || reading.is_cut && !is_surely_cut(exercise, boards) {
        return None;
    }
    Some(reading.doubt + strain(exercise, boards))
}

/// How hard it is to believe that a program printed these boards: 0 if they are right.
fn strain(exercise: Exercise, boards: &[Board]) -> u32 {
    let Some(percent) = wrong_percent(exercise, boards) else {
        return 0;
    };
    match diagnosis::fitting(exercise, boards).next() {
        Some(Cause::WrongRule) => 14,
        Some(_) => 6,
        None => 20 + percent / 20,
    }
}

/// The share of wrong cells among those that are alive or should be, if any is wrong.
fn wrong_percent(exercise: Exercise, boards: &[Board]) -> Option<u32> {
    let (mut wrong, mut alive) = (0, 0);
    for pair in boards.windows(2) {
        let right = exercise.step(&pair[0]);
        wrong += right.zip(&pair[1], |a, b| a != b).population() as u64;
        alive += right.zip(&pair[1], |a, b| a | b).population() as u64;
    }
    (wrong > 0).then(|| (100 * wrong / alive) as u32)
}

/// Whether these boards follow one another too well to be the slices of a single one.
fn is_surely_cut(exercise: Exercise, boards: &[Board]) -> bool {
    let first = &boards[0];
    if exercise == Exercise::Zigzag {
        return first.rows() == first.cols();
    }
    // Two slices tell most cuts apart, at a fraction of the cost.
    let boards = &boards[..boards.len().min(2 + 1024 / first.cells.len())];
    let later: usize = boards[1..].iter().map(Board::population).sum();
    match wrong_percent(exercise, boards) {
        None => later >= 3,
        Some(_) if first.rows() < 3 || later < 6 => false,
        Some(percent) => {
            let tells = |cause| cause != Cause::WrongRule || later >= 20;
            percent < 25
                || diagnosis::fitting(exercise, boards)
                    .next()
                    .is_some_and(tells)
        }
    }
}

fn misfit(layout: &Layout, line: usize) -> Error {
    error!(
        "these rows do not make a board like the one on line {first}: all boards must have the same size and the same two symbols",
        first = layout.lines[0]
    )
    .at_line(line)
}

fn too_few(text: &str, layout: Option<&Layout>, known: Option<&Known>) -> Error {
    let Some((_, first)) = text::Lines::new(text).next_filled() else {
        return error!("the output is empty: the start and at least one more board are needed");
    };
    match (layout, known) {
        (_, Some(Known { start, .. })) => error!(
            "no board of {rows} by {cols} was found in the output, which begins \"{first}\"",
            rows = start.rows(),
            cols = start.cols(),
            first = excerpt(first)
        ),
        (Some(layout @ Layout { misfit: Some(line), .. }), _) => misfit(layout, *line),
        (Some(layout), _) => error!(
            "only one board was found, of {rows} by {cols}: the start and at least one more board of the same size are needed, with an empty line or a heading between them",
            rows = layout.boards[0].rows(),
            cols = layout.boards[0].cols()
        )
        .at_line(layout.lines[0]),
        (None, _) => error!(
            "no board was found in this text, which begins \"{first}\": print the start and each step, one row a line, with one symbol for live cells and another for dead ones",
            first = excerpt(first)
        ),
    }
}

impl Reading {
    /// What was understood, and each choice that it took.
    pub fn sentences(&self) -> Vec<Message> {
        let name = |symbol| match symbol {
            ' ' => message!("a space"),
            _ => message!("\"{symbol}\"", symbol = excerpt(&String::from(symbol))),
        };
        let size = message!(
            "Boards read: {count}, of {rows} by {cols} cells.",
            count = self.boards.len(),
            rows = self.boards[0].rows(),
            cols = self.boards[0].cols()
        );
        let symbols = match self.symbols.map(|symbol| symbol.map(name)) {
            [Some(dead), Some(alive)] => Some(
                message!("A live cell is {alive} and a dead one is {dead}.")
                    .with("alive", alive)
                    .with("dead", dead),
            ),
            [Some(dead), None] => {
                Some(message!("Every cell is {dead}, taken as dead.").with("dead", dead))
            }
            [None, alive] => alive.map(|alive| {
                message!("Every cell is {alive}, taken as alive.").with("alive", alive)
            }),
        };
        [size]
            .into_iter()
            .chain(symbols)
            .chain(self.remarks.iter().cloned())
            .collect()
    }
}
