use crate::support::*;
use vida::{Alpha, Bitmap, Edges, Order, Seed, Setup, World};

fn with_chance(order: Order, alpha: f64) -> Setup {
    Setup {
        seed: Seed::new(7).unwrap(),
        alpha: Alpha::new(alpha).unwrap(),
        ..conway(order)
    }
}

fn fingerprint(board: &Bitmap) -> u32 {
    crc32fast::hash(format!("{board:?}").as_bytes())
}

/// Links store only the seed, so these numbers must never change.
#[test]
fn chance_is_the_same_in_every_release() {
    let start = soup(size(600, 40), 0.3, 1);
    let after = |order, alpha| {
        let mut world = world(&start, with_chance(order, alpha));
        world.step(5).unwrap();
        fingerprint(&cells(&world))
    };
    let found = [
        fingerprint(&start),
        after(Order::Random, 0.5),
        after(Order::Async, 0.5),
        after(Order::Async, 0.3),
    ];
    assert_eq!(found, [2650539734, 1714150685, 2224423771, 2695366610]);
}

#[test]
fn chance_depends_only_on_the_seed_and_the_generation() {
    for order in [Order::Random, Order::Async] {
        let (start, setup) = (soup(size(30, 30), 0.4, 2), with_chance(order, 0.7));
        let mut first = world(&start, setup);
        first.step(4).unwrap();
        let mut second = World::restore(first.snapshot().unwrap()).unwrap();
        second.step(6).unwrap();
        assert_eq!(cells(&second), expected(&start, setup, 10));
        let other_seed = Setup {
            seed: Seed::default(),
            ..setup
        };
        assert_ne!(cells(&second), expected(&start, other_seed, 10));
    }
}

#[test]
fn probabilities_are_as_stated() {
    let size = size(1000, 1000);
    for chance in [0.0001_f64, 0.2, 0.5, 0.999] {
        let everything_is_born = Setup {
            rule: "B0/S".parse().unwrap(),
            ..with_chance(Order::Async, chance)
        };
        let mut world = world(&Bitmap::new(size).unwrap(), everything_is_born);
        world.step(1).unwrap();
        let spread = (1e6 * chance * (1.0 - chance)).sqrt();
        for live in [
            world.population() as f64,
            soup(size, chance, 3).population() as f64,
        ] {
            assert!(
                (live - 1e6 * chance).abs() < 4.0 * spread,
                "{live} at {chance}"
            );
        }
    }
    assert_eq!(soup(size, 0.0, 0).population(), 0);
    assert_eq!(soup(size, 1.0, 0).population(), 1_000_000);
}

/// Blok and Bergersen (1999).
#[test]
fn async_order_settles_at_the_published_densities() {
    for (alpha, range) in [
        (0.2, 0.405..0.445),
        (0.5, 0.365..0.405),
        (0.8, 0.185..0.225),
        (0.95, 0.0..0.05),
    ] {
        let setup = Setup {
            edges: Edges::Wrap,
            ..with_chance(Order::Async, alpha)
        };
        let mut world = world(&soup(size(128, 128), 0.5, 1), setup);
        world.step(5000).unwrap();
        let live: u128 = (0..1000)
            .map(|_| world.step(1).map(|()| world.population()).unwrap())
            .sum();
        let density = live as f64 / (1000.0 * 128.0 * 128.0);
        assert!(range.contains(&density), "{density} at alpha {alpha}");
    }
}
