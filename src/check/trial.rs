//! Inputs for a program, and the starts on which every known mistake shows.

use super::{Board, Exercise};
use crate::message::{Message, excerpt};
use crate::{Error, Result, message, refuse};
use std::str::FromStr;

/// Found by search. On each, every variant of every cause differs from the right run and from the
/// other causes, and each state meets each count, so that any other rule shows too.
const CONWAY: &str = ".OOOOOOOO .O.O.OOOO O..OOOOO. ...O.O... .O.O.O.O. O...O...O O.OOOO...";
const CONWAY_SQUARE: &str =
    "OO.OO... OOO.O.O. .O...OOO .O.OO.O. .OO.O..O O.OO...O OOO.O.O. O.O..O..";
const ZIGZAG: &str = ".O..OO.. OO.....O OO..O..O ........ ...OOOOO O.OO.OOO ..OOOOOO ..O.OO..";
const STEPS: usize = 3;

/// How a program takes its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feed {
    /// `n v`, then a `row col` pair for each live cell. The board is square.
    Judge,
    /// `rows cols`, the rows of 0 and 1, then the steps.
    Matrix,
    /// The rows in a file named `data`, and the steps on standard input.
    Data,
}

impl FromStr for Feed {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "judge" => Ok(Self::Judge),
            "matrix" => Ok(Self::Matrix),
            "data" => Ok(Self::Data),
            _ => refuse!(
                "\"{name}\" is not a feed: use judge, matrix or data",
                name = excerpt(name)
            ),
        }
    }
}

/// One input for a program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The first board.
    pub start: Board,
    /// How many steps to ask for.
    pub steps: usize,
}

/// The test board; and after one that is not square, a square one, on which `transposed` shows.
pub fn test_boards(exercise: Exercise, feed: Feed) -> Vec<Trial> {
    let pictures: &[&str] = match (exercise, feed) {
        (Exercise::Zigzag, _) => &[ZIGZAG],
        (Exercise::Conway, Feed::Judge) => &[CONWAY_SQUARE],
        (Exercise::Conway, _) => &[CONWAY, CONWAY_SQUARE],
    };
    let trial = |picture: &&str| Trial {
        start: Board::drawn(picture),
        steps: STEPS,
    };
    pictures.iter().map(trial).collect()
}

impl Trial {
    /// The program's standard input, or under [`Feed::Data`] its file.
    pub fn text(&self, feed: Feed) -> String {
        let (rows, cols, steps) = (self.start.rows(), self.start.cols(), self.steps);
        let matrix = self.start.picture(["0", "1"], " ");
        match feed {
            Feed::Data => matrix,
            Feed::Matrix => format!("{rows} {cols}\n{matrix}{steps}\n"),
            Feed::Judge => (self.start.live())
                .fold(format!("{rows} {steps}\n"), |text, (row, col)| {
                    text + &format!("{row} {col}\n")
                }),
        }
    }

    /// How to give [`text`](Self::text) to a program.
    pub fn instructions(&self, feed: Feed) -> Message {
        match feed {
            Feed::Data => message!(
                "Save this as the file \"data\", run your program for {steps} steps, and check what it prints.",
                steps = self.steps
            ),
            _ => message!("Give this to your program as its input, and check what it prints."),
        }
    }
}
