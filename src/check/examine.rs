//! Tries a program on many inputs, and shrinks the first that it fails.

use super::notes::{past_unchanged, zigzag_text};
use super::read::{self, Known};
use super::{Board, Exercise, Feed, Note, Report, Trial, test_boards};
use crate::message::Message;
use crate::{Result, message};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// `(rows, cols, percent alive, steps)`. Where boards must be square, `cols` gives both sides.
const SHAPES: [(usize, usize, u64, usize); 16] = [
    (5, 5, 40, 4),
    (1, 1, 100, 2),
    (1, 1, 0, 1),
    (4, 4, 0, 3),
    (2, 2, 100, 2),
    (1, 7, 70, 2),
    (6, 1, 70, 2),
    (2, 3, 60, 3),
    (3, 3, 100, 2),
    (9, 4, 40, 3),
    (4, 9, 30, 1),
    (6, 6, 35, 0),
    (7, 7, 25, 30),
    (12, 12, 30, 12),
    (13, 20, 35, 5),
    (30, 25, 30, 3),
];

/// How one run of a program ended.
pub enum Ran {
    /// It finished, with this output.
    Printed(Vec<u8>),
    /// It crashed, or had to be stopped.
    Failed(Message),
}

/// A program under test.
pub trait Program {
    /// Runs it once. An error ends the whole examination.
    fn run(&mut self, trial: &Trial) -> Result<Ran>;
    /// Whether there is time for another run to shrink a failure.
    fn may_shrink(&mut self) -> bool;
}

/// What is wrong with one run.
#[derive(Clone, Debug)]
pub enum Fault {
    /// A board is wrong.
    Cells(Box<Report>),
    /// The boards are right, but not their number or their layout.
    Notes(Vec<Note>),
    /// It crashed, or had to be stopped.
    Failed(Message),
}

/// The smallest failing input found.
#[derive(Clone, Debug)]
pub struct Failure {
    /// The input.
    pub trial: Trial,
    /// What went wrong on it.
    pub fault: Fault,
}

/// How many inputs were tried before any shrinking, and the failure if there is one.
pub fn examine(
    exercise: Exercise,
    feed: Feed,
    program: &mut dyn Program,
) -> Result<(usize, Option<Failure>)> {
    let square = exercise == Exercise::Zigzag || feed == Feed::Judge;
    let mut examiner = Examiner {
        exercise,
        square,
        program,
        habits: None,
    };
    let mut trials = test_boards(exercise, feed);
    let mut coins = Xoshiro256PlusPlus::seed_from_u64(0);
    for (rows, cols, percent, steps) in SHAPES {
        let rows = if square { cols } else { rows };
        let start = Board::from_fn(rows, cols, |_, _| coins.next_u64() % 100 < percent);
        // Only the zig-zag's statement says what 0 steps print.
        let steps = steps.max(usize::from(exercise == Exercise::Conway));
        trials.push(Trial { start, steps });
    }
    let mut lesser: Option<Failure> = None;
    let mut tried = 0;
    for trial in trials {
        tried += 1;
        let Some(fault) = examiner.fault(&trial)? else {
            continue;
        };
        // A wrong cell matters more than a note, and a transposing program fails
        // in any way at all on a board that is not square.
        let goes_on = match fault {
            Fault::Cells(_) => {
                lesser = Some(Failure { trial, fault });
                break;
            }
            Fault::Notes(_) => true,
            Fault::Failed(_) => tried == 1 && !square,
        };
        lesser.get_or_insert(Failure { trial, fault });
        if !(goes_on && examiner.program.may_shrink()) {
            break;
        }
    }
    Ok((
        tried,
        lesser.map(|failure| examiner.shrink(failure)).transpose()?,
    ))
}

struct Examiner<'a> {
    exercise: Exercise,
    square: bool,
    program: &'a mut dyn Program,
    /// Learnt from the test board, because a tiny or empty board cannot show them.
    habits: Option<Habits>,
}

#[derive(Clone, Copy)]
struct Habits {
    symbols: [char; 2],
    prints_start: bool,
}

