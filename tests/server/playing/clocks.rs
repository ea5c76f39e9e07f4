//! Rounds on a clock. The clocks here are a few seconds long, so that they can run out.

use serde_json::{Value, json};

use crate::support::{Client, Pair, Server, Store, moves};

on_both_stores!(
    the_clock_starts_once_both_have_moved_and_a_reload_changes_nothing,
    time_runs_out_with_only_the_waiting_player_there_and_a_rematch_starts_afresh,
    time_runs_out_with_only_a_follower_there_or_nobody,
    a_client_of_the_first_release_gets_the_result_of_a_loss_on_time,
    the_inviter_chooses_the_clock_until_a_guest_is_seated,
);

/// The player of a round that has ended on time.
pub fn loser_on_time(room: &Value) -> Option<&str> {
    room["round"]["resigned"].as_str().filter(|_| room["round"]["timed_out"] == true)
}

fn create(server: &Server, clock: Value) -> Client {
    server.greet(json!({"type": "create", "version": 1, "variant": "classic", "clock": clock}))
}

fn the_clock_starts_once_both_have_moved_and_a_reload_changes_nothing(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::timed(&server, &server, 600);
    let full = json!({"x": 600_000, "o": 600_000});
    let control = json!({"seconds": 600, "added": 1});
    pair.play("5");
    assert_eq!(pair.o.room["clock"], json!({"control": control, "left": full, "running": null}));
    pair.play("1");
    let turn = pair.o.room["clock"]["running"].clone();
    let [since, deadline] = ["since", "deadline"].map(|it| turn[it].as_u64().unwrap());
    assert_eq!((&turn["side"], deadline - since), (&json!("x"), 600_000));

    std::thread::sleep(std::time::Duration::from_millis(400));
    pair.x = server.rejoin(&pair.x);
    assert!(pair.x.now.unwrap() >= since + 400, "each message tells the time anew");
    pair.play("9");
    let clock = &pair.o.room["clock"];
    assert_eq!((&clock["running"]["side"], &clock["left"]["o"]), (&json!("o"), &full["o"]));
    // A busy machine counts as an outage, which gives the turn back. The room's own tests are exact.
    assert!((540_000..=601_000).contains(&clock["left"]["x"].as_u64().unwrap()), "{clock}");
}

fn time_runs_out_with_only_the_waiting_player_there_and_a_rematch_starts_afresh(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::timed(&server, &server, 1);
    pair.play("5 1");
    let late = pair.x.order_for(json!({"do": "move", "at": "9"}));
    pair.x.cut();
    pair.o.until(|it| loser_on_time(&it.room) == Some("x"));
    assert_eq!(pair.o.room["clock"]["left"], json!({"x": 0, "o": 1000}));

    pair.x = server.rejoin(&pair.x);
    pair.x.send(late);
    pair.x.is_refused("stale");
    pair.order("x", json!({"do": "next-round", "variant": "classic"}));
    let room = pair.order("o", json!({"do": "accept"}));
    assert_eq!((loser_on_time(room), &room["earlier"]["wins"]), (None, &json!({"x": 0, "o": 1})));
    assert_eq!(room["clock"]["left"], json!({"x": 1000, "o": 1000}));
    assert!(room["clock"]["running"].is_null());
}

fn time_runs_out_with_only_a_follower_there_or_nobody(store: &Store) {
    let server = store.serve(&[]);
    let [deserted, followed] = [(); 2].map(|()| {
        let mut pair = Pair::timed(&server, &server, 1);
        pair.play("5 1");
        pair.x.cut();
        pair.o.cut();
        pair
    });
    let mut follower = server.follow(&[&followed.o]);
    follower.until_followed(|it| loser_on_time(&it["room"]) == Some("x"));
    let mut back = server.rejoin(&deserted.x);
    back.until(|it| loser_on_time(&it.room) == Some("x"));
}

/// The messages are that release's, byte for byte, and only its fields are read.
fn a_client_of_the_first_release_gets_the_result_of_a_loss_on_time(store: &Store) {
    let server = store.serve(&[]);
    let (clock, character) =
        (json!({"seconds": 1, "added": 0}), json!({"creature": 1, "colour": 2}));
    let create = json!({
        "type": "create", "version": 1, "variant": "classic", "clock": clock, "character": character
    });
    let mut new = server.greet(create).welcomed();
    let (code, old) = (new.code.clone(), server.connect());
    let join =
        format!(r#"{{"type":"join","version":1,"code":"{code}","secret":null,"watch":false}}"#);
    old.send_frame(join.into());
    let mut old = old.welcomed();
    new.order(json!({"do": "move", "at": "5"}));
    old.until(|it| moves(&it.room) == "5");
    old.send_frame(r#"{"type":"order","revision":3,"do":"move","at":"1"}"#.into());
    old.until(|it| !it.room["round"]["resigned"].is_null());
    assert_eq!((moves(&old.room), &old.room["round"]["resigned"]), ("5 1", &json!("x")));
    assert_eq!((&old.room["revision"], &old.room["round"]["changed"]), (&json!(5), &json!(5)));

    old.send_frame(r#"{"type":"order","revision":5,"do":"next-round","variant":"classic"}"#.into());
    new.until(|it| it.room["offer"]["of"] == "next-round");
    new.order(json!({"do": "accept"}));
    old.until(|it| it.room["earlier"]["wins"] == json!({"x": 0, "o": 1}));
}

fn the_inviter_chooses_the_clock_until_a_guest_is_seated(store: &Store) {
    let server = store.serve(&[]);
    for (seconds, added) in [(0, 0), (3601, 0), (60, 61), (-1, 0)] {
        create(&server, json!({"seconds": seconds, "added": added})).is_thrown_out("malformed");
    }
    let mut x = create(&server, json!({"seconds": 60, "added": 1})).welcomed();
    x.order(json!({"do": "set-clock", "clock": {"seconds": 0, "added": 0}}));
    x.is_refused("not-now");
    x.order(json!({"do": "set-clock", "clock": null}));
    x.until(|it| it.room["clock"].is_null());
    let control = json!({"seconds": 180, "added": 2});
    x.order(json!({"do": "set-clock", "clock": control}));
    x.until(|it| it.room["clock"]["control"] == control);

    assert_eq!(server.join(&x.code).room["clock"]["control"], control);
    x.order(json!({"do": "set-clock", "clock": null}));
    x.is_refused("not-now");
}

#[cfg(feature = "nats")]
#[test]
fn a_round_ends_on_time_once_across_servers() {
    let store = Store::nats(1);
    let servers = [store.serve(&[]), store.serve(&[])];
    for mover_stays in [true, false] {
        let mut pair = Pair::timed(&servers[0], &servers[1], 1);
        pair.play("5 1");
        let mut follower = servers[0].follow(&[&pair.o]);
        if !mover_stays {
            pair.x.cut();
        }
        pair.o.until(|it| loser_on_time(&it.room) == Some("x"));
        follower.until_followed(|it| it["room"] == pair.o.room);
        assert_eq!(servers[0].rejoin(&pair.x).room["revision"], 5);
    }
}
