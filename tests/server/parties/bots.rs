//! The `bot` command as a guest, while servers are killed.

use serde_json::{Value, json};
use tic_tac_toe::{Game, Mark, Outcome, Variant};

use super::{Person, settings};
use crate::bots::{bot, finish};
use crate::support::{Store, backups, free_port, is_thorough};

on_both_stores!(through_kills_the_points_are_those_of_the_rooms);

fn through_kills_the_points_are_those_of_the_rooms(store: &Store) {
    const BOTS: usize = 7;
    let count = if matches!(store, Store::Embedded(_)) { 1 } else { 2 };
    let ports: Vec<_> = (0..count).map(|_| free_port().to_string()).collect();
    let serve = |index: usize| store.serve(&["--listen", &ports[index % count]]);
    let mut servers: Vec<_> = (0..count).map(serve).collect();
    let mut host = Person::host(&servers[0], settings(if is_thorough() { 120 } else { 12 }, 60));
    let bots = [0, 1, 2, 3, 4, 5, 6].map(|index: usize| {
        let code = if index == 0 { &host.party["short_code"] } else { host.code() };
        let link =
            format!("http://{}/#party/{}", servers[index % count].address, code.as_str().unwrap());
        bot(&["--rounds", "1000", &(index + 1).to_string(), &link])
    });
    host.until(|it| it.column("status") == ["waiting"; BOTS]);
    host.order(json!({"do": "start", "number": 1}));

    let total = |it: &Person| it.column("points").iter().filter_map(Value::as_u64).sum::<u64>();
    let is_over = |it: &Person| it.party["phase"] == "ended";
    for kill in 0.. {
        // Just as a round has been scored, or just as rounds begin.
        let before = total(&host);
        host.until(|it| is_over(it) || total(it) > before);
        let is_playing = |it: &Person| it.column("status").contains(&json!("playing"));
        host.until(|it| is_over(it) || kill % 4 < 2 || is_playing(it));
        if is_over(&host) {
            assert!(kill > 0);
            break;
        }
        drop(servers.remove(0));
        servers.push(serve(kill));
        host.reconnect(&servers[0], false);
    }
    for bot in bots {
        let (status, out, err) = finish(bot);
        assert_eq!(status, Some(0), "{err}");
        assert!(
            out.starts_with("Round 1: ")
                && out.contains("The party has ended")
                && !out.contains("on time"),
            "{out}"
        );
    }

    let (characters, mut points) = (host.column("character"), [0; BOTS]);
    for (_, text) in backups::all_rooms(store).iter().filter(|(key, _)| !key.contains('-')) {
        let room = &serde_json::from_str::<Value>(text).unwrap()["room"];
        let moves = room["round"]["moves"].as_str().unwrap();
        let outcome = Game::parse(Variant::Classic, moves).unwrap().outcome().unwrap();
        for (name, mark) in [("x", Mark::X), ("o", Mark::O)] {
            let guest =
                characters.iter().position(|it| *it == room["seats"][name]["character"]).unwrap();
            points[guest] += match outcome {
                Outcome::Won(winner) => 2 * u64::from(winner == mark),
                Outcome::Draw => 1,
            };
        }
    }
    assert_eq!(host.column("points"), points);
}

#[test]
fn a_bot_says_why_it_cannot_join() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut host = Person::host(&server, settings(600, 60));
    host.order(json!({"do": "door", "open": false}));
    host.until(|it| it.party["door_open"] == false);
    for (code, status, cause) in [
        (host.code().as_str().unwrap(), 1, "door is closed"),
        ("000-000", 1, "no such party"),
        ("12345", 2, "6 letters and digits"),
    ] {
        let (found, _, err) = finish(bot(&["easy", &format!("{}#party/{code}", server.address)]));
        assert!(found == Some(status) && err.contains(cause), "{err}");
    }
}

#[cfg(feature = "nats")]
#[test]
fn a_bot_stays_in_a_party_whose_store_has_lost_its_round() {
    let store = Store::nats(1);
    let server = store.serve(&[]);
    let mut host = Person::host(&server, settings(600, 600));
    host.order(json!({"do": "play", "playing": true}));
    host.until(|it| it.party["guests"] == 1);
    let link = format!("{}#party/{}", server.address, host.code().as_str().unwrap());
    let bot = bot(&["--rounds", "1", "easy", &link]);
    host.until(|it| it.column("status") == ["waiting"; 2]);
    let in_the_lobby = store.back_up();
    let start = |host: &mut Person| {
        host.order(json!({"do": "start", "number": 1}));
        let mut seat = host.sit_down(&server);
        seat.until(|it| it.here["o"] == true);
        seat
    };
    let lost = start(&mut host);
    store.go_back_to(&in_the_lobby);
    lost.order(json!({"do": "move", "at": "5"}));
    host.until(|it| it.party["phase"] == "lobby");

    let seat = start(&mut host);
    seat.order(json!({"do": "resign"}));
    let (status, out, err) = finish(bot);
    assert!(status == Some(0) && out.contains("won as O"), "{out}{err}");
}
