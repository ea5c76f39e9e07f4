//! What a guest meets: rounds, points, waiting, and walking away.

use std::thread;
use std::time::{Duration, Instant};

use serde_json::json;

use super::{meet, settings, start};
use crate::support::{Store, moves};

on_both_stores!(
    three_guests_play_watch_and_score,
    a_round_takes_nothing_that_could_hold_it_up,
    a_guest_who_walks_away_loses_one_round_and_is_paused,
    a_round_that_is_under_way_when_time_is_up_counts,
);

fn three_guests_play_watch_and_score(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b, mut c]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    assert_eq!(pair.x.room["seats"]["o"]["character"], *b.mine("character"));
    assert_eq!(a.party["me"]["round"]["opponent"], *b.mine("character"));
    pair.play("1 4");
    for watcher in [&mut host, &mut c] {
        watcher.until(|it| it.rounds[0]["room"]["round"]["moves"] == "1 4");
    }
    pair.play("2 5 3");
    host.until(|it| it.column("points") == [2, 0, 0]);
    assert_eq!(host.column("place"), [1, 2, 2]);
    for watcher in [&mut host, &mut c] {
        watcher.until(|it| it.rounds[0]["room"]["round"]["moves"] == "1 4 2 5 3");
    }

    // The one who waited is next, with the guest who is nearest in points, and who is owed an opening.
    b.until(|it| it.mine("losses") == 1);
    meet(&server, &mut b, &mut c).play("5 1 9 3 2 8 4 6 7");
    a.until(|it| it.column("points") == [2, 1, 1]);
    let mut latecomer = host.invite(&server);
    assert_eq!(latecomer.mine("place"), 4);
    latecomer.sit_down(&server);
    let log = server.log();
    for secret in [&host.secret, &a.secret, &a.welcome["seat_secret"], host.code()] {
        assert!(!log.contains(secret.as_str().unwrap()));
    }
}

fn a_round_takes_nothing_that_could_hold_it_up(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    let turn = &pair.x.room["clock"]["running"];
    assert_eq!(turn["deadline"].as_u64().unwrap() - turn["since"].as_u64().unwrap(), 20_000);
    assert!(server.join(&pair.x.code).seat.is_null());
    pair.play("5 1");
    assert_eq!(pair.x.room["clock"]["left"], json!({"x": 600_000, "o": 600_000}));
    for has_ended in [false, true] {
        if has_ended {
            pair.order("o", json!({"do": "resign"}));
        }
        for command in ["take-back", "next-round", "accept", "decline", "set-clock"] {
            pair.x.order(json!({"do": command, "variant": "classic", "clock": null}));
            pair.x.is_refused("not-now");
        }
    }
    host.until(|it| it.column("points") == [2, 0]);

    // Two meet again, the other opens, and a reload keeps the seat.
    for guest in [&mut a, &mut b] {
        guest.until(|it| it.column("points") == [2, 0]);
    }
    let first = a.sit_down(&server);
    a.reconnect(&server, true);
    let mut pair = meet(&server, &mut b, &mut a);
    assert_eq!((&pair.o.code, a.mine("points")), (&first.code, &json!(2)));
    pair.order("x", json!({"do": "resign"}));
    host.until(|it| it.column("points") == [4, 0]);
}

fn a_guest_who_walks_away_loses_one_round_and_is_paused(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 1));
    // Neither comes to the room, and it is the first guest's turn.
    host.until(|it| it.column("status") == ["paused", "waiting"]);
    assert_eq!(host.column("points"), [0, 2]);
    a.reconnect(&server, false);
    assert_eq!(a.mine("status"), "paused");
    // The second guest is owed an opening, and does not make it either.
    let mut c = host.invite(&server);
    b.until(|it| it.mine("status") == "paused");
    host.until(|it| it.column("points") == [0, 2, 2]);
    assert_eq!(host.column("losses"), [1, 1, 0]);

    c.order(json!({"do": "pause", "paused": true}));
    c.until(|it| it.mine("status") == "paused");
    a.reconnect(&server, true);
    b.order(json!({"do": "pause", "paused": false}));
    host.until(|it| it.column("status") == ["playing", "playing", "paused"]);
    drop(c);
    host.until(|it| it.column("status")[2] == "away");
}

#[test]
fn a_guest_whose_connection_has_gone_is_not_waited_for_until_their_clock_runs_out() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    pair.play("5 1");
    let left_at = Instant::now();
    drop((pair.x, a));
    // `until` gives up too soon to wait out the whole absence by itself.
    thread::sleep(Duration::from_secs(28));
    host.until(|it| it.column("points") == [0, 2]);
    assert!(left_at.elapsed() >= Duration::from_secs(30));
    pair.o.until(|it| it.room["round"]["timed_out"] == true);
}

fn a_round_that_is_under_way_when_time_is_up_counts(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b]) = start(&[&server], settings(1, 600));
    let mut pair = meet(&server, &mut a, &mut b);
    host.until(|it| it.party["phase"] == "last-rounds");
    pair.play("1 4 2 5 9 6");
    assert_eq!(moves(&pair.x.room), "1 4 2 5 9 6");
    for person in [&mut host, &mut a, &mut b] {
        person.until(|it| it.party["phase"] == "ended");
        assert_eq!(
            (person.column("points"), person.column("place")),
            (vec![json!(0), json!(2)], vec![json!(2), json!(1)])
        );
    }
}
