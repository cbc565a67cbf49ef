//! "Check my program": reading transcripts, naming causes, and running programs.

mod causes;
mod reading;
mod styles;
#[path = "../support/mod.rs"]
mod support;
#[cfg(all(unix, feature = "cli"))]
mod terminal;

use vida::check::{Board, Cause, Exercise, Mistake};

const EXERCISES: [Exercise; 2] = [Exercise::Conway, Exercise::Zigzag];

fn soup(rows: usize, cols: usize, seed: u64) -> Board {
    let cells = support::soup(support::size(rows as u64, cols as u64), 0.4, seed);
    Board::from_fn(rows, cols, |row, col| cells.get(row, col))
}

fn printed(boards: &[Board]) -> String {
    let pictures = boards
        .iter()
        .map(|board| board.picture([".", "B"], "") + "\n");
    pictures.collect()
}

/// The variants of a cause that can run on `start`. Those of `wrong-rule` are the 18 nearest rules.
fn variants(cause: Cause, exercise: Exercise, start: &Board) -> Vec<Mistake> {
    let (birth, survival) = match exercise {
        Exercise::Conway => vida::Rule::CONWAY.masks(),
        Exercise::Zigzag => vida::Rule::ZIGZAG_EXERCISE.masks(),
    };
    match cause {
        Cause::Transposed if start.rows() != start.cols() => Vec::new(),
        Cause::WrongRule => (0..9)
            .flat_map(|count| {
                [
                    (birth ^ 1 << count, survival),
                    (birth, survival ^ 1 << count),
                ]
            })
            .map(|(birth, survival)| Mistake::Rule(vida::Rule::from_masks(birth, survival)))
            .collect(),
        _ => cause.variants(exercise),
    }
}
