//! "Check my program": finds the boards in what a program printed, finds the first wrong cell,
//! and replays the known mistakes to name the cause.

mod advice;
mod board;
mod cause;
mod diagnosis;
mod difference;
mod examine;
mod exercise;
mod mistake;
mod notes;
mod read;
mod trial;

pub use advice::Advice;
pub use board::Board;
pub use cause::Cause;
pub use difference::Difference;
pub use examine::{Failure, Fault, Program, Ran, examine};
pub use exercise::Exercise;
pub use mistake::Mistake;
pub use notes::Note;
pub use trial::{Feed, Trial, test_boards};

use crate::message::Message;
use crate::{Result, message};

/// The most bytes of a transcript.
pub const TRANSCRIPT_BYTES: usize = 32 << 20;

/// All that is known about one transcript.
#[derive(Clone, Debug)]
pub struct Report {
    /// What the program was meant to do.
    pub exercise: Exercise,
    /// The first board.
    pub start: Board,
    /// How many boards were found.
    pub boards: usize,
    /// The dead symbol and the live one, where they appear.
    pub symbols: [Option<char>; 2],
    /// How the text was read.
    pub understood: Vec<Message>,
    /// The first wrong board, if there is one.
    pub difference: Option<Difference>,
    /// The mistakes that reproduce every board of a wrong transcript, likeliest first.
    pub causes: Vec<Cause>,
    /// The mistakes that reproduce every board of a correct one.
    pub unrevealed: Vec<Cause>,
    /// Faults that are not wrong cells.
    pub notes: Vec<Note>,
}

/// Checks what a program printed. It is refused unless two boards or more can be found in it.
pub fn check(transcript: &[u8], exercise: Exercise) -> Result<Report> {
    let text = read::decode(transcript)?;
    let reading = read::read(&text, exercise, None)?;
    let mut report = Report::new(exercise, &reading);
    report.notes = notes::of_transcript(exercise, &text, &reading.boards);
    Ok(report)
}

impl Report {
    fn new(exercise: Exercise, reading: &read::Reading) -> Self {
        let boards = &reading.boards;
        let difference = Difference::first(exercise, boards);
        let fitting = diagnosis::fitting(exercise, boards).collect();
        let (causes, unrevealed) = match difference {
            Some(_) => (fitting, Vec::new()),
            None => (Vec::new(), fitting),
        };
        Self {
            exercise,
            start: boards[0].clone(),
            boards: boards.len(),
            symbols: reading.symbols,
            understood: reading.sentences(),
            difference,
            causes,
            unrevealed,
            notes: Vec::new(),
        }
    }

    /// `correct` or `wrong`, by the cells alone.
    pub fn verdict(&self) -> &'static str {
        match self.difference {
            Some(_) => "wrong",
            None => "correct",
        }
    }

    /// The verdict as a sentence.
    pub fn summary(&self) -> Message {
        match &self.difference {
            None => message!("Correct: every board follows from the one before."),
            Some(wrong) => message!(
                "Wrong at step {step}, first at row {row}, column {col} (all counted from 0).",
                step = wrong.step,
                row = wrong.cell.0,
                col = wrong.cell.1
            ),
        }
    }
}
