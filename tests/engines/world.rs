use crate::support::*;
use vida::pattern::Tree;
use vida::{Cells, Edges, Options, Order, Pattern, Remedy, Result, Settings, World};

fn without_a_board(picture: &str) -> Pattern {
    Cells::Plane(Tree::from_bitmap(&board(picture), -40, 1000).unwrap()).into()
}

fn on_board(rows: u64, cols: u64) -> Options {
    Options {
        size: Some(size(rows, cols)),
        ..Options::default()
    }
}

fn refusal<T>(result: Result<T>) -> String {
    result.err().expect("a refusal").to_string()
}

#[test]
fn a_pattern_without_a_board_is_centred() {
    let world = World::new(without_a_board("OOO O.."), &on_board(5, 6)).unwrap();
    assert_eq!(cells(&world), board("...... ..OOO. ..O... ...... ......"));
    assert_eq!(world.setup().edges, Edges::Dead);
    assert!(refusal(World::new(without_a_board("OOO"), &on_board(9, 2))).contains("need 1x3"));
}

#[test]
fn resizing_keeps_the_top_left_corner_and_cuts_only_when_told_to() {
    let mut world = world(&board(".O. ..O"), conway(Order::Zigzag));
    world
        .reconfigure(Settings::default(), Some(size(3, 4)), false)
        .unwrap();
    let error = world
        .reconfigure(Settings::default(), Some(size(2, 2)), false)
        .unwrap_err();
    assert_eq!(error.remedy(), Some(&Remedy::CutCells));
    assert_eq!(cells(&world), board(".O.. ..O. ...."));
    world
        .reconfigure(Settings::default(), Some(size(2, 2)), true)
        .unwrap();
    assert_eq!(cells(&world), board(".O .."));
    assert_eq!(world.setup().order, Order::Zigzag);
}

#[test]
fn what_the_plane_cannot_run_asks_for_a_size() {
    let none = Settings::default();
    for settings in [
        Settings {
            order: Some(Order::Zigzag),
            ..none
        },
        Settings {
            rule: "B03/S23".parse().ok(),
            ..none
        },
        Settings {
            edges: Some(Edges::Wrap),
            ..none
        },
    ] {
        let options = Options {
            settings,
            ..Options::default()
        };
        assert!(refusal(World::new(without_a_board("O"), &options)).contains("give a size"));
    }
}

#[test]
fn a_refusal_leaves_the_world_as_it_was() {
    let mut world = world(&board("OO OO"), conway(Order::Simultaneous));
    world.step(1).unwrap();
    let before = world.snapshot().unwrap();
    assert!(refusal(world.set(2, 0, true)).contains("outside the 2 by 2 board"));
    assert!(refusal(world.paste(1, 1, &board(".O"))).contains("off the board"));
    assert!(refusal(world.step(1 << 62)).contains("2^62"));
    assert_eq!(world.snapshot().unwrap(), before);
}

#[test]
fn limits_are_named() {
    assert!(refusal("65537x1".parse::<vida::Size>()).contains("65,536"));
    assert!(refusal("40000x40000".parse::<vida::Size>()).contains("2^30"));
    assert!(refusal(vida::parse_steps("2^99")).contains("2^62"));
    assert!(refusal(World::random(1.5, &on_board(2, 2))).contains("from 0 to 1"));
    let mut options = on_board(5000, 5000);
    options.settings.order = Some(Order::Random);
    assert!(refusal(World::random(0.5, &options)).contains("2^24"));
}
