use crate::{GLIDER, matrix, vida};

fn counts(above: u8, row: u8, below: u8) -> String {
    let total = above + row + below;
    format!("above: {above}\nrow: {row}\nbelow: {below}\ntotal: {total}\n")
}

#[test]
fn the_count_comes_in_three_parts() {
    let board = matrix("10100 01000 00100 00010 00001");
    for (arguments, wanted) in [
        ("1 2 --base 1", counts(0, 2, 1)),
        ("1 3 --base 1", counts(0, 0, 1)),
        ("2 2 --base 1", counts(2, 0, 1)),
        ("1 0", counts(1, 1, 0)),
        ("0 0 --edges wrap", counts(1, 0, 1)),
    ] {
        assert_eq!(
            vida(&format!("neighbours - {arguments}"), &board).quiet(),
            wanted
        );
    }
}

#[test]
fn a_position_off_the_board_is_quoted_as_it_was_typed() {
    vida("neighbours - 0 1 --base 1", "1 1\n").refused("0 1 is outside the 1 by 2 board");
    vida("neighbours - -1 0", "1 1\n").refused("-1 0 is outside");
}

#[test]
fn the_plane_has_negative_positions() {
    assert_eq!(vida("neighbours - -1 1", GLIDER).quiet(), counts(0, 0, 1));
}
