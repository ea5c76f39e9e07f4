//! Who gets a seat, keeps it and loses it.

mod following;

use serde_json::json;

use crate::support::{Pair, Store, eventually, moves};

on_both_stores!(
    the_inviter_keeps_their_seat_while_away_and_in_two_tabs,
    a_player_who_was_cut_off_comes_back_to_the_same_seat_and_the_new_move,
    a_third_person_watches_and_cannot_move,
    a_holder_who_is_away_and_has_not_moved_loses_the_seat,
    of_many_visitors_at_once_one_is_seated,
    a_player_who_leaves_is_missed_and_can_return,
    a_player_who_lost_the_seat_takes_it_back_only_on_purpose,
    a_holder_gets_in_past_the_limit_on_connections_and_others_are_told_the_cause,
);

fn the_inviter_keeps_their_seat_while_away_and_in_two_tabs(store: &Store) {
    let server = store.serve(&[]);
    let inviter = server.create("classic");
    let tab = server.rejoin(&inviter);
    assert!(tab.seat == "x" && tab.room["seats"]["o"]["taken"] == false);
    assert!(tab.transcript.contains(r#""secret":null"#), "a secret is sent only once");
    inviter.cut();
    let mut friend = server.join(&inviter.code);
    assert!(friend.seat == "o" && friend.here["x"] == true);
    tab.cut();
    friend.until(|it| it.here["x"] == false);
    assert!(server.join(&inviter.code).seat.is_null());
    assert_eq!(server.rejoin(&inviter).seat, "x");
}

fn a_player_who_was_cut_off_comes_back_to_the_same_seat_and_the_new_move(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5");
    pair.x.cut();
    pair.o.until(|it| it.here["x"] == false);
    pair.o.order(json!({"do": "move", "at": "1"}));
    pair.o.until(|it| moves(&it.room) == "5 1");
    pair.x = server.rejoin(&pair.x);
    assert_eq!(moves(&pair.x.room), "5 1");

    pair.o.cut();
    pair.x.until(|it| it.here["o"] == false);
    assert!(server.join(&pair.x.code).seat.is_null(), "O has moved, so the seat is theirs");
    pair.o = server.rejoin(&pair.o);
    pair.x.until(|it| it.here["o"] == true);
    pair.play("9 2");
}

fn a_third_person_watches_and_cannot_move(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let (code, of_another_room) = (&pair.x.code, server.create("classic").secret.take());
    let join = json!({"type": "join", "version": 1, "code": code, "secret": of_another_room});
    let mut watcher = server.greet(join).welcomed();
    assert!(watcher.seat.is_null() && watcher.secret.is_none());
    watcher.order(json!({"do": "move", "at": "1"}));
    watcher.is_refused("no-seat");
    pair.play("5");
    watcher.until(|it| moves(&it.room) == "5");
    watcher.send(json!({"type": "leave"}));
    assert_eq!(watcher.told()["code"], 1000);
    assert_eq!(server.rejoin(&pair.x).room, pair.x.room);
}

fn a_holder_who_is_away_and_has_not_moved_loses_the_seat(store: &Store) {
    let server = store.serve(&[]);
    let Pair { mut x, o: preview } = Pair::on(&server, "classic");
    preview.cut();
    x.until(|it| it.here["o"] == false);
    let watching = json!({"type": "join", "version": 1, "code": x.code, "watch": true});
    assert!(server.greet(watching).welcomed().seat.is_null());

    let friend = server.join(&x.code);
    assert!(friend.seat == "o" && friend.secret != preview.secret);
    let mut preview = server.rejoin(&preview);
    assert!(preview.seat.is_null());
    preview.order(json!({"do": "next-round", "variant": "ultimate"}));
    preview.is_refused("no-seat");
}

fn of_many_visitors_at_once_one_is_seated(store: &Store) {
    let server = store.serve(&[]);
    let inviter = server.create("classic");
    let visitors: Vec<_> = (0..10).map(|_| server.connect()).collect();
    for visitor in &visitors {
        visitor.send(json!({"type": "join", "version": 1, "code": inviter.code}));
    }
    let visitors: Vec<_> = visitors.into_iter().map(|it| it.welcomed()).collect();
    assert_eq!(visitors.iter().filter(|it| it.seat == "o").count(), 1);
    assert_eq!(server.rejoin(&inviter).room["revision"], 2);
}

fn a_player_who_leaves_is_missed_and_can_return(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5 1");
    pair.o.send(json!({"type": "leave"}));
    assert_eq!(pair.o.told(), json!({"type": "closed", "code": 1000}));
    pair.x.until(|it| it.room["seats"]["o"]["left"] == true && it.here["o"] == false);
    pair.o = server.rejoin(&pair.o);
    pair.x.until(|it| it.room["seats"]["o"]["left"] == false && it.here["o"] == true);
    pair.play("9 2");
}

fn a_player_who_lost_the_seat_takes_it_back_only_on_purpose(store: &Store) {
    let server = store.serve(&[]);
    let mut x = server.create("classic");
    let join = json!({"type": "join", "version": 1, "code": x.code, "only_if_free": true});
    let first = server.greet(join.clone()).welcomed();
    assert_eq!(first.seat, "o");
    x.until(|it| it.here["o"] == true);
    first.cut();
    x.until(|it| it.here["o"] == false);
    assert!(server.greet(join).welcomed().seat.is_null());
    assert_eq!(server.join(&x.code).seat, "o");
}

fn a_holder_gets_in_past_the_limit_on_connections_and_others_are_told_the_cause(store: &Store) {
    let server = store.serve(&["--max-connections", "2"]);
    let mut pair = Pair::on(&server, "classic");
    let join =
        |secret| json!({"type": "join", "version": 1, "code": pair.x.code, "secret": secret});
    let (holder, stranger) = (join(pair.x.secret.clone()), join(Some("wrong".into())));
    for first in [stranger, json!({"type": "create", "version": 1, "variant": "classic"})] {
        server.greet(first).is_thrown_out("too-many-connections");
    }
    let window = crate::support::Window::joining(&server.address, &pair.x.code);
    assert_eq!(window.next_event(), tic_tac_toe::for_tests::ClientEvent::Crowded);
    drop(window);

    // One seat cannot take the place of all the others.
    let tabs = [(); 4].map(|()| server.rejoin(&pair.x));
    server.greet(holder.clone()).is_thrown_out("too-many-connections");
    let reloaded = server.rejoin(&pair.o);
    let _first_tab = std::mem::replace(&mut pair.o, reloaded);
    pair.play("5 1");
    drop(tabs);
    eventually(|| server.greet(holder.clone()).receive()["type"] == "welcome");
}
