//! Which known mistakes reproduce every board.

use super::mistake::view;
use super::{Board, Cause, Exercise, Mistake};

/// The causes with a variant that gives each board from those before it, likeliest first.
pub(super) fn fitting(exercise: Exercise, boards: &[Board]) -> impl Iterator<Item = Cause> {
    let fates = fates(exercise, boards);
    let reproduces = move |mistake: Mistake, fates: &[(usize, bool)]| match mistake {
        Mistake::Weights(_) | Mistake::CountsItself => {
            (fates.iter()).all(|&(view, fate)| mistake.fate(exercise, view) == fate)
        }
        Mistake::Transposed(_) if boards[0].rows() != boards[0].cols() => false,
        _ => (1..boards.len()).all(|step| {
            is_repeat(boards, step) || mistake.next(exercise, &boards[..step]) == boards[step]
        }),
    };
    (Cause::ALL.iter().copied()).filter(move |cause| match cause {
        Cause::WrongRule => fits_another_rule(exercise, &fates),
        _ => (cause.variants(exercise).into_iter()).any(|mistake| reproduces(mistake, &fates)),
    })
}

/// Whether this step, with the two boards before it, is the same as the one two steps earlier.
/// Still lifes and blinkers then cost nothing more.
fn is_repeat(boards: &[Board], step: usize) -> bool {
    step >= 4 && boards[step - 2..=step] == boards[step - 4..=step - 2]
}

/// Each view that some cell had at its turn, with the state that the program then gave it.
/// One pass over the boards so serves every mistake that depends on the view alone.
fn fates(exercise: Exercise, boards: &[Board]) -> Vec<(usize, bool)> {
    let mut met = [[false; 2]; 512];
    for pair in boards.windows(2) {
        exercise.walk().step(&pair[0], |seen, row, col| {
            let fate = pair[1].get(row, col);
            met[view(seen, row, col)][usize::from(fate)] = true;
            fate
        });
    }
    let all = (0..512).flat_map(|view| [(view, false), (view, true)]);
    all.filter(|&(view, fate)| met[view][usize::from(fate)])
        .collect()
}

fn fits_another_rule(exercise: Exercise, fates: &[(usize, bool)]) -> bool {
    let mut rule = [[None; 9]; 2];
    let mut differs = false;
    for &(view, fate) in fates {
        let count = (view as u8).count_ones();
        if rule[view >> 8][count as usize].replace(fate) == Some(!fate) {
            return false;
        }
        differs |= exercise.rule().next(view >> 8 == 1, count) != fate;
    }
    differs || rule.as_flattened().contains(&None)
}
