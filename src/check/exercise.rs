//! What a program is meant to compute.

use super::mistake::{Mistake, Walk};
use super::{Board, Feed};
use crate::formats::{self, Format};
use crate::message::excerpt;
use crate::{Bitmap, Cells, Error, Options, Order, Result, Rule, Size, World, refuse};
use std::str::FromStr;

/// An assignment. Both have dead edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// B3/S23, all cells at once.
    Conway,
    /// B3/S2345678, in place, in zig-zag order, until a round changes nothing.
    Zigzag,
}

impl FromStr for Exercise {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "conway" => Ok(Self::Conway),
            "zigzag" => Ok(Self::Zigzag),
            _ => refuse!(
                "\"{name}\" is not an exercise: use conway or zigzag",
                name = excerpt(name)
            ),
        }
    }
}

impl Exercise {
    /// How its programs usually take their input.
    pub fn feed(self) -> Feed {
        match self {
            Self::Conway => Feed::Matrix,
            Self::Zigzag => Feed::Judge,
        }
    }

    pub(super) fn rule(self) -> Rule {
        match self {
            Self::Conway => Rule::CONWAY,
            Self::Zigzag => Rule::ZIGZAG_EXERCISE,
        }
    }

    pub(super) fn walk(self) -> Walk {
        match self {
            Self::Conway => Walk::Simultaneous,
            Self::Zigzag => Walk::Zigzag,
        }
    }

    /// The right board after `before`.
    pub fn step(self, before: &Board) -> Board {
        Mistake::Order(self.walk()).step(self, before)
    }

    /// The boards that a program prints, if it makes `mistake` and no other.
    pub fn run(self, mistake: Option<Mistake>, start: &Board, steps: usize) -> Vec<Board> {
        let mistake = mistake.unwrap_or(Mistake::Order(self.walk()));
        let mut boards = vec![start.clone()];
        for step in 0..steps {
            boards.push(mistake.next(self, &boards));
            if self == Self::Zigzag && boards[step] == boards[step + 1] {
                break;
            }
        }
        boards
    }

    /// `board` with the exercise's set-up, as a file.
    pub fn rle(self, board: &Board) -> Result<String> {
        let size = Size::new(board.rows() as u64, board.cols() as u64)?;
        let cells = Cells::Board(Bitmap::from_fn(size, |row, col| board.get(row, col))?);
        let mut options = Options::default();
        options.settings.rule = Some(self.rule());
        options.settings.order = (self == Self::Zigzag).then_some(Order::Zigzag);
        let world = World::new(cells.into(), &options)?;
        formats::write(&world.snapshot()?, Format::Rle)
    }
}
