//! What a layout leaves open: how wide a cell is, where boards part, and which symbol is alive.
//! Each way to settle it adds to a reading's doubt, which only the boards' fit can outweigh.

use super::layout::{Layout, is_uniform};
use super::rows::{ABSENT, Pair};
use super::{QUOTED_SPACE, Reading};
use crate::check::Board;
use crate::formats::symbol_state;
use crate::message;
use crate::message::Message;

/// The most heights to try for boards that nothing parts.
const MOST_HEIGHTS: usize = 128;

/// Gives `consider` every reading of `layout`, the plainest first.
pub fn readings(layout: &Layout, consider: &mut dyn FnMut(Reading)) {
    let plain = Reading {
        boards: layout.boards.clone(),
        symbols: layout.pair.map(Some),
        remarks: Vec::new(),
        doubt: 0,
        is_cut: false,
    };
    for narrow in widths(plain, layout.pair) {
        for reading in polarities(narrow, layout.pair) {
            if let [stack] = &reading.boards[..] {
                cuts(&reading, stack, layout.is_trimmed, consider);
                consider(reading);
                continue;
            }
            let others: Vec<_> = unframed(&reading)
                .into_iter()
                .chain(unrepeated(&reading))
                .collect();
            consider(reading);
            others.into_iter().for_each(&mut *consider);
        }
    }
}

impl Reading {
    fn with(&self, boards: Vec<Board>, doubt: u32, remark: Option<Message>) -> Self {
        Self {
            boards,
            symbols: self.symbols,
            remarks: self.remarks.iter().cloned().chain(remark).collect(),
            doubt: self.doubt + doubt,
            is_cut: self.is_cut,
        }
    }

    fn mapped(
        &self,
        rows: usize,
        cols: usize,
        cell: &dyn Fn(&Board, usize, usize) -> bool,
    ) -> Vec<Board> {
        let map = |board| Board::from_fn(rows, cols, |row, col| cell(board, row, col));
        self.boards.iter().map(map).collect()
    }
}

/// A cell may be its symbol several times over, or its symbol and some spaces.
fn widths(mut plain: Reading, pair: Pair) -> Vec<Reading> {
    let (rows, cols) = (plain.boards[0].rows(), plain.boards[0].cols());
    let all_rows = || {
        plain
            .boards
            .iter()
            .flat_map(|board| board.cells.chunks(cols))
    };
    let set = || all_rows().flat_map(|row| (0..cols).filter(|&col| row[col]));
    let mut found = Vec::new();
    for pitch in (2..=4).filter(|&pitch| pitch <= cols) {
        let offset = set().next().unwrap_or(0) % pitch;
        let is_repeated =
            cols % pitch == 0 && all_rows().all(|row| row.chunks(pitch).all(is_uniform));
        let is_spaced = pair[0] == ' ' && set().all(|col| col % pitch == offset);
        if is_repeated || is_spaced {
            let narrow = (cols - offset).div_ceil(pitch);
            let cell = |board: &Board, row, col| board.get(row, col * pitch + offset);
            found.push(plain.with(plain.mapped(rows, narrow, &cell), 0, None));
        }
    }
    // A few cells can line up by chance, but many cannot.
    let edges = all_rows()
        .flat_map(|row| row.windows(2))
        .filter(|two| two[0] != two[1]);
    let is_telling = edges.take(8).count() == 8;
    if pair[0] == ' ' && found.is_empty() && cols > 2 && set().all(|col| col > 0) {
        // A space after a label, or within a frame, may be a margin.
        for margins in 1..=1 + usize::from(set().all(|col| col + 1 < cols)) {
            let inner = plain.mapped(rows, cols - margins, &|board, row, col| {
                board.get(row, col + 1)
            });
            found.push(plain.with(inner, 8, None));
        }
    } else if is_telling && !found.is_empty() {
        plain.doubt += 10;
    } else {
        found.iter_mut().for_each(|reading| reading.doubt += 2);
    }
    found.insert(0, plain);
    found
}

/// How surely a symbol draws a live cell: from -3, never, to 3, always.
pub fn liveliness(symbol: char) -> i32 {
    match symbol {
        '1' => 3,
        '0' => -1,
        ' ' | QUOTED_SPACE => -3,
        'O' | 'o' | '+' | 'T' | 'V' | 'v' | 'A' | 'L' | '⬛' | '⚫' | '◼' => 1,
        'F' | 'M' | 'm' | 'D' | '⬜' | '⚪' | '◻' | '□' | '○' => -1,
        _ => symbol_state(symbol).map_or(0, |alive| if alive { 2 } else { -2 }),
    }
}