impl Examiner<'_> {
    fn fault(&mut self, trial: &Trial) -> Result<Option<Fault>> {
        let output = match self.program.run(trial)? {
            Ran::Printed(output) => output,
            Ran::Failed(why) => return Ok(Some(Fault::Failed(why))),
        };
        Ok(self.fault_in(&output, trial).unwrap_or_else(|error| {
            let sentence = message!("The boards cannot be read: {error}.", error);
            Some(Fault::Notes(vec![Note::layout(sentence)]))
        }))
    }

    fn fault_in(&mut self, output: &[u8], trial: &Trial) -> Result<Option<Fault>> {
        let (exercise, start) = (self.exercise, &trial.start);
        let text = read::decode(output)?;
        let symbols = self.habits.map(|habits| habits.symbols);
        let mut reading = read::read(&text, exercise, Some(&Known { start, symbols }))?;
        let printed = zigzag_text(&reading.boards);
        let mut prints_start = reading.boards[0] == *start;
        match (self.habits, reading.symbols) {
            (Some(habits), _) => prints_start &= habits.prints_start,
            (None, [Some(dead), Some(alive)]) => {
                self.habits = Some(Habits {
                    symbols: [dead, alive],
                    prints_start,
                });
            }
            _ => {}
        }
        let boards = &mut reading.boards;
        if !prints_start {
            boards.insert(0, start.clone());
        }
        let right = exercise.run(None, start, trial.steps);
        if boards.len() == right.len() + 1 && boards[1..] == right && exercise == Exercise::Conway {
            // The program echoes its input.
            boards.remove(0);
        }
        let is_last_alone =
            !prints_start && trial.steps > 1 && boards[1..] == right[right.len() - 1..];
        let (found, wanted) = (boards.len() - usize::from(!prints_start), right.len());
        let mut notes = Vec::new();
        if boards.len() < wanted {
            notes.push(Note::stops_early(message!(
                "The run stops early. Boards printed: {found}; expected, with the start: {wanted}.",
                found,
                wanted
            )));
        } else if boards.len() > wanted {
            let past = past_unchanged(boards).filter(|_| exercise == Exercise::Zigzag);
            notes.push(past.unwrap_or_else(|| Note::runs_past_stop(message!("The run goes on too long. Boards printed: {found}; expected, with the start: {wanted}.", found, wanted))));
        }
        if exercise == Exercise::Zigzag && (!prints_start || text != printed) {
            notes.push(Note::zigzag_layout());
        }
        let report = Report::new(exercise, &reading);
        Ok(if report.difference.is_some() && !is_last_alone {
            Some(Fault::Cells(Box::new(report)))
        } else {
            (!notes.is_empty()).then_some(Fault::Notes(notes))
        })
    }

    fn shrink(&mut self, mut failure: Failure) -> Result<Failure> {
        let first = failure.fault.clone();
        // Going on from the same place spares the candidates that have just been tried.
        let (mut at, mut misses) = (0, 0);
        let mut candidates = self.smaller(&failure.trial);
        while misses < candidates.len() && self.program.may_shrink() {
            let trial = candidates[at % candidates.len()].clone();
            match self.fault(&trial)? {
                Some(fault) if is_alike(&fault, &first) => {
                    candidates = self.smaller(&trial);
                    (failure, misses) = (Failure { trial, fault }, 0);
                }
                _ => (at, misses) = (at + 1, misses + 1),
            }
        }
        // Many causes fit a tiny board, so the larger one names the cause.
        if let (Fault::Cells(small), Fault::Cells(large)) = (&mut failure.fault, first) {
            let fitting = large
                .causes
                .into_iter()
                .filter(|cause| small.causes.contains(cause));
            small.causes = fitting.collect();
        }
        Ok(failure)
    }

    /// Inputs with a step, a line or a live cell less, the greatest gains first.
    fn smaller(&self, Trial { start, steps }: &Trial) -> Vec<Trial> {
        let (rows, cols) = (start.rows(), start.cols());
        let mut starts = Vec::new();
        for (less_rows, less_cols) in [(rows / 2, cols / 2), (1, 1), (1, 0), (0, 1)] {
            let (height, width) = (rows - less_rows, cols - less_cols);
            if height == 0
                || width == 0
                || height * width == rows * cols
                || self.square && height != width
            {
                continue;
            }
            for (top, left) in [
                (0, 0),
                (0, less_cols),
                (less_rows, 0),
                (less_rows, less_cols),
            ] {
                let part =
                    Board::from_fn(height, width, |row, col| start.get(top + row, left + col));
                if !starts.contains(&part) {
                    starts.push(part);
                }
            }
        }
        starts.extend(start.live().map(|cell| {
            Board::from_fn(rows, cols, |row, col| {
                (row, col) != cell && start.get(row, col)
            })
        }));
        let shorter = (1..*steps).map(|steps| Trial {
            start: start.clone(),
            steps,
        });
        shorter
            .chain(starts.into_iter().map(|start| Trial {
                start,
                steps: *steps,
            }))
            .collect()
    }
}

/// Whether a smaller input still shows the fault first found, and not another.
fn is_alike(fault: &Fault, first: &Fault) -> bool {
    match (fault, first) {
        (Fault::Cells(a), Fault::Cells(b)) => b
            .causes
            .first()
            .is_none_or(|cause| a.causes.contains(cause)),
        (Fault::Notes(a), Fault::Notes(b)) => a
            .iter()
            .map(|note| note.id)
            .eq(b.iter().map(|note| note.id)),
        (Fault::Failed(_), Fault::Failed(_)) => true,
        _ => false,
    }
}
