//! What the host can do, and a guest cannot.

use serde_json::{Value, json};

use super::{Person, find, knock, meet, settings, start};
use crate::support::Store;

on_both_stores!(
    the_host_sets_it_up_plays_ends_it_and_starts_again,
    the_door_and_the_short_code,
    a_guest_who_is_removed_loses_their_round_and_stays_out,
);

fn the_host_sets_it_up_plays_ends_it_and_starts_again(store: &Store) {
    let server = store.serve(&[]);
    let mut host = Person::host(&server, settings(600, 60));
    let mut guest = host.invite(&server);
    let chosen =
        json!({"variant": "vanishing", "seconds": 300, "clock": {"seconds": 180, "added": 2}});
    for order in [
        json!({"do": "start", "number": 1}),
        json!({"do": "end", "number": 1}),
        json!({"do": "set", "settings": settings(0, 60)}),
        json!({"do": "set", "settings": settings(600, 0)}),
    ] {
        host.order(order);
        host.is_refused("not-now");
    }
    assert!(host.party["me"].is_null());
    for playing in [true, false, true, true] {
        host.order(json!({"do": "play", "playing": playing}));
        host.until(|it| it.party["me"].is_null() != playing);
    }
    host.order(json!({"do": "set", "settings": chosen}));
    host.order(json!({"do": "start", "number": 1}));
    let mut pair = meet(&server, &mut guest, &mut host);
    assert_eq!(pair.x.room["round"]["variant"], "vanishing");
    assert_eq!(pair.x.room["clock"]["control"], chosen["clock"]);
    pair.order("x", json!({"do": "resign"}));
    for person in [&mut host, &mut guest] {
        person.until(|it| it.column("points") == [0, 2]);
    }

    let mut pair = meet(&server, &mut host, &mut guest);
    pair.play("1 4 2 5");
    host.order(json!({"do": "end", "number": 1}));
    for player in [&mut pair.x, &mut pair.o] {
        player.until(|it| it.room["clock"].is_null());
    }
    pair.play("3");
    host.reconnect(&server, true);
    assert_eq!(host.party["phase"], "ended");
    assert_eq!(host.column("points"), [0, 2]);

    let characters = host.column("character");
    host.order(json!({"do": "again", "number": 1}));
    host.order(json!({"do": "start", "number": 1}));
    host.is_refused("not-now");
    host.order(json!({"do": "start", "number": 2}));
    host.until(|it| it.party["number"] == 2 && it.column("status") == ["playing"; 2]);
    assert_eq!(host.column("points"), [0, 0]);
    assert_eq!(host.column("character"), characters);
}

#[test]
fn a_host_who_has_stopped_playing_is_not_brought_back_by_a_reload() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let (mut host, _guests) = start::<2>(&[&server], settings(600, 600));
    for (playing, status) in [(true, "waiting"), (false, "paused")] {
        host.order(json!({"do": "play", "playing": playing}));
        host.until(|it| it.mine("status") == status);
    }
    host.reconnect(&server, true);
    assert_eq!(host.mine("status"), "paused");
}

#[test]
fn only_the_hosts_secret_gives_the_hosts_orders() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let host = Person::host(&server, settings(600, 60));
    // The secret of the host's seats may be in a link.
    let (code, secret) = (host.code(), &host.welcome["seat_secret"]);
    let join = json!({"type": "join-party", "version": 1, "code": code, "secret": secret});
    for mut guest in [host.invite(&server), Person::welcomed(server.greet(join))] {
        assert_eq!(
            (&guest.welcome["host"], &guest.party["short_code"]),
            (&json!(false), &Value::Null)
        );
        for order in ["set", "play", "remove", "door", "start", "end", "again"] {
            let settings = settings(60, 60);
            guest.order(json!({"do": order, "settings": settings, "playing": true, "guest": 0, "open": false, "number": 1}));
            guest.is_refused("not-host");
        }
        guest.order(json!({"do": "win"}));
        guest.is_refused("malformed");
    }
    let create = json!({"type": "create-party", "version": 1, "settings": settings(9000, 60)});
    server.greet(create).is_thrown_out("malformed");
    server.knock(code.as_str().unwrap()).is_thrown_out("no-such-room");
    knock(&server, &json!(server.create("classic").code)).is_thrown_out("no-such-room");
}

fn the_door_and_the_short_code(store: &Store) {
    let server = store.serve(&[]);
    let mut host = Person::host(&server, settings(600, 60));
    let mut guest = host.invite(&server);
    let short_code = host.party["short_code"].clone();
    let typed = json!(format!(" {} ", short_code.as_str().unwrap().to_uppercase()));
    assert_eq!(find(&server, &typed), json!({"type": "party-found", "code": host.code()}));

    host.order(json!({"do": "door", "open": false}));
    host.until(|it| it.party["short_code"].is_null());
    assert_eq!(find(&server, &short_code)["why"], "door-closed");
    knock(&server, host.code()).is_thrown_out("door-closed");
    guest.reconnect(&server, true);

    host.order(json!({"do": "door", "open": true}));
    host.until(|it| it.party["short_code"] == short_code);
    assert_eq!(find(&server, &short_code)["code"], *host.code());
    assert_eq!(host.invite(&server).party["guests"], 2);
}

fn a_guest_who_is_removed_loses_their_round_and_stays_out(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    host.order(json!({"do": "remove", "guest": a.mine("id")}));
    a.is_refused("removed");
    pair.o.until(|it| it.room["round"]["resigned"] == "x");
    host.until(|it| it.column("points") == [2]);
    a.knock_again(&server, true).is_thrown_out("removed");
}
