//! Boards as pictures, and seeded random cases, for all the Rust tests.
#![allow(dead_code)]

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use vida::{
    Alpha, Bitmap, Cells, Edges, Options, Order, Rule, Seed, Settings, Setup, Size, World,
    reference,
};

/// A board from rows of `O` and `.`, parted by spaces.
pub fn board(picture: &str) -> Bitmap {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows.len() as u64, rows[0].len() as u64).unwrap();
    Bitmap::from_fn(size, |row, col| rows[row][col] == b'O').unwrap()
}

pub fn size(rows: u64, cols: u64) -> Size {
    Size::new(rows, cols).unwrap()
}

pub fn soup(size: Size, density: f64, seed: u64) -> Bitmap {
    let options = Options {
        settings: Settings {
            seed: Some(Seed::new(seed).unwrap()),
            ..Settings::default()
        },
        size: Some(size),
        ..Options::default()
    };
    cells(&World::random(density, &options).unwrap())
}

/// Conway's rule and dead edges, in `order`.
pub fn conway(order: Order) -> Setup {
    Setup {
        order,
        ..Settings::default().or_defaults(Some(size(1, 1)))
    }
}

pub fn world(start: &Bitmap, setup: Setup) -> World {
    let options = Options {
        settings: setup.into(),
        ..Options::default()
    };
    World::new(Cells::Board(start.clone()).into(), &options).unwrap()
}

/// The whole board of a bounded world.
pub fn cells(world: &World) -> Bitmap {
    world.window(world.size().unwrap().rect()).unwrap()
}

/// The board after `steps` steps of the oracle, from generation 0.
pub fn expected(start: &Bitmap, setup: Setup, steps: u64) -> Bitmap {
    (0..steps).fold(start.clone(), |board, generation| {
        reference::step(&board, &setup, generation).unwrap()
    })
}

/// The same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Conway's rule, which has a circuit of its own; one in which every neighbour matters; or any.
pub fn any_rule() -> impl Strategy<Value = Rule> {
    prop_oneof![
        3 => Just(Rule::CONWAY),
        1 => Just("B1357/S1357".parse().unwrap()),
        4 => any::<(u16, u16)>().prop_map(|(birth, survival)| Rule::from_masks(birth, survival)),
    ]
}

/// Any set-up of a bounded board.
pub fn any_setup() -> impl Strategy<Value = Setup> {
    let order = prop::sample::select(Order::ALL);
    let edges = prop::sample::select(&[Edges::Dead, Edges::Wrap][..]);
    let alpha = prop_oneof![Just(0.5), Just(1.0), 0.001..1.0];
    (any_rule(), order, edges, 0..1u64 << 53, alpha).prop_map(
        |(rule, order, edges, seed, alpha)| Setup {
            rule,
            order,
            edges,
            seed: Seed::new(seed).unwrap(),
            alpha: Alpha::new(alpha).unwrap(),
        },
    )
}

/// A soup with sides on and around the widths of words and vectors.
pub fn any_board() -> impl Strategy<Value = Bitmap> {
    let awkward = || prop::sample::select(&[1, 2, 3, 63, 64, 65, 127, 128, 129, 255, 256, 257][..]);
    let long = prop_oneof![awkward(), 510..515u64, 1..1100u64, 4090..4400u64];
    let sides =
        prop_oneof![1 => (awkward(), awkward()), 6 => (long, 1..7u64), 2 => (1..20u64, 1..20u64)];
    (sides, any::<bool>(), 0.1..0.9, 0..1000u64).prop_map(|((a, b), tall, density, seed)| {
        soup(if tall { size(a, b) } else { size(b, a) }, density, seed)
    })
}
