//! What a client says when it connects again, and when it gives up.

use super::*;
use crate::room::{ClientEvent, Connects, Reaction};

#[test]
fn a_host_comes_back_to_the_same_party_without_saying_that_a_person_is_back() {
    let mut client = Client::hosting(Settings::new(Variant::Classic));
    let create = r#"{"type":"create-party","version":1,"settings":{"variant":"classic","seconds":600,"clock":{"seconds":60,"added":1}}}"#;
    assert_eq!(client.first_messages(), [create]);
    for secret in [r#""s""#, "null"] {
        let welcome = format!(
            r#"{{"type":"party-welcome","version":1,"code":"7k2m9x4qhw0c5t8b","host":true,"secret":{secret},"seat_secret":"t"}}"#
        );
        let Reaction::Report(Event::Welcome { secret, .. }) = client.on_message(&welcome) else {
            panic!("no welcome")
        };
        assert_eq!(secret.as_bytes(), b"s");
        let join = r#"{"type":"join-party","version":1,"code":"7k2m9x4qhw0c5t8b","secret":"s","back":false}"#;
        assert_eq!(client.first_messages(), [join]);
    }
    assert_eq!(client.on_message(r#"{"type":"later"}"#), Reaction::Nothing);
    assert!(matches!(client.on_close(None), (Some(Event::Offline(ClientEvent::Lost)), Some(_))));
}

#[test]
fn a_refusal_that_would_come_again_ends_the_client() {
    for (why, end) in [
        ("no-such-room", Some(End::Gone)),
        ("door-closed", Some(End::DoorClosed)),
        ("party-full", Some(End::Full)),
        ("removed", Some(End::Removed)),
        ("too-many-guesses", Some(End::TooManyGuesses)),
        ("malformed", Some(End::OtherVersion)),
        ("unavailable", None),
        ("too-many-connections", None),
    ] {
        let mut client = Client::finding(ShortCode::new([0; 6]));
        let reaction = client.on_message(&format!(r#"{{"type":"refused","why":"{why}"}}"#));
        assert_eq!(
            reaction,
            end.map_or(Reaction::Nothing, |it| Reaction::Report(Event::Ended(it)))
        );
        assert_eq!(client.on_close(None).1.is_none(), end.is_some(), "{why}");
    }
}
