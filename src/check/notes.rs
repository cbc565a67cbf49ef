//! Faults that are not wrong cells: where a run stops, and how it is laid out.

use super::{Board, Exercise};
use crate::message;
use crate::message::Message;

/// A fault that leaves the verdict on a transcript alone.
#[derive(Clone, Debug)]
pub struct Note {
    /// `runs-past-stop`, `stops-early` or `layout`.
    pub id: &'static str,
    /// The fault in words.
    pub sentence: Message,
}

impl Note {
    pub(super) fn runs_past_stop(sentence: Message) -> Self {
        Self {
            id: "runs-past-stop",
            sentence,
        }
    }

    pub(super) fn stops_early(sentence: Message) -> Self {
        Self {
            id: "stops-early",
            sentence,
        }
    }

    pub(super) fn layout(sentence: Message) -> Self {
        Self {
            id: "layout",
            sentence,
        }
    }

    pub(super) fn zigzag_layout() -> Self {
        Self::layout(message!(
            "The exercise asks for rows of \"B\" and \".\" with no spaces, an empty line after every board, and nothing else."
        ))
    }
}

/// The boards as the zig-zag exercise prints them.
pub(super) fn zigzag_text(boards: &[Board]) -> String {
    let pictures = boards
        .iter()
        .map(|board| board.picture([".", "B"], "") + "\n");
    pictures.collect()
}

/// The note on a zig-zag run that goes on after its unchanged board.
pub(super) fn past_unchanged(boards: &[Board]) -> Option<Note> {
    let step = (1..boards.len() - 1).find(|&step| boards[step] == boards[step - 1])?;
    Some(Note::runs_past_stop(message!(
        "Step {step} changes nothing, so its board should be the last, but the run goes on.",
        step
    )))
}

/// What can be told without knowing how many steps were asked for.
pub(super) fn of_transcript(exercise: Exercise, text: &str, boards: &[Board]) -> Vec<Note> {
    let mut notes = Vec::new();
    let (Exercise::Zigzag, [.., before, last]) = (exercise, boards) else {
        return notes;
    };
    notes.extend(past_unchanged(boards));
    if notes.is_empty() && before != last && exercise.step(last) == *last {
        notes.push(Note::stops_early(message!("The next round would change nothing. Unless the rounds ran out here, the last board should be printed once more.")));
    }
    // What surrounds the boards may be the shell's, and a paste often loses the last empty line.
    if !text.contains(zigzag_text(boards).trim_end()) {
        notes.push(Note::zigzag_layout());
    }
    notes
}
