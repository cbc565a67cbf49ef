use crate::{picture, session, step};
use base64::{Engine, engine::general_purpose::STANDARD};
use vida::session::Session;

#[test]
fn a_packed_session_keeps_the_world_and_the_start() {
    let mut original = session(".O. .O. .O.");
    step(&mut original, 3);
    let mut copy = Session::unpack(&original.pack().unwrap()).unwrap();
    assert_eq!(copy.world().snapshot(), original.world().snapshot());
    copy.reset().unwrap();
    assert_eq!(picture(&copy), ".O. .O. .O.");
}

#[test]
fn damaged_bytes_are_refused() {
    let bytes = session(".O. .O. .O.").pack().unwrap();
    for length in 0..bytes.len() {
        assert!(Session::unpack(&bytes[..length]).is_err());
    }
}

/// A blinker that took one step at once, and then one in zig-zag order.
const VERSION_1: &str = "AR0AAACJdmlkYQEAAAgMAQAAv8ADAgAAAAADAwACKocuvh4AAACJdmlkYQEAAAgMAAAAv8ADAAAAAAADAwICAjL8EE4gAAAAiXZpZGEBAAAIDAEAAL/AAwEAAAAAAwMAAAcAACcVV7o=";

#[test]
fn a_version_1_session_with_a_change_of_order_opens_for_ever() {
    let mut session = Session::unpack(&STANDARD.decode(VERSION_1).unwrap()).unwrap();
    assert_eq!(picture(&session), "... ... ...");
    assert_eq!(session.world().setup().order, vida::Order::Zigzag);
    crate::travel::go(&mut session, 1);
    assert_eq!(picture(&session), "... OOO ...");
    session.reset().unwrap();
    assert_eq!(picture(&session), ".O. .O. .O.");
}
