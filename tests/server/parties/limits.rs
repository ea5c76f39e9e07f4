//! A whole school year behind one address, and what is refused past that.

use std::collections::HashSet;

use serde_json::json;

use super::{Person, find, knock, meet, settings, start};
use crate::support::Store;

on_both_stores!(the_default_limits_take_a_full_party_that_mistypes);

fn the_default_limits_take_a_full_party_that_mistypes(store: &Store) {
    let server = store.serve(&[]);
    let mut host = Person::host(&server, settings(600, 600));
    for _ in 0..256 {
        assert_eq!(find(&server, &json!("000000"))["why"], "no-such-room");
    }
    assert_eq!(find(&server, &host.party["short_code"])["code"], *host.code());
    let knocks: Vec<_> = (0..256).map(|_| knock(&server, host.code())).collect();
    let mut guests: Vec<_> = knocks.into_iter().map(Person::welcomed).collect();
    let refusal = knock(&server, host.code()).receive();
    assert_eq!(refusal["why"], "party-full");
    assert!(refusal["message"].as_str().unwrap().contains("256"));

    host.order(json!({"do": "start", "number": 1}));
    host.until(|it| it.column("status") == ["playing"; 256]);
    assert_eq!(host.column("character").iter().collect::<HashSet<_>>().len(), 256);
    host.until(|it| it.rounds.as_array().unwrap().len() == 4);
    let seats: Vec<_> = guests.iter_mut().map(|guest| guest.sit_down(&server)).collect();
    assert_eq!(seats.iter().map(|seat| &seat.code).collect::<HashSet<_>>().len(), 128);

    let longest = |person: &Person| person.client.transcript.lines().map(str::len).max().unwrap();
    assert!(guests.iter().all(|guest| longest(guest) < 1000));
    // The window takes no message of more than 64 KiB.
    assert!(longest(&host) < 48 << 10);
}

#[test]
fn only_wrong_short_codes_count_and_the_link_works_past_their_limit() {
    let store = Store::embedded();
    let server = store.serve(&["--max-guesses", "3"]);
    let host = Person::host(&server, settings(600, 60));
    for _ in 0..3 {
        assert_eq!(find(&server, &host.party["short_code"])["code"], *host.code());
        assert_eq!(find(&server, &json!("000000"))["why"], "no-such-room");
    }
    assert_eq!(find(&server, &host.party["short_code"])["why"], "too-many-guesses");
    assert!(server.log().contains("--max-guesses raises the limit"));
    host.invite(&server);
}

#[test]
fn a_guest_gets_back_in_past_the_limit_on_connections() {
    let store = Store::embedded();
    let server = store.serve(&["--max-connections", "3"]);
    let (host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    knock(&server, host.code()).is_thrown_out("too-many-connections");
    a.reconnect(&server, true);
    assert_eq!(a.sit_down(&server).code, b.sit_down(&server).code);
}

#[test]
fn parties_and_their_seats_count_against_the_limit_on_rooms() {
    let store = Store::embedded();
    let server = store.serve(&["--max-rooms", "1"]);
    let host = Person::host(&server, settings(600, 60));
    let create = json!({"type": "create-party", "version": 1, "settings": settings(600, 60)});
    server.greet(create).is_thrown_out("too-many-rooms");
    (0..50).for_each(|_| drop(host.invite(&server)));
    knock(&server, host.code()).is_thrown_out("too-many-rooms");
}

#[test]
fn past_the_limit_on_seats_the_host_and_the_guests_get_back_in_and_finish_their_round() {
    let store = Store::embedded();
    let server = store.serve(&["--max-rooms", "1"]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    pair.play("1 4");
    host.order(json!({"do": "door", "open": false}));
    host.until(|it| it.party["door_open"] == false);
    while knock(&server, host.code()).receive()["why"] != "too-many-rooms" {}
    [&mut host, &mut a, &mut b].into_iter().for_each(|it| it.reconnect(&server, true));
    pair.play("2 5 3");
    // They are given no more rooms for now.
    for guest in [&mut a, &mut b] {
        guest.until(|it| it.mine("status") == "away");
    }
    assert_eq!((a.mine("points"), b.mine("points")), (&json!(2), &json!(0)));
}
