//! NATS goes down in mid-party, or comes back with less than it had.

use serde_json::json;

use super::{Person, find, meet, settings, start};
use crate::support::{Store, eventually, moves};

#[test]
fn a_party_goes_on_when_nats_is_back() {
    let store = Store::nats(1);
    let Store::Nats(cluster) = &store else { unreachable!() };
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    pair.play("1 4 2 5");
    cluster.stop();
    pair.x.order(json!({"do": "move", "at": "3"}));
    host.order(json!({"do": "door", "open": false}));
    eventually(|| server.get("/health", &[]).status == 503);
    cluster.start_again();

    host.until(|it| it.column("points") == [2, 0] && it.party["door_open"] == false);
    for guest in [&mut a, &mut b] {
        guest.until(|it| it.column("points") == [2, 0]);
    }
    meet(&server, &mut b, &mut a).play("5 1 9 3 2 8 4 6 7");
    host.until(|it| it.column("points") == [3, 1]);
}

#[test]
fn a_party_goes_back_in_time_with_its_store_and_counts_no_round_twice() {
    let store = Store::nats(1);
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut first = meet(&server, &mut a, &mut b);
    first.play("1 4 2 5");
    let earlier = store.back_up();
    first.play("3");
    for person in [&mut host, &mut a, &mut b] {
        person.until(|it| it.column("points") == [2, 0]);
    }
    let mut second = meet(&server, &mut b, &mut a);
    second.play("5 1");
    let mut latecomer = host.invite(&server);
    store.go_back_to(&earlier);

    // Nobody asks the party anything: the loss of a room is what tells it.
    second.x.order(json!({"do": "move", "at": "9"}));
    second.x.is_thrown_out("no-such-room");
    for person in [&mut host, &mut a, &mut b] {
        person.until(|it| it.column("points") == [0, 0]);
    }
    server.knock(&second.x.code).is_thrown_out("no-such-room");
    latecomer.is_refused("unavailable");
    let mut again = meet(&server, &mut a, &mut b);
    assert_eq!((&again.x.code, moves(&again.x.room)), (&first.x.code, "1 4 2 5"));
    again.play("3");
    host.until(|it| it.column("points") == [2, 0]);
    assert_eq!(find(&server, &host.party["short_code"])["code"], *host.code());
    assert_eq!(Person::welcomed(latecomer.knock_again(&server, false)).party["guests"], 3);
}
