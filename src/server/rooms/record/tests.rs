use super::*;
use crate::room::Secret;
use crate::rules::Variant;

#[test]
fn version_1_is_read_and_written_as_it_always_was() {
    let pinned = concat!(
        r#"{"version":1,"moved":1798190000,"#,
        r#""holders":{"x":"84e0c0eafaa95a34c293f278ac52e45c","o":null},"#,
        r#""room":{"revision":1,"#,
        r#""round":{"number":1,"variant":"classic","moves":"","resigned":null,"changed":1},"#,
        r#""earlier":{"wins":{"x":0,"o":0},"ties":0},"next":"classic","offer":null,"#,
        r#""seats":{"x":{"taken":true,"settled":true,"left":false,"acted":0},"#,
        r#""o":{"taken":false,"settled":false,"left":false,"acted":0}}}}"#,
    );
    let new = Record::new(Room::new(Variant::Classic), Fingerprint::of(&Secret::new([0; 32])));
    let record = Record { moved: 1_798_190_000, ..new };
    assert_eq!(serde_json::to_string(&record).unwrap(), pinned);
    assert!(Record::read(pinned.as_bytes()) == Ok(record));
}
