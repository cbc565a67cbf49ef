use crate::{assert_board, assert_refused};

#[test]
fn every_pair_of_symbols_is_a_whole_board() {
    let picture = "OOOO O..O .... .O..";
    for (alive, dead) in [
        ('B', '.'),
        ('#', '.'),
        ('*', '.'),
        ('X', '-'),
        ('x', '.'),
        ('█', '░'),
        ('■', '□'),
    ] {
        for between in ["", " "] {
            let cell = |c| format!("{}{between}", if c == 'O' { alive } else { dead });
            let rows: String = picture
                .split(' ')
                .map(|row| row.chars().map(cell).collect::<String>() + "\n")
                .collect();
            for head in ["", "4 4\n", "My board\n\n", "# a comment\n", "Start\n4 4\n"] {
                assert_board(format!("{head}{rows}\n"), picture);
            }
        }
    }
}

#[test]
fn dead_rows_on_top_are_not_decoration() {
    assert_board("---\n---\n-X-\n", "... ... .O.");
    assert_board("--\n--\n", ".. ..");
    assert_board("-----\nTitle\n-----\n0 1\n1 0\n", ".O O.");
    assert_board("###\n# Title\n###\n0 1\n1 0\n", ".O O.");
}

#[test]
fn where_space_is_dead_nothing_is_trimmed() {
    assert_board("    \n O\n\nO O\n  \n", ".... .O.. .... O.O. ....");
    assert_board("█ █\n█ █\n", "O.O O.O");
    assert_board("OO \nOO \n", "OO. OO.");
    assert_board("3 4\n O\n", ".O.. .... ....");
    assert_board("■ ■\n■ ■\n", "OO OO");
}

#[test]
fn a_size_line_or_spaces_make_dots_and_os_a_board() {
    assert_board("2 3\n.O.\n...\n", ".O. ...");
    assert_board(". O\n. .\n", ".O ..");
    assert_board("1 1\nB\n", "O");
}

#[test]
fn a_faulty_grid_names_its_line() {
    assert_refused("..B\n.B\n", "line 2: this row has 2 cells");
    assert_refused("░█░\n░█░░\n", "line 2: this row has 4 cells");
    assert_refused("..B\n.#.\n", "line 2: \"#\" does not belong");
    assert_refused("#.?.\n.#..\n", "line 1: \"?\" does not belong");
    assert_refused("..Z.\n.B..\n", "line 1: \"Z\" does not belong");
    assert_refused("3 3\n..B\n.B.\n", "line 1: the size is given as 3 by 3");
}
