//! The messages, as they are promised.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::room::{Refusal, Secret, ToClient, ToServer};

fn pinned<T: Serialize + DeserializeOwned>(text: &str) -> T {
    let message = serde_json::from_str(text).unwrap();
    assert_eq!(serde_json::to_string(&message).unwrap(), text);
    message
}

#[test]
fn version_1_of_the_protocol_stays_as_it_is() {
    for text in [
        r#"{"type":"create","version":1,"variant":"vanishing"}"#,
        r#"{"type":"join","version":1,"code":"0123456789abcdef","secret":"abc","watch":true}"#,
        r#"{"type":"order","revision":2,"do":"move","at":"51"}"#,
        r#"{"type":"order","revision":2,"do":"resign"}"#,
        r#"{"type":"order","revision":2,"do":"take-back"}"#,
        r#"{"type":"order","revision":2,"do":"next-round","variant":"ultimate"}"#,
        r#"{"type":"order","revision":2,"do":"accept"}"#,
        r#"{"type":"order","revision":2,"do":"decline"}"#,
        r#"{"type":"leave"}"#,
        r#"{"type":"beat"}"#,
    ] {
        pinned::<ToServer>(text);
    }
    for text in [
        r#"{"type":"welcome","version":1,"code":"0123456789abcdef","seat":"o","secret":"abc"}"#,
        r#"{"type":"refused","why":"not-your-turn","message":"it is not your turn"}"#,
        r#"{"type":"beat"}"#,
        concat!(
            r#"{"type":"room","room":{"revision":14,"#,
            r#""round":{"number":2,"variant":"classic","moves":"o 5 1","resigned":"x","changed":13},"#,
            r#""earlier":{"wins":{"x":1,"o":0},"ties":0},"next":"ultimate","#,
            r#""offer":{"by":"o","of":"next-round"},"#,
            r#""seats":{"x":{"taken":true,"settled":true,"left":false,"acted":13},"#,
            r#""o":{"taken":true,"settled":true,"left":false,"acted":14}}},"#,
            r#""here":{"x":false,"o":true}}"#,
        ),
    ] {
        pinned::<ToClient>(text);
    }
    let reasons = "stale not-your-turn illegal-move not-now no-seat no-such-room version malformed \
        too-large too-fast too-many-rooms too-many-connections too-many-watchers unavailable";
    for why in reasons.split(' ') {
        pinned::<Refusal>(&format!("\"{why}\""));
    }
}

#[test]
fn what_was_added_to_version_1_stays_as_it_is() {
    for text in [
        concat!(
            r#"{"type":"create","version":1,"variant":"classic","#,
            r#""clock":{"seconds":60,"added":1},"character":{"creature":1,"colour":2}}"#,
        ),
        concat!(
            r#"{"type":"join","version":1,"code":"0123456789abcdef","secret":"abc","#,
            r#""watch":false,"only_if_free":true,"character":{"creature":1,"colour":2}}"#,
        ),
        r#"{"type":"order","revision":2,"do":"set-clock","clock":null}"#,
        r#"{"type":"follow","version":1,"rooms":[{"code":"0123456789abcdef","secret":"abc"}]}"#,
        r#"{"type":"unfollow","code":"0123456789abcdef"}"#,
        r#"{"type":"order-in","code":"0123456789abcdef","revision":2,"do":"move","at":"5"}"#,
        r#"{"type":"leave-in","code":"0123456789abcdef"}"#,
        r#"{"type":"character-in","code":"0123456789abcdef","character":{"creature":1,"colour":2}}"#,
    ] {
        pinned::<ToServer>(text);
    }
    for text in [
        r#"{"type":"unfollowed","code":"0123456789abcdef","why":"too-many-followed"}"#,
        r#"{"type":"refused","why":"stale","message":"","code":"0123456789abcdef"}"#,
        concat!(
            r#"{"type":"followed","code":"0123456789abcdef","seat":"x","room":{"revision":4,"#,
            r#""round":{"number":1,"variant":"classic","moves":"5 1","resigned":null,"changed":4},"#,
            r#""earlier":{"wins":{"x":0,"o":0},"ties":0},"next":"classic","offer":null,"#,
            r#""seats":{"x":{"taken":true,"settled":true,"left":false,"acted":3,"#,
            r#""character":{"creature":1,"colour":2}},"#,
            r#""o":{"taken":true,"settled":true,"left":false,"acted":4}},"#,
            r#""clock":{"control":{"seconds":60,"added":1},"left":{"x":60000,"o":60000},"#,
            r#""running":{"side":"x","since":1000,"deadline":61000}}},"#,
            r#""here":{"x":false,"o":true},"now":2000}"#,
        ),
    ] {
        pinned::<ToClient>(text);
    }
}

#[test]
fn what_a_later_server_adds_is_tolerated() {
    let read = |text| serde_json::from_str::<ToClient>(text).unwrap();
    assert_eq!(read(r#"{"type":"weather","wind":3}"#), ToClient::Unknown);
    let refusal = read(r#"{"type":"refused","why":"rain","message":"","until":3}"#);
    assert!(matches!(refusal, ToClient::Refused { why: Refusal::Unknown, .. }));
}

#[test]
fn a_secret_cannot_be_logged() {
    assert_eq!(format!("{:?}", Secret::new([0; 32])), "Secret(..)");
}
