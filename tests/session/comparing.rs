use crate::{picture, session, step, support};
use vida::formats::link::Compared;
use vida::session::{Session, Side, import};
use vida::{Edges, Options, Order, Seed, Settings};

const EXAMPLE: &str = "..O.. ..O.. .O.O. ..O.. ..O..";
const GLIDER: &str = ".O...... ..O..... OOO..... ........ ........ ........ ........ ........";

fn order(order: Order) -> Settings {
    Settings {
        order: Some(order),
        ..Settings::default()
    }
}

fn edges(edges: Edges) -> Settings {
    Settings {
        edges: Some(edges),
        ..Settings::default()
    }
}

fn comparing(start: &str, settings: Settings) -> Session {
    let mut session = session(start);
    session.compare(settings).unwrap();
    session
}

#[track_caller]
fn assert_sides(session: &Session, first: &str, second: &str) {
    assert_eq!(picture(session), first);
    let cells = support::cells(session.side(Side::Second));
    assert_eq!(cells, support::board(second));
}

#[test]
fn both_sides_step_and_their_differences_are_marked() {
    let mut session = comparing(EXAMPLE, order(Order::Zigzag));
    assert_eq!(session.first_difference(), None);
    step(&mut session, 1);
    assert_sides(
        &session,
        "..... .OOO. .O.O. .OOO. .....",
        ".OO.. .O... .O... .O... .....",
    );
    assert_eq!(session.first_difference(), Some(1));
    assert_eq!(session.differing(), Ok(Some(7)));
    let mut marks = [9; 10];
    session.shade_differences(0, 0, 5, 0, &mut marks).unwrap();
    assert_eq!(marks, [0, 255, 255, 0, 0, 0, 0, 255, 255, 0]);
}

#[test]
fn a_long_run_names_the_first_differing_generation_exactly() {
    let start = support::board(GLIDER);
    let dead = support::conway(Order::Simultaneous);
    let wrap = edges(Edges::Wrap).or(dead.into()).or_defaults(None);
    let differs = |&steps: &u64| {
        support::expected(&start, dead, steps) != support::expected(&start, wrap, steps)
    };
    let first = (0..100).find(differs).unwrap();
    assert!(first > 16);
    for other in [Edges::Wrap, Edges::Infinite] {
        let mut session = comparing(GLIDER, edges(other));
        step(&mut session, 1000);
        assert_eq!(session.first_difference(), Some(first));
        assert_eq!(session.side(Side::Second).generation(), 1000);
    }
}

#[test]
fn an_interrupted_run_leaves_the_sides_in_step() {
    let mut session = comparing(GLIDER, order(Order::Random));
    let taken = session.advance(1000, &mut || false).unwrap();
    assert!(taken < 1000);
    assert_eq!(session.side(Side::Second).generation(), taken);
}

#[test]
fn rules_are_compared_on_the_plane() {
    let mut session = session("OOO. O.O. OOO. ....");
    (session.configure(edges(Edges::Infinite), None, false)).unwrap();
    assert!(session.compare(order(Order::Zigzag)).is_err());
    let rule = "B38/S23".parse().ok();
    let settings = Settings::default();
    session.compare(settings).unwrap();
    step(&mut session, 20);
    assert_eq!(session.first_difference(), None);
    session.reset().unwrap();
    session.compare(Settings { rule, ..settings }).unwrap();
    step(&mut session, 1);
    assert_eq!(session.first_difference(), Some(1));
    assert_eq!(session.differing(), Ok(Some(1)));
}

#[test]
fn drawing_reaches_both_sides_and_the_pressed_one_decides() {
    let mut session = comparing(EXAMPLE, order(Order::Zigzag));
    step(&mut session, 1);
    session.begin_stroke_on(Side::Second, 1, 3).unwrap();
    session.extend_stroke(1, 4).unwrap();
    let drawn = [
        "..... .OOOO .O.O. .OOO. .....",
        ".OO.. .O.OO .O... .O... .....",
    ];
    assert_sides(&session, drawn[0], drawn[1]);
    step(&mut session, 3);
    session.reset().unwrap();
    assert_sides(&session, drawn[0], drawn[1]);
}

#[test]
fn reset_clear_random_resize_and_load_give_one_start() {
    let changes: [fn(&mut Session) -> vida::Result<()>; 5] = [
        Session::reset,
        Session::clear,
        |session| session.randomize(0.5, Seed::new(7)?),
        |session| session.configure(Settings::default(), "6x9".parse().ok(), false),
        |session| {
            let file = import(b"011\n110", &Options::default(), Seed::default())?;
            session.open(&file.packed, &Options::default())
        },
    ];
    for change in changes {
        let mut session = comparing(EXAMPLE, order(Order::Zigzag));
        step(&mut session, 2);
        change(&mut session).unwrap();
        assert_sides(&session, &picture(&session), &picture(&session));
        let mut setup = session.world().setup();
        setup.order = Order::Zigzag;
        let parted = None;
        assert_eq!(session.compared(), Ok(Some(Compared { setup, parted })));
    }
}

#[test]
fn the_sides_trade_places_rather_than_become_the_same() {
    let mut session = comparing(EXAMPLE, order(Order::Zigzag));
    let settings = Settings {
        rule: "B36/S23".parse().ok(),
        ..order(Order::Zigzag)
    };
    session.configure(settings, None, false).unwrap();
    let second = session.side(Side::Second).setup();
    assert_eq!(second.order, Order::Simultaneous);
    assert_eq!(Some(second.rule), settings.rule);
}

#[test]
fn a_link_and_saved_work_hold_both_boards() {
    let mut shared = comparing(GLIDER, order(Order::Zigzag));
    step(&mut shared, 7);
    let link = shared.link(2000).unwrap().unwrap();
    let mut opened = session("O");
    opened.open(link.as_bytes(), &Options::default()).unwrap();
    let mut restored = Session::unpack(&shared.pack().unwrap()).unwrap();
    for friend in [&opened, &restored] {
        assert_eq!(picture(friend), picture(&shared));
        assert_eq!(friend.compared(), shared.compared());
        assert_eq!(friend.first_difference(), Some(1));
    }
    restored.reset().unwrap();
    assert_sides(&restored, GLIDER, GLIDER);

    let alone = session(EXAMPLE).link(2000).unwrap().unwrap();
    opened.open(alone.as_bytes(), &Options::default()).unwrap();
    assert!(!opened.is_comparing());
}

#[test]
fn a_version_1_link_of_parted_sides_opens_for_ever() {
    let link = b"#v1.AWPi4GFgYNh_gJmDhxFMMwG5DKysLFyCXCyMQAYTIxMDIwA.5fea8852";
    let mut session = session("O");
    session.open(link, &Options::default()).unwrap();
    assert_sides(
        &session,
        "..O.. .O.O. O...O .O.O. ..O..",
        ".O... O.... .O... ..... .....",
    );
    assert_eq!(session.first_difference(), Some(1));
}
