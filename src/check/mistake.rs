//! Faulty programs, replayed. Each is the exercise with one thing changed.

use super::{Board, Exercise};
use crate::Rule;
use crate::reference::OFFSETS;

/// The sequence in which a step visits the cells. All but the first update in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walk {
    Simultaneous,
    Rows,
    Columns,
    Zigzag,
    ZigzagByRows,
    ZigzagUpwards,
}

impl Walk {
    fn visit(self, rows: usize, cols: usize, mut visit: impl FnMut(usize, usize)) {
        let by_rows = matches!(self, Self::Simultaneous | Self::Rows | Self::ZigzagByRows);
        let (lines, len) = if by_rows { (rows, cols) } else { (cols, rows) };
        for line in 0..lines {
            let backwards = match self {
                Self::Zigzag | Self::ZigzagByRows => line % 2 == 1,
                Self::ZigzagUpwards => line % 2 == 0,
                _ => false,
            };
            for turn in 0..len {
                let at = if backwards { len - 1 - turn } else { turn };
                let (row, col) = if by_rows { (line, at) } else { (at, line) };
                visit(row, col);
            }
        }
    }

    /// One step. `decide` gets the board that a cell sees at its turn, and gives its new state.
    pub(super) fn step(
        self,
        before: &Board,
        mut decide: impl FnMut(&Board, usize, usize) -> bool,
    ) -> Board {
        let mut board = before.clone();
        let in_place = self != Self::Simultaneous;
        self.visit(before.rows(), before.cols(), |row, col| {
            let alive = decide(if in_place { &board } else { before }, row, col);
            board.cells[row * before.cols() + col] = alive;
        });
        board
    }
}

/// One variant of a [`Cause`](super::Cause).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// The cells are visited in this sequence.
    Order(Walk),
    /// The outer ring is set dead.
    BorderDead,
    /// The outer ring keeps its state.
    BorderFrozen,
    /// The board is a torus.
    Wraps,
    /// Only index -1 wraps.
    NegativeIndex,
    /// The ends of rows touch.
    FlatArray {
        /// Whether a negative row or column is still taken as dead.
        checks_negative: bool,
    },
    /// An index past the edge reads the edge.
    Clamped,
    /// A cell is part of its own count.
    CountsItself,
    /// Each of [`OFFSETS`] counts this many times.
    Weights([u8; 8]),
    /// Another rule.
    Rule(Rule),
    /// The board is transposed after this many right steps, 0 or 1.
    Transposed(usize),
    /// This many right steps are taken for each printed board.
    Steps(usize),
    /// From board 2 on, the live cells of this many boards ago stay.
    Leftovers(usize),
    /// Cells of an outer line are never counted.
    Ignores {
        /// The last row or column, and not the first.
        last: bool,
        /// That row is ignored.
        row: bool,
        /// That column is ignored.
        col: bool,
        /// A live cell there also takes 1 off its own count.
        subtracts: bool,
    },
}

impl Mistake {
    /// The board that follows `boards`.
    pub(super) fn next(self, exercise: Exercise, boards: &[Board]) -> Board {
        let last = &boards[boards.len() - 1];
        let after = |steps| (0..steps).fold(last.clone(), |board, _| exercise.step(&board));
        match self {
            Self::Transposed(steps) => after(steps).transposed(),
            Self::Steps(steps) => after(steps),
            Self::Leftovers(_) if boards.len() == 1 => after(1),
            Self::Leftovers(age) => after(1).zip(&boards[boards.len() - age], |a, b| a | b),
            _ => self.step(exercise, last),
        }
    }

