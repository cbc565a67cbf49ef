use crate::styles::{Style, transcript};
use crate::{printed, soup, support};
use proptest::prelude::*;
use vida::check::{Cause, Exercise, Feed, Mistake, check, test_boards};

/// The verdict, the number of boards, and their size.
#[track_caller]
fn read(text: impl AsRef<[u8]>) -> String {
    match check(text.as_ref(), Exercise::Conway) {
        Ok(report) => format!(
            "{} {} {}x{}",
            report.verdict(),
            report.boards,
            report.start.rows(),
            report.start.cols()
        ),
        Err(error) => error.to_string(),
    }
}

#[test]
fn the_rules_settle_what_the_text_leaves_open() {
    let styles: [Style; 7] = [
        |_, b| b.picture([".", "*"], ""),
        |_, b| b.picture(["-", "#"], "") + "---------\n",
        |n, b| format!("Step {n}\n---------\n{}", b.picture(["-", "#"], "")),
        |_, b| b.picture(["p", "q"], "") + "\n",
        |_, b| b.picture(["■", "□"], "") + "\n",
        |_, b| b.picture(["0", "1"], " ").replace('\n', "\n\n") + "next\n",
        |_, b| {
            b.picture([" ", "O"], "")
                .lines()
                .fold("Next:\n".to_owned(), |text, row| {
                    text + row.trim_end() + "\n"
                })
        },
    ];
    let start = &test_boards(Exercise::Conway, Feed::Matrix)[0].start;
    for style in styles {
        for (mistake, verdict) in [(None, "correct"), (Some(Mistake::Wraps), "wrong")] {
            let text = transcript(style, &Exercise::Conway.run(mistake, start, 3));
            assert_eq!(read(&text), format!("{verdict} 4 7x9"), "{text}");
            let causes = check(text.as_bytes(), Exercise::Conway).unwrap().causes;
            assert_eq!(causes.contains(&Cause::Wraps), mistake.is_some());
        }
    }
}

#[test]
fn empty_boards_and_single_rows_are_boards() {
    assert_eq!(read("...\n...\n\n...\n...\n"), "correct 2 2x3");
    assert_eq!(
        read("Step 0\n   \n   \nStep 1\n   \n   \n"),
        "correct 2 2x3"
    );
    assert_eq!(
        read("Step 0\n0 1 1 1 0\nStep 1\n0 0 1 0 0\n"),
        "correct 2 1x5"
    );
    assert_eq!(read(".***.\n\n.***.\n"), "wrong 2 1x5");
}

#[test]
fn an_echoed_start_and_utf16_change_nothing() {
    let boards = Exercise::Conway.run(None, &soup(5, 6, 1), 2);
    assert_eq!(
        read(printed(&boards[..1]) + &printed(&boards)),
        "correct 3 5x6"
    );
    let text = format!("\u{feff}{}", printed(&boards));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), "correct 3 5x6");
}

#[test]
fn what_cannot_be_checked_is_refused() {
    assert!(read(" \n").contains("empty"));
    assert!(read("Segmentation fault\n").contains("no board was found"));
    assert!(read(printed(&[soup(8, 6, 2)])).contains("only one board was found, of 8 by 6"));
    let mut boards = Exercise::Conway.run(None, &soup(6, 7, 4), 3);
    boards[1] = soup(5, 7, 9);
    let refusal = read(printed(&boards));
    assert!(
        refusal.contains("these rows do not make a board"),
        "{refusal}"
    );
}

proptest! {
    #![proptest_config(support::seeded(1500))]

    #[test]
    fn no_text_makes_the_checker_panic(text in "([01 ]{0,4}\n|[-#|+ ]{0,5}\n|[O ]{0,4}\n|[\\[\\],;' é\x1b.:]|Columns? [12]\n){0,30}") {
        if let Ok(report) = check(text.as_bytes(), Exercise::Conway) {
            prop_assert!(report.boards >= 2);
        }
    }
}
