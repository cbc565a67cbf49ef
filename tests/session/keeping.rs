use crate::{picture, session, step};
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