    /// One step, for the mistakes that lie within a step.
    pub(super) fn step(self, exercise: Exercise, before: &Board) -> Board {
        let walk = match self {
            Self::Order(walk) => walk,
            _ => exercise.walk(),
        };
        let (rows, cols) = (before.rows(), before.cols());
        let fates: [bool; 512] = std::array::from_fn(|view| self.fate(exercise, view));
        walk.step(before, |seen, row, col| {
            // No mistake about the edges reaches further in than the second ring.
            if row >= 2 && col >= 2 && row + 2 < rows && col + 2 < cols {
                return fates[inner_view(seen, row, col)];
            }
            let on_ring = row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
            let alive = seen.get(row, col);
            match self {
                Self::BorderDead if on_ring => false,
                Self::BorderFrozen if on_ring => alive,
                Self::Ignores {
                    subtracts: true, ..
                } if alive && self.ignores(seen, row as i64, col as i64) => {
                    let count = (self.view(seen, row, col) as u8).count_ones();
                    exercise.rule().next(alive, count.saturating_sub(1))
                }
                _ => fates[self.view(seen, row, col)],
            }
        })
    }

    /// The new state of a cell with this [`view`].
    pub(super) fn fate(self, exercise: Exercise, view: usize) -> bool {
        let (alive, count) = (view >> 8 == 1, (view as u8).count_ones());
        let count = match self {
            Self::Rule(rule) => return rule.next(alive, count),
            Self::CountsItself => view.count_ones(),
            Self::Weights(weights) => (0..8)
                .map(|bit| u32::from(weights[bit]) * (view >> bit & 1) as u32)
                .sum(),
            _ => count,
        };
        exercise.rule().next(alive, count.min(8))
    }

    /// A [`view`], with the edges as this mistake has them.
    fn view(self, board: &Board, row: usize, col: usize) -> usize {
        let neighbours = OFFSETS.iter().enumerate().map(|(bit, (down, right))| {
            usize::from(self.reads(board, row as i64 + down, col as i64 + right)) << bit
        });
        neighbours.sum::<usize>() | usize::from(board.get(row, col)) << 8
    }

    fn reads(self, board: &Board, y: i64, x: i64) -> bool {
        let (rows, cols) = (board.rows() as i64, board.cols() as i64);
        let (y, x) = match self {
            Self::Wraps => (y.rem_euclid(rows), x.rem_euclid(cols)),
            Self::NegativeIndex if y < rows && x < cols => (y.rem_euclid(rows), x.rem_euclid(cols)),
            Self::FlatArray { checks_negative } if !checks_negative || y >= 0 && x >= 0 => {
                (y + x.div_euclid(cols), x.rem_euclid(cols))
            }
            Self::Clamped => (y.clamp(0, rows - 1), x.clamp(0, cols - 1)),
            _ => (y, x),
        };
        (0..rows).contains(&y)
            && (0..cols).contains(&x)
            && board.get(y as usize, x as usize)
            && !self.ignores(board, y, x)
    }

    fn ignores(self, board: &Board, y: i64, x: i64) -> bool {
        let Self::Ignores { last, row, col, .. } = self else {
            return false;
        };
        let edge = |side: usize| if last { side as i64 - 1 } else { 0 };
        row && y == edge(board.rows()) || col && x == edge(board.cols())
    }
}

/// A cell and its surroundings as nine bits: one for each of [`OFFSETS`], then the cell's own.
pub(super) fn view(board: &Board, row: usize, col: usize) -> usize {
    if row >= 1 && col >= 1 && row + 1 < board.rows() && col + 1 < board.cols() {
        inner_view(board, row, col)
    } else {
        Mistake::Steps(1).view(board, row, col)
    }
}

#[inline]
fn inner_view(board: &Board, row: usize, col: usize) -> usize {
    let three = |row: usize| {
        let cells = &board.cells[row * board.cols() + col - 1..][..3];
        usize::from(cells[0]) | usize::from(cells[1]) << 1 | usize::from(cells[2]) << 2
    };
    let own = three(row);
    three(row - 1) | (own & 1) << 3 | (own & 4) << 2 | three(row + 1) << 5 | (own & 2) << 7
}
