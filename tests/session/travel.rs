use crate::{picture, session, step};

#[test]
fn a_past_generation_is_replayed_from_the_start() {
    let mut session = session(".O. .O. .O.");
    let start = picture(&session);
    step(&mut session, 5);
    assert_eq!(session.head_for(7).unwrap(), 2);
    assert_ne!(picture(&session), start);
    assert_eq!(session.head_for(3).unwrap(), 3);
    assert_eq!(picture(&session), start);
}

#[test]
fn a_generation_before_the_last_edit_is_refused() {
    let mut session = session(".O. .O. .O.");
    step(&mut session, 5);
    session.begin_stroke(0, 0).unwrap();
    step(&mut session, 1);
    assert!(session.head_for(4).is_err());
    assert_eq!(session.world().generation(), 6);
}
