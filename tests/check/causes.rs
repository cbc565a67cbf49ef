use crate::styles::{STYLES, transcript};
use crate::{EXERCISES, printed, soup, support, variants};
use vida::check::{Board, Cause, Exercise, Feed, check, test_boards};
use vida::{Edges, Order, Rule};

#[test]
fn a_test_board_tells_every_variant_from_the_right_run_and_from_other_causes() {
    for exercise in EXERCISES {
        let trials = test_boards(exercise, Feed::Matrix);
        assert_eq!(
            trials[0].start.rows() == trials[0].start.cols(),
            exercise == Exercise::Zigzag
        );
        for trial in trials {
            let report = |mistake| {
                let boards = exercise.run(mistake, &trial.start, trial.steps);
                check(printed(&boards).as_bytes(), exercise).unwrap()
            };
            assert_eq!(report(None).verdict(), "correct");
            assert_eq!(report(None).unrevealed, []);
            for &cause in Cause::ALL {
                for mistake in variants(cause, exercise, &trial.start) {
                    let mut causes = report(Some(mistake)).causes;
                    causes.retain(|&found| {
                        (found == Cause::WrongRule) == (cause == Cause::WrongRule)
                    });
                    assert_eq!(causes, [cause], "{exercise:?} {mistake:?}");
                }
            }
        }
    }
}

#[test]
fn every_cause_is_found_out_in_every_style() {
    for exercise in EXERCISES {
        for (seed, &style) in STYLES.iter().enumerate() {
            let start = soup(8, 8, seed as u64);
            for &cause in Cause::ALL {
                let variants = variants(cause, exercise, &start);
                let mistake = variants.get(seed % variants.len().max(1)).copied();
                let boards = exercise.run(mistake, &start, 3);
                let text = transcript(style, &boards);
                let report = check(text.as_bytes(), exercise).expect(&text);
                let is_wrong = boards != exercise.run(None, &start, 3);
                assert_eq!(
                    report.causes.contains(&cause),
                    is_wrong,
                    "{mistake:?}\n{text}"
                );
            }
        }
    }
}

#[test]
fn a_correct_program_is_never_blamed() {
    for exercise in EXERCISES {
        for &style in STYLES {
            for seed in 0..35 {
                let (rows, cols) = (3 + seed % 5, 3 + seed % 7);
                let rows = if exercise == Exercise::Zigzag {
                    cols
                } else {
                    rows
                };
                let boards = exercise.run(None, &soup(rows, cols, seed as u64), 1 + seed % 4);
                let text = transcript(style, &boards);
                let report = check(text.as_bytes(), exercise).expect(&text);
                assert_eq!(
                    (report.verdict(), report.boards),
                    ("correct", boards.len()),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn replays_agree_with_the_reference() {
    for (cause, exercise, order, edges) in [
        (None, Exercise::Conway, Order::Simultaneous, Edges::Dead),
        (None, Exercise::Zigzag, Order::Zigzag, Edges::Dead),
        (
            Some(Cause::InPlaceRows),
            Exercise::Conway,
            Order::Rows,
            Edges::Dead,
        ),
        (
            Some(Cause::InPlaceColumns),
            Exercise::Zigzag,
            Order::Columns,
            Edges::Dead,
        ),
        (
            Some(Cause::Wraps),
            Exercise::Zigzag,
            Order::Zigzag,
            Edges::Wrap,
        ),
    ] {
        let mut setup = support::conway(order);
        setup.edges = edges;
        if exercise == Exercise::Zigzag {
            setup.rule = Rule::ZIGZAG_EXERCISE;
        }
        for (rows, cols) in [(1, 1), (1, 6), (2, 2), (7, 2), (9, 12)] {
            let cells = support::soup(support::size(rows as u64, cols as u64), 0.4, 5);
            let next = support::expected(&cells, setup, 1);
            let mistake = cause.map(|cause| cause.variants(exercise)[0]);
            let boards = exercise.run(mistake, &soup(rows, cols, 5), 1);
            assert_eq!(
                boards[1],
                Board::from_fn(rows, cols, |row, col| next.get(row, col))
            );
        }
    }
}

#[test]
fn an_unknown_mistake_is_placed_and_not_named() {
    let boards = ["...... .OO... .OO... ......", ".....O .OO... .OO..O ......"].map(Board::drawn);
    let report = check(printed(&boards).as_bytes(), Exercise::Conway).unwrap();
    let wrong = report.difference.unwrap();
    assert_eq!((wrong.step, wrong.cell, wrong.neighbours), (1, (0, 5), 0));
    assert_eq!(report.causes, []);
    assert_eq!(
        wrong.place.to_string(),
        "The errors lie only in the last column."
    );
}

#[test]
fn a_zigzag_run_gets_notes_on_its_end_and_its_layout() {
    let notes = |text: &str| {
        let report = check(text.as_bytes(), Exercise::Zigzag).unwrap();
        assert_eq!(report.verdict(), "correct");
        report
            .notes
            .iter()
            .map(|note| note.id)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(notes("BB\nB.\n\nBB\nBB\n\nBB\nBB\n"), "");
    assert_eq!(notes("BB\nB.\n\nBB\nBB\n\n"), "stops-early");
    assert_eq!(
        notes("BB\nB.\n\nBB\nBB\n\nBB\nBB\n\nBB\nBB\n\n"),
        "runs-past-stop"
    );
    assert_eq!(notes("11\n10\n\n11\n11\n\n11\n11\n\n"), "layout");
}
