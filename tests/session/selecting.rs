use crate::travel::in_order;
use crate::{picture, session};
use vida::formats::Format;
use vida::session::Turn;
use vida::{Edges, Options, Order, Rect, Seed, Settings, Size, World};

const STRAIGHT: Turn = Turn {
    transpose: false,
    across: false,
    down: false,
};

#[test]
fn a_selection_rotates_flips_and_moves_onto_other_cells() {
    let clockwise = Turn {
        transpose: true,
        across: true,
        ..STRAIGHT
    };
    for (turn, top, left, expected) in [
        (clockwise, 0, 0, "OO.. .O.. .O.O"),
        (
            Turn {
                across: true,
                ..STRAIGHT
            },
            0,
            0,
            "OOO. ..O. ...O",
        ),
        (
            Turn {
                down: true,
                ..STRAIGHT
            },
            0,
            0,
            "O... OOO. ...O",
        ),
        (STRAIGHT, 1, 1, ".... .OOO .O.O"),
    ] {
        let mut session = session("OOO. O... ...O");
        session
            .shift(Rect::new(0, 0, 2, 3), turn, top, left)
            .unwrap();
        assert_eq!(picture(&session), expected);
        session.undo().unwrap();
        assert_eq!(picture(&session), "OOO. O... ...O");
    }
}

#[test]
fn a_flip_crosses_words() {
    for cols in [63, 64, 65, 130] {
        let mut session = session(".");
        session
            .configure(Settings::default(), Size::new(1, cols).ok(), false)
            .unwrap();
        let all = Rect::new(0, 0, 1, cols);
        session.fill(all, 0.5, Seed::default()).unwrap();
        let mirrored: String = picture(&session).chars().rev().collect();
        session
            .shift(
                all,
                Turn {
                    across: true,
                    ..STRAIGHT
                },
                0,
                0,
            )
            .unwrap();
        assert_eq!(picture(&session), mirrored);
    }
}

#[test]
fn what_would_fall_off_or_is_huge_is_refused_and_changes_nothing() {
    let mut session = session("OO. ...");
    let off = session
        .shift(Rect::new(0, 0, 1, 2), STRAIGHT, 0, 2)
        .unwrap_err();
    assert!(off.to_string().contains("fall off"));
    let huge = session.erase(Rect::new(0, 0, 5000, 5000)).unwrap_err();
    assert!(huge.to_string().contains("2^24 cells"));
    assert_eq!(picture(&session), "OO. ...");
    assert!(!session.can_undo());
}

#[test]
fn a_copy_is_a_pattern_that_stamps_anywhere_on_the_plane() {
    let mut session = session("..O. ...O .OOO");
    let packed = session.copy(Rect::new(0, 0, 3, 4)).unwrap();
    let rle = World::read(&packed, &Options::default())
        .unwrap()
        .write(Format::Rle);
    assert_eq!(rle.unwrap(), "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    let plane = Settings {
        edges: Some(Edges::Infinite),
        ..Settings::default()
    };
    session.configure(plane, None, false).unwrap();
    session.hold(&packed).unwrap();
    session.stamp(1 << 60, -(1 << 60)).unwrap();
    assert_eq!(session.world().get(1 << 60, 1 - (1 << 60)), Ok(true));
    assert!(session.stamp(0, (1 << 62) - 1).is_err());
    assert_eq!(session.world().population(), 10);
    session.undo().unwrap();
    assert_eq!(session.world().population(), 5);
}

#[test]
fn a_copy_in_zigzag_order_remembers_an_odd_column() {
    let mut session = session("...OO");
    session
        .configure(in_order(Order::Zigzag), None, false)
        .unwrap();
    let packed = session.copy(Rect::new(0, 2, 1, 3)).unwrap();
    assert_eq!(session.hold(&packed), Ok(Rect::new(0, 1, 1, 2)));
}
