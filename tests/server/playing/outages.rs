//! A server or a store that is down through a player's deadline does not cost them the round.

use std::process::Command;
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::clocks::loser_on_time;
use crate::support::{Pair, Server, Store, moves};

on_both_stores!(a_server_that_was_killed, a_server_that_was_paused, a_store_that_was_restored);

const SECONDS: u16 = 2;

/// X is to move, and their time is passing.
fn under_way(inviters: &Server, friends: &Server) -> Pair {
    let mut pair = Pair::timed(inviters, friends, SECONDS);
    pair.play("5 1");
    pair
}

fn signal(server: &Server, name: &str) {
    let kill = format!("kill -{name} {}", server.process.0.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn let_the_deadline_pass() {
    thread::sleep(Duration::from_secs(u64::from(SECONDS) + 1));
}

/// X's move counts, and the clock still ends the round when O makes none.
#[track_caller]
fn play_on(pair: &mut Pair) {
    pair.x.order(json!({"do": "move", "at": "9"}));
    pair.o.until(|it| loser_on_time(&it.room).is_some());
    assert_eq!((moves(&pair.o.room), loser_on_time(&pair.o.room)), ("5 1 9", Some("o")));
}

fn a_server_that_was_killed(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = under_way(&server, &server);
    drop(server);
    let_the_deadline_pass();
    let server = store.serve(&[]);
    pair.o = server.rejoin(&pair.o);
    // The player to move needs some time to find that the server is back.
    let_the_deadline_pass();
    pair.x = server.rejoin(&pair.x);
    play_on(&mut pair);
}

fn a_server_that_was_paused(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = under_way(&server, &server);
    signal(&server, "STOP");
    let_the_deadline_pass();
    signal(&server, "CONT");
    let before = pair.o.room["clock"].clone();
    pair.o.until(|it| it.room["clock"] != before);
    play_on(&mut pair);
}

fn a_store_that_was_restored(store: &Store) {
    let mut server = store.serve(&[]);
    let mut pair = under_way(&server, &server);
    drop(server);
    let backup = store.back_up();
    server = store.serve(&[]);
    (pair.x, pair.o) = (server.rejoin(&pair.x), server.rejoin(&pair.o));
    pair.order("x", json!({"do": "resign"}));
    // The deadline in the backup is long past when that comes back.
    let_the_deadline_pass();
    let server = store.while_safe(server, &[], || store.go_back_to(&backup)).0;
    (pair.x, pair.o) = (server.rejoin(&pair.x), server.rejoin(&pair.o));
    play_on(&mut pair);
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_was_full() {
    use rlimit::{INFINITY, Resource, prlimit};

    // With that signal ignored, a write past the limit on a file's size fails as on a full disk.
    let (data, mut command) = (tempfile::TempDir::new().unwrap(), Command::new("sh"));
    command.args(["-c", r#"trap '' XFSZ; exec "$0" serve --listen 0 --data "$1""#]);
    let server = Server::start(command.arg(env!("CARGO_BIN_EXE_tic-tac-toe")).arg(data.path()));
    let pid = server.process.0.id().try_into().unwrap();
    let limit_files_to =
        |size| prlimit(pid, Resource::FSIZE, Some((size, INFINITY)), None).unwrap();
    let mut pair = under_way(&server, &server);
    limit_files_to(0);
    pair.x.order(json!({"do": "move", "at": "9"}));
    pair.x.is_thrown_out("unavailable");
    let_the_deadline_pass();

    limit_files_to(INFINITY);
    let before = pair.o.room["clock"].clone();
    pair.o.until(|it| it.room["clock"] != before);
    pair.x = server.rejoin(&pair.x);
    play_on(&mut pair);
}

#[cfg(feature = "nats")]
mod shared {
    use super::*;
    use crate::support::eventually;

    #[test]
    fn nats_that_was_down() {
        let store = Store::nats(1);
        let Store::Nats(cluster) = &store else { unreachable!() };
        let server = store.serve(&[]);
        let [mut waits, mut moves_meanwhile] =
            [(); 2].map(|()| Pair::timed(&server, &server, SECONDS));
        // The clocks start last, so that little of their time passes on a slow machine.
        for at in ["5", "1"] {
            waits.play(at);
            moves_meanwhile.play(at);
        }
        cluster.stop();
        moves_meanwhile.x.order(json!({"do": "move", "at": "9"}));
        let_the_deadline_pass();
        let_the_deadline_pass();
        cluster.start_again();

        // O could not see that move until now, so their turn is given back too.
        moves_meanwhile.o.until(|it| moves(&it.room) == "5 1 9");
        let before = moves_meanwhile.o.room["clock"].clone();
        moves_meanwhile.o.until(|it| it.room["clock"] != before);
        assert_eq!(loser_on_time(&moves_meanwhile.o.room), None);
        let before = waits.o.room["clock"].clone();
        waits.o.until(|it| it.room["clock"] != before);
        play_on(&mut waits);
    }

    #[test]
    fn nats_that_went_back_to_a_round_that_nobody_was_in() {
        let store = Store::nats(1);
        let server = store.serve(&["--metrics", "0"]);
        let mut pair = Pair::timed(&server, &server, 2 * SECONDS);
        pair.play("5 1");
        let earlier = store.back_up();
        pair.order("o", json!({"do": "resign"}));
        pair.x.cut();
        pair.o.cut();
        eventually(|| server.metric("open_rooms") == 0.0);
        let_the_deadline_pass();
        let_the_deadline_pass();
        store.go_back_to(&earlier);
        // A request for the room that had to wait for NATS would show the outage by itself.
        eventually(|| server.get("/health", &[]).status == 200);
        assert_eq!(loser_on_time(&server.rejoin(&pair.x).room), None);
    }

    #[test]
    fn the_players_own_server_that_was_killed_or_stopped_while_another_ran() {
        let store = Store::nats(1);
        let other = store.serve(&[]);
        for name in ["KILL", "TERM"] {
            let own = store.serve(&[]);
            let mut pair = under_way(&own, &other);
            let before = pair.o.room["clock"].clone();
            signal(&own, name);
            pair.o.until(|it| it.room["clock"] != before);
            let_the_deadline_pass();
            pair.x = other.rejoin(&pair.x);
            play_on(&mut pair);
        }
    }
}
