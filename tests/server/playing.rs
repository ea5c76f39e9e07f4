//! Rounds, offers and refusals.

mod clocks;
#[cfg(unix)]
mod outages;

use fastrand::Rng;
use serde_json::json;
use tic_tac_toe::{Mark, Outcome};

use crate::support::{Pair, Store, moves};

on_both_stores!(
    an_evening_of_all_three_games_keeps_its_score,
    a_move_is_taken_back_only_by_agreement,
    resigning_ends_the_round_and_two_offers_at_once_agree,
    a_refused_order_changes_nothing_and_play_goes_on,
    two_tabs_that_move_at_once_make_one_move,
    a_room_that_the_first_release_stored_opens_whole_and_can_be_followed,
);

fn an_evening_of_all_three_games_keeps_its_score(store: &Store) {
    let server = store.serve(&["--max-rate", "10000"]);
    let (mut pair, mut rng) = (Pair::on(&server, "classic"), Rng::with_seed(1));
    let mut outcomes = Vec::new();
    for (number, next, opener) in [(2, "vanishing", "o"), (3, "ultimate", "x"), (4, "classic", "o")]
    {
        while let Some(at) = rng.choice(pair.game().legal_moves()) {
            pair.play(&at.to_string());
        }
        outcomes.extend(pair.game().outcome());
        let room = pair.order("o", json!({"do": "next-round", "variant": next}));
        assert_eq!(room["offer"], json!({"by": "o", "of": "next-round"}));
        let round = &pair.order("x", json!({"do": "accept"}))["round"];
        assert_eq!((&round["number"], &round["variant"]), (&json!(number), &json!(next)));
        assert_eq!(pair.turn().unwrap(), opener);
    }
    let [x, o, ties] = [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Draw]
        .map(|outcome| outcomes.iter().filter(|&&it| it == outcome).count());
    assert_eq!(x + o + ties, 3);
    assert_eq!(pair.x.room["earlier"], json!({"wins": {"x": x, "o": o}, "ties": ties}));
}

fn a_move_is_taken_back_only_by_agreement(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5 1 9");
    pair.order("x", json!({"do": "take-back"}));
    pair.x.order(json!({"do": "accept"}));
    pair.x.is_refused("not-now");
    let room = pair.order("o", json!({"do": "decline"}));
    assert_eq!((moves(room), &room["offer"]), ("5 1 9", &json!(null)));

    pair.order("o", json!({"do": "take-back"}));
    pair.x = server.rejoin(&pair.x);
    assert_eq!(pair.x.room["offer"], json!({"by": "o", "of": "take-back"}));
    assert_eq!(moves(pair.order("x", json!({"do": "accept"}))), "5");
}

fn resigning_ends_the_round_and_two_offers_at_once_agree(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "ultimate");
    pair.play("55 51");
    assert_eq!(pair.order("x", json!({"do": "resign"}))["round"]["resigned"], "x");
    pair.x.order(json!({"do": "move", "at": "11"}));
    pair.x.is_refused("not-your-turn");

    for player in [&pair.x, &pair.o] {
        player.order(json!({"do": "next-round", "variant": "ultimate"}));
    }
    for player in [&mut pair.x, &mut pair.o] {
        player.until(|it| it.room["round"]["number"] == 2);
        assert_eq!(player.room["earlier"]["wins"], json!({"x": 0, "o": 1}));
    }
}

fn a_refused_order_changes_nothing_and_play_goes_on(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let opening = pair.x.order_for(json!({"do": "move", "at": "5"}));
    pair.play("5 1");
    let before = pair.x.room.clone();
    for (mark, at, why) in
        [("o", "2", "not-your-turn"), ("x", "1", "illegal-move"), ("x", "23", "illegal-move")]
    {
        pair.seat(mark).order(json!({"do": "move", "at": at}));
        pair.seat(mark).is_refused(why);
    }
    for stale in [opening, json!({"type": "order", "revision": u64::MAX, "do": "resign"})] {
        pair.x.send(stale);
        pair.x.is_refused("stale");
        assert_eq!(pair.x.receive()["room"], before);
    }
    pair.play("9");
    assert_eq!(moves(&pair.o.room), "5 1 9");
}

fn two_tabs_that_move_at_once_make_one_move(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let mut tab = server.rejoin(&pair.x);
    pair.x.order(json!({"do": "move", "at": "1"}));
    tab.order(json!({"do": "move", "at": "9"}));
    pair.o.until(|it| !moves(&it.room).is_empty());
    let loser = if moves(&pair.o.room) == "1" { &mut tab } else { &mut pair.x };
    loser.is_refused("stale");
    assert_eq!(loser.receive()["room"], pair.o.room);
    assert_eq!(moves(&pair.o.room).len(), 1);
}

fn a_room_that_the_first_release_stored_opens_whole_and_can_be_followed(store: &Store) {
    let room = json!({
        "revision": 14,
        "round": {"number": 2, "variant": "classic", "moves": "o 5 1", "resigned": "x", "changed": 13},
        "earlier": {"wins": {"x": 1, "o": 0}, "ties": 0},
        "next": "ultimate",
        "offer": {"by": "o", "of": "next-round"},
        "seats": {
            "x": {"taken": true, "settled": true, "left": false, "acted": 13},
            "o": {"taken": true, "settled": true, "left": false, "acted": 14}
        }
    });
    let (code, secret) = ("0123456789abcdef", "0".repeat(32));
    let holders = json!({"x": "84e0c0eafaa95a34c293f278ac52e45c", "o": "1".repeat(32)});
    drop(store.serve(&[]));
    let stored = json!({"version": 1, "moved": 1_798_190_000, "holders": holders, "room": room});
    store.write(code, &stored.to_string());

    let server = store.serve(&[]);
    let join = json!({"type": "join", "version": 1, "code": code, "secret": secret});
    let mut x = server.greet(join).welcomed();
    assert_eq!((&x.seat, &x.room), (&json!("x"), &room));
    x.secret = Some(secret);
    let mut follower = server.follow(&[&x]);
    assert_eq!(follower.receive()["room"], room);
    x.order(json!({"do": "accept"}));
    follower.until_followed(|it| it["room"]["earlier"]["wins"] == json!({"x": 1, "o": 1}));
}
