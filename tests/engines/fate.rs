use crate::support::*;
use vida::fate::{Fate, Search};
use vida::pattern::Tree;
use vida::{Bitmap, Cells, Edges, Options, Order, Setup, World};

const GLIDER: &str = ".O. ..O OOO";

fn fate(world: &World, steps: u64) -> Fate {
    let mut search = Search::new(world, steps).unwrap();
    search.advance(&mut || true).unwrap().unwrap()
}

fn on_plane(picture: &str) -> World {
    let tree = Tree::from_bitmap(&board(picture), -40, 1000).unwrap();
    World::new(Cells::Plane(tree).into(), &Options::default()).unwrap()
}

fn ship(period: u64, down: i64, right: i64) -> Fate {
    Fate::Spaceship {
        from: 0,
        period,
        down,
        right,
    }
}

#[test]
fn classic_patterns_meet_their_known_ends() {
    let end = |picture| fate(&on_plane(picture), 500);
    assert_eq!(
        end("......O. OO...... .O...OOO"),
        Fate::Extinct { from: 130 }
    );
    assert_eq!(end("OO O."), Fate::Still { from: 1 });
    assert_eq!(end("OOO .O."), Fate::Oscillator { from: 9, period: 2 });
    let pentadecathlon = end("..O....O.. OO.OOOO.OO ..O....O..");
    assert_eq!(
        pentadecathlon,
        Fate::Oscillator {
            from: 0,
            period: 15
        }
    );
    assert_eq!(end(GLIDER), ship(4, 1, 1));
    assert_eq!(end(".O..O O.... O...O OOOO."), ship(4, 0, -2));
    assert_eq!(end(".OO OO. .O."), Fate::Unknown { steps: 500 });
}

#[test]
fn speeds_are_in_lowest_terms() {
    let speed = |period, down, right| ship(period, down, right).speed().unwrap();
    assert_eq!(speed(4, 1, -1), "c/4");
    assert_eq!(speed(4, 0, -2), "c/2");
    assert_eq!(speed(5, 2, 0), "2c/5");
    assert_eq!(speed(6, -1, 2), "(2,1)c/6");
    assert_eq!(speed(1, 0, 2), "2c");
}

#[test]
fn a_glider_is_known_in_a_corner_and_astride_an_edge() {
    let mut setup = conway(Order::Simultaneous);
    let cornered = board(".O... ..O.. OOO.. ..... .....");
    assert_eq!(fate(&world(&cornered, setup), 99), ship(4, 1, 1));
    setup.edges = Edges::Wrap;
    let astride = board(".O...... OO.....O ........ ........ ........ ........ ........ O.......");
    assert_eq!(fate(&world(&astride, setup), 99), ship(4, 1, 1));
}

#[test]
fn a_search_goes_on_where_it_stopped() {
    let world = on_plane("OOO .O.");
    let mut search = Search::new(&world, 99).unwrap();
    let answers = std::iter::repeat_with(|| search.advance(&mut || false).unwrap());
    let (slices, found) = answers.enumerate().find(|(_, end)| end.is_some()).unwrap();
    assert!(slices > 9);
    assert_eq!(found, Some(fate(&world, 99)));
    assert_eq!(world.generation(), 0);
}

#[test]
fn chance_has_no_period() {
    let mut setup = conway(Order::Random);
    setup.rule = "B012345678/S".parse().unwrap();
    assert_eq!(
        fate(&world(&board("O."), setup), 50),
        Fate::Unknown { steps: 50 }
    );
    setup.rule = "B/S".parse().unwrap();
    assert_eq!(
        fate(&world(&board("O."), setup), 50),
        Fate::Extinct { from: 1 }
    );
}

/// The first generation to come again, and after how many steps, by keeping every board.
fn first_return(start: &Bitmap, setup: Setup) -> Option<(u64, u64)> {
    let mut seen = vec![start.clone()];
    while seen.len() <= 200 {
        let next = expected(seen.last().unwrap(), setup, 1);
        if let Some(at) = seen.iter().position(|board| *board == next) {
            return Some((at as u64, (seen.len() - at) as u64));
        }
        seen.push(next);
    }
    None
}

#[test]
fn every_verdict_on_small_soups_holds_under_the_reference() {
    let orders = [
        Order::Simultaneous,
        Order::Zigzag,
        Order::Rows,
        Order::Columns,
    ];
    let rules = ["B3/S23", "B2/S", "B2/S0", "B03/S23", "B36/S125"];
    let mut zigzag_ships = 0;
    for seed in 0..800 {
        let mut setup = conway(orders[seed % 4]);
        setup.rule = rules[seed % 5].parse().unwrap();
        setup.edges = [Edges::Dead, Edges::Dead, Edges::Wrap][seed % 3];
        let start = soup(size(6, 9), 0.15, seed as u64);
        let truth = first_return(&start, setup);
        match fate(&world(&start, setup), 200) {
            Fate::Extinct { from } | Fate::Still { from } if from < 200 => {
                assert_eq!(truth, Some((from, 1)))
            }
            Fate::Oscillator { from, period } => assert_eq!(truth, Some((from, period))),
            Fate::Spaceship {
                from,
                period,
                down,
                right,
            } => {
                let first = expected(&start, setup, from);
                let moved = Bitmap::from_fn(start.size(), |row, col| {
                    let back =
                        |at: usize, by: i64, ring| (at as i64 - by).rem_euclid(ring) as usize;
                    first.get(back(row, down, 6), back(col, right, 9))
                });
                assert_eq!(expected(&first, setup, period), moved.unwrap());
                if setup.order == Order::Zigzag {
                    assert_eq!(right % 2, 0);
                    zigzag_ships += 1;
                }
            }
            _ => assert_eq!(truth, None),
        }
    }
    assert!(zigzag_ships > 0);
}
