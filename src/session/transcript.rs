//! What each exercise's program should print, for the board last loaded or edited.

use super::Session;
use crate::{Bitmap, Edges, Options, Order, Rect, Result, Rule, Settings, World, refuse};
use std::fmt::Write;

/// The most cells, over all boards, of one transcript.
const MOST_CELLS: u64 = 1 << 20;
/// A board costs at least this many cells, which bounds the steps of a tiny one.
const LEAST_COST: u64 = 256;

/// How an exercise prints its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    /// `B` and `.`, an empty line after each board, and no round after one that changes nothing.
    Zigzag,
    /// Cells parted by a space, and an empty line after each board.
    Typed,
    /// Cells parted by a space, under the statement's Spanish headings.
    Image,
}

impl Exercise {
    fn settings(self, bounded: bool) -> Settings {
        let (rule, order) = match self {
            Exercise::Zigzag => (Rule::ZIGZAG_EXERCISE, Order::Zigzag),
            Exercise::Typed | Exercise::Image => (Rule::CONWAY, Order::Simultaneous),
        };
        Settings {
            rule: Some(rule),
            order: Some(order),
            edges: bounded.then_some(Edges::Dead),
            ..Settings::default()
        }
    }
}

impl Session {
    /// The start and the board after each of `steps` steps, under the exercise's own rule.
    /// On the plane, each board is the box around the live cells.
    pub fn transcript(&self, exercise: Exercise, steps: u64) -> Result<String> {
        let start = self.at_start().map_or_else(|| self.world.snapshot(), Ok)?;
        let options = Options {
            settings: exercise.settings(self.world.size().is_some()),
            ..Options::default()
        };
        let mut world = World::new(start.into(), &options)?;
        let mut text = String::new();
        let mut previous = None;
        let mut cells: u64 = 0;
        for step in 0..=steps {
            let rect = match world.size() {
                Some(size) => size.rect(),
                None => world.bounds()?.unwrap_or(Rect::new(0, 0, 1, 1)),
            };
            cells = cells.saturating_add(rect.rows.saturating_mul(rect.cols).max(LEAST_COST));
            if cells > MOST_CELLS {
                refuse!(
                    "this print-out is too long for the page: use fewer steps, a smaller board or the terminal program"
                );
            }
            let board = world.window(rect)?;
            print(exercise, step, &board, &mut text);
            if exercise == Exercise::Zigzag && previous.as_ref() == Some(&board) {
                break;
            }
            previous = Some(board);
            world.step(1)?;
        }
        Ok(text)
    }
}

fn print(exercise: Exercise, step: u64, board: &Bitmap, text: &mut String) {
    let _ = match (exercise, step) {
        (Exercise::Image, 0) => writeln!(text, "==== Configuracion inicial ===="),
        (Exercise::Image, _) => writeln!(text, "==== Paso {step} ===="),
        _ => Ok(()),
    };
    let symbols = match exercise {
        Exercise::Zigzag => [".", "B"],
        _ => ["0 ", "1 "],
    };
    for row in 0..board.size().rows() {
        for col in 0..board.size().cols() {
            text.push_str(symbols[usize::from(board.get(row, col))]);
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    if exercise != Exercise::Image {
        text.push('\n');
    }
}
