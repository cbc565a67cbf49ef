use crate::{picture, session, step};
use vida::session::Session;
use vida::{Edges, Options, Order, Seed, Settings, Size, World};

fn soup(order: Order, edges: Edges, side: u64) -> Session {
    let options = Options {
        settings: Settings {
            order: Some(order),
            edges: Some(edges),
            seed: Seed::new(7).ok(),
            ..Settings::default()
        },
        size: Size::new(side, side).ok(),
        ..Options::default()
    };
    World::random(0.4, &options).unwrap().into()
}

pub fn go(session: &mut Session, generation: u64) {
    session.seek(generation).unwrap();
    while session.replay(&mut || false).unwrap() > 0 {}
    assert_eq!(session.world().generation(), generation);
}

pub fn in_order(order: Order) -> Settings {
    Settings {
        order: Some(order),
        ..Settings::default()
    }
}

#[test]
fn every_order_and_the_plane_go_back_through_the_same_boards() {
    use Order::*;
    let boards =
        [Simultaneous, Zigzag, Rows, Columns, Random, Async].map(|order| (order, Edges::Wrap));
    for (order, edges) in boards.into_iter().chain([(Simultaneous, Edges::Infinite)]) {
        let mut session = soup(order, edges, 20);
        let mut seen = Vec::new();
        for _ in 0..100 {
            seen.push(session.world().snapshot().unwrap());
            step(&mut session, 1);
            session.checkpoint();
        }
        for generation in (0..100).rev().chain([99, 3, 60]) {
            go(&mut session, generation);
            assert_eq!(
                session.world().snapshot().unwrap(),
                seen[generation as usize]
            );
        }
        assert_eq!(session.reach(), (0, 100));
    }
}

#[test]
fn going_back_past_a_change_of_order_shows_what_was_seen() {
    let mut session = soup(Order::Simultaneous, Edges::Dead, 12);
    let mut seen = Vec::new();
    for generation in 0..6 {
        if generation == 3 {
            session
                .configure(in_order(Order::Zigzag), None, false)
                .unwrap();
        }
        seen.push(picture(&session));
        step(&mut session, 1);
    }
    let mut reloaded = Session::unpack(&session.pack().unwrap()).unwrap();
    assert_eq!(reloaded.reach(), (3, 6));
    go(&mut reloaded, 4);
    assert_eq!(picture(&reloaded), seen[4]);
    for generation in [5, 4, 3, 2, 0, 5, 1] {
        go(&mut session, generation);
        assert_eq!(picture(&session), seen[generation as usize]);
        assert_eq!(session.world().setup().order, Order::Zigzag);
    }
    step(&mut session, 1);
    assert_ne!(picture(&session), seen[2]);
    assert_eq!(session.reach(), (0, 2));
}

#[test]
fn checkpoints_thin_out_and_keep_the_last_steps_cheap() {
    let mut session = soup(Order::Zigzag, Edges::Wrap, 64);
    for _ in 0..1000 {
        step(&mut session, 10);
        session.checkpoint();
    }
    assert!(session.remembered_bytes() <= 64 * (64 * 64 / 8));
    assert!(session.seek(9_999).unwrap() < 20);
    assert!(session.seek(5_000).unwrap() < 2_000);
}

#[test]
fn a_replay_leaves_the_board_alone_until_it_arrives_and_an_edit_ends_it() {
    let mut session = soup(Order::Random, Edges::Wrap, 200);
    step(&mut session, 5);
    assert_eq!(session.seek(4), Ok(4));
    assert_eq!(session.replay(&mut || false), Ok(3));
    assert_eq!(
        (session.world().generation(), session.destination()),
        (5, 4)
    );
    session.begin_stroke(0, 0).unwrap();
    assert_eq!(session.replay(&mut || true), Ok(0));
    assert_eq!(session.world().generation(), 5);
}

#[test]
fn a_generation_before_the_last_edit_is_refused() {
    let mut session = session(".O. .O. .O.");
    step(&mut session, 5);
    session.begin_stroke(0, 0).unwrap();
    step(&mut session, 1);
    assert!(session.seek(4).is_err());
    assert_eq!(session.world().generation(), 6);
}
