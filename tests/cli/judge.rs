use crate::vida;

fn boards(pictures: &[&str]) -> String {
    pictures
        .iter()
        .map(|rows| rows.replace(' ', "\n") + "\n\n")
        .collect()
}

#[test]
fn the_first_unchanged_board_is_printed_and_is_the_last() {
    let wanted = boards(&[
        "..B.. ..B.. .B.B. ..B.. ..B..",
        ".BBB. .BBBB .B.B. .BBB. ..B..",
        ".BBBB BBBBB .B.B. .BBBB .BBBB",
        "BBBBB BBBBB .B.B. BBBBB BBBBB",
        "BBBBB BBBBB .B.B. BBBBB BBBBB",
    ]);
    assert_eq!(
        vida("judge", "5 9  0 2  1 2  2 1  2 3  3 2  4 2").quiet(),
        wanted
    );
}

#[test]
fn the_rounds_can_end_first() {
    assert_eq!(
        vida("judge", "2 1\n0 0\n").quiet(),
        boards(&["B. ..", ".. .."])
    );
}

#[test]
fn input_that_looks_like_a_matrix_is_still_judge_input() {
    assert_eq!(vida("judge", "1 0\n0 0\n").quiet(), boards(&["B"]));
    assert_eq!(vida("judge", "1 1\n").quiet(), boards(&[".", "."]));
    assert_eq!(
        vida("judge", "2 2\n0 1\n1 0\n").quiet(),
        boards(&[".B B.", ".. ..", ".. .."])
    );
}

#[test]
fn the_characters_can_be_chosen() {
    assert_eq!(
        vida("judge --chars █░", "2 0 0 1").quiet(),
        boards(&["░█ ░░"])
    );
    assert_eq!(
        vida("judge --chars .B", "2 0 0 1").quiet(),
        boards(&["B. BB"])
    );
    vida("judge --chars BBB", "2 0").refused("two different characters");
}

#[test]
fn faulty_input_names_its_line() {
    vida("judge", "3 1\n0 0\n0 3\n").refused("line 3: the position 0 3 is outside");
    vida("judge", "3 1\n0\n").refused("line 2: the row 0 has no column");
    vida("judge", "3 -1\n").refused("line 1: the number -1 cannot be negative");
    vida("judge", "99999 1\n").refused("65,536");
    vida("judge", crate::GLIDER).refused("line 1: \"x\" is not a whole number");
    vida("judge", "").refused("empty");
}
