//! Sizes and rectangles. Rows come first and grow downwards.

use crate::message::excerpt;
use crate::{Error, Result, limits, refuse};
use std::{fmt, str::FromStr};

/// The size of a bounded board: never empty, and within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// Refuses a side of 0 and a board past the limits.
    pub fn new(rows: u64, cols: u64) -> Result<Self> {
        if rows == 0 || cols == 0 {
            refuse!(
                "a board needs at least 1 row and 1 column, not {rows} by {cols}",
                rows,
                cols
            );
        }
        if rows.max(cols) > limits::BOARD_SIDE || rows * cols > limits::BOARD_CELLS {
            refuse!(
                "a board of {rows} by {cols} is too large: the limit is 65,536 a side and 2^30 cells",
                rows,
                cols
            );
        }
        Ok(Self {
            rows: rows as u32,
            cols: cols as u32,
        })
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width.
    pub fn cols(self) -> usize {
        self.cols as usize
    }

    /// How many cells the board has.
    pub fn area(self) -> usize {
        self.rows() * self.cols()
    }

    /// The size with rows and columns exchanged.
    #[must_use]
    pub fn transposed(self) -> Self {
        Self {
            rows: self.cols,
            cols: self.rows,
        }
    }

    /// The board's cells, from 0, 0.
    pub fn rect(self) -> Rect {
        Rect::new(0, 0, self.rows.into(), self.cols.into())
    }

    /// The position as indexes, or a refusal that names it if it is off the board.
    pub fn locate(self, row: i64, col: i64) -> Result<(usize, usize)> {
        if !self.rect().contains(row, col) {
            refuse!(
                "the position {row} {col} is outside the {rows} by {cols} board",
                row,
                col,
                rows = self.rows,
                cols = self.cols
            );
        }
        Ok((row as usize, col as usize))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let side = |digits: &str| digits.trim().parse::<u64>().ok();
        let sides = text
            .split_once(['x', 'X', '×'])
            .and_then(|(rows, cols)| side(rows).zip(side(cols)));
        match sides {
            Some((rows, cols)) => Self::new(rows, cols),
            None => refuse!(
                "\"{text}\" is not a size: write ROWSxCOLS, such as 40x60, up to the limit of 65,536 a side",
                text = excerpt(text)
            ),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.rows, self.cols)
    }
}

/// A rectangle of cells anywhere on the plane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    /// The first row.
    pub top: i64,
    /// The first column.
    pub left: i64,
    /// The height.
    pub rows: u64,
    /// The width.
    pub cols: u64,
}

impl Rect {
    /// The rectangle with this top-left cell and extent.
    pub fn new(top: i64, left: i64, rows: u64, cols: u64) -> Self {
        Self {
            top,
            left,
            rows,
            cols,
        }
    }

    /// The smallest rectangle that holds two `(row, col)` cells.
    pub fn spanning(a: (i64, i64), b: (i64, i64)) -> Self {
        let length = |a: i64, b: i64| a.abs_diff(b).saturating_add(1);
        Self::new(
            a.0.min(b.0),
            a.1.min(b.1),
            length(a.0, b.0),
            length(a.1, b.1),
        )
    }

    /// The rectangle `down` rows lower and `right` columns further right.
    #[must_use]
    pub fn moved(self, down: i64, right: i64) -> Self {
        Self {
            top: self.top.saturating_add(down),
            left: self.left.saturating_add(right),
            ..self
        }
    }

    /// The row after the last.
    pub fn bottom(self) -> i64 {
        self.top.saturating_add_unsigned(self.rows)
    }

    /// The column after the last.
    pub fn right(self) -> i64 {
        self.left.saturating_add_unsigned(self.cols)
    }

    /// The size of a board with this extent, if the limits allow one.
    pub fn size(self) -> Result<Size> {
        Size::new(self.rows, self.cols)
    }

    /// Whether the cell lies inside.
    pub fn contains(self, row: i64, col: i64) -> bool {
        (self.top..self.bottom()).contains(&row) && (self.left..self.right()).contains(&col)
    }

    /// Which of the 64 cells from `row, col` rightwards lie inside, the first in the lowest bit.
    pub(crate) fn row_mask(self, row: i64, col: i64) -> u64 {
        let inside = self.intersection(Rect::new(row, col, 1, 64));
        inside.map_or(0, |part| u64::MAX >> (64 - part.cols) << (part.left - col))
    }

    /// Whether all of `other` lies inside.
    pub fn covers(self, other: Rect) -> bool {
        self.intersection(other) == Some(other)
    }

    /// The cells in both, if any.
    pub fn intersection(self, other: Rect) -> Option<Rect> {
        let (top, left) = (self.top.max(other.top), self.left.max(other.left));
        let bottom = self.bottom().min(other.bottom());
        let right = self.right().min(other.right());
        (top < bottom && left < right).then(|| Rect::spanning((top, left), (bottom - 1, right - 1)))
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Rect) -> Rect {
        Rect::spanning(
            (self.top.min(other.top), self.left.min(other.left)),
            (
                self.bottom().max(other.bottom()) - 1,
                self.right().max(other.right()) - 1,
            ),
        )
    }

    /// The board of `size` that has this rectangle at floor(board / 2) - floor(rectangle / 2).
    #[must_use]
    pub fn centred_board(self, size: Size) -> Rect {
        let board = size.rect();
        let start = |at: i64, length: u64, side: u64| at + (length / 2) as i64 - (side / 2) as i64;
        Rect {
            top: start(self.top, self.rows, board.rows),
            left: start(self.left, self.cols, board.cols),
            ..board
        }
    }
}