/// Either symbol may be the live one.
fn polarities(reading: Reading, pair: Pair) -> Vec<Reading> {
    let set: usize = reading.boards.iter().map(Board::population).sum();
    let counts = [
        reading.boards.len() * reading.boards[0].cells.len() - set,
        set,
    ];
    let shown = |at: usize| {
        Some(if pair[at] == QUOTED_SPACE {
            ' '
        } else {
            pair[at]
        })
        .filter(|_| counts[at] > 0)
    };
    let life = |at: usize| liveliness(shown(at).unwrap_or(ABSENT));
    let mut found = Vec::new();
    for (dead, alive) in [(0, 1), (1, 0)] {
        let (doubt, remark) = match life(alive) - life(dead) {
            1.. => (0, None),
            0 => (
                u32::from(counts[alive] > counts[dead]),
                Some(message!(
                    "No convention says which of these symbols is alive, so the one that fits the rules best was taken."
                )),
            ),
            _ if shown(dead) == Some('1') || shown(alive).is_none() => continue,
            lead => (
                if lead < -3 { 12 } else { 5 },
                Some(message!(
                    "The symbols usually mean the opposite, but the boards fit the rules better this way."
                )),
            ),
        };
        let boards = reading
            .boards
            .iter()
            .map(|board| board.zip(board, |cell, _| cell == (alive == 1)));
        let mut reading = reading.with(boards.collect(), doubt, remark);
        reading.symbols = [shown(dead), shown(alive)];
        found.push(reading);
    }
    found
}

/// The state of a row that is all one symbol, and one with which people also draw lines.
fn ruled(reading: &Reading, row: &[bool]) -> Option<bool> {
    let symbol = reading.symbols[usize::from(row[0])]?;
    (is_uniform(row) && "-_=*#~+█ ".contains(symbol)).then_some(row[0])
}

/// A line above or below every board, or a frame around it, may be drawn with a cell's symbol.
fn unframed(reading: &Reading) -> Vec<Reading> {
    let (rows, cols) = (reading.boards[0].rows(), reading.boards[0].cols());
    let is_ruled = |row: usize| {
        let state = |board: &Board| ruled(reading, &board.cells[row * cols..][..cols]);
        let first = state(&reading.boards[0]);
        first.is_some() && reading.boards.iter().all(|board| state(board) == first)
    };
    let has_sides = (reading.boards.iter())
        .all(|board| (0..rows).all(|row| board.get(row, 0) && board.get(row, cols - 1)));
    let mut found = Vec::new();
    for (top, bottom, side) in [(1, 0, 0), (0, 1, 0), (1, 1, 0), (1, 1, 1)] {
        let fits = rows > top + bottom && (side == 0 || cols > 2 && has_sides);
        if fits && (top == 0 || is_ruled(0)) && (bottom == 0 || is_ruled(rows - 1)) {
            let inner = reading.mapped(rows - top - bottom, cols - 2 * side, &|board, row, col| {
                board.get(row + top, col + side)
            });
            let is_solid = reading.boards[0].get(if top == 1 { 0 } else { rows - 1 }, 0);
            let remark = message!(
                "The line of one symbol along the edge of every board was taken as a frame, not as cells."
            );
            found.push(reading.with(inner, if is_solid { 3 } else { 8 }, Some(remark)));
        }
    }
    found
}

/// The start may be echoed as it is typed, and a board may be shown after one step and again before the next.
fn unrepeated(reading: &Reading) -> Option<Reading> {
    let boards = &reading.boards;
    if boards.len() > 2 && boards[0] == boards[1] && boards[1] != boards[2] {
        let remark =
            message!("The start appears twice, so the first was taken as an echo of the input.");
        return Some(reading.with(boards[1..].to_vec(), 1, Some(remark)));
    }
    let in_twos = boards.len() > 3 && boards[1..].chunks_exact(2).all(|two| two[0] == two[1]);
    (in_twos && boards[1] != boards[3]).then(|| {
        let once = boards[..1].iter().chain(boards[1..].iter().step_by(2));
        let remark = message!("Each board appears twice in a row, and was counted once.");
        reading.with(once.cloned().collect(), 3, Some(remark))
    })
}

/// One tall board may be several, parted by nothing or by rows of one symbol.
fn cuts(reading: &Reading, stack: &Board, is_trimmed: bool, consider: &mut dyn FnMut(Reading)) {
    let rows: Vec<&[bool]> = stack.cells.chunks(stack.cols()).collect();
    let mut tried = 0;
    for height in 1..rows.len() {
        for (above, gap) in [(0, 0), (0, 1), (1, 1), (0, 2), (1, 2)] {
            let period = height + gap;
            let count = (rows.len() - above + if is_trimmed { period - 1 } else { gap }) / period;
            let is_gap = |at: &usize| (at + period - above) % period >= height;
            let is_whole = is_trimmed || above + count * period >= rows.len();
            let mut gaps = (0..rows.len()).filter(is_gap).map(|at| rows[at]).peekable();
            let state = gaps.peek().map(|row| row[0]);
            if count < 2 || !is_whole || !gaps.all(|row| is_uniform(row) && Some(row[0]) == state) {
                continue;
            }
            let board = |at: usize| {
                Board::from_fn(height, stack.cols(), |row, col| {
                    rows.get(above + at * period + row)
                        .is_some_and(|row| row[col])
                })
            };
            let remark = message!(
                "Nothing sets the boards apart, so they were cut where they fit the rules."
            );
            let mut cut = reading.with(
                (0..count).map(board).collect(),
                2 + u32::from(gap == 0) + u32::from(height != stack.cols()),
                Some(remark),
            );
            cut.is_cut = true;
            consider(cut);
            tried += 1;
            if tried == MOST_HEIGHTS {
                return;
            }
        }
    }
}
