//! Connections that are silent, slow or deaf.

use std::{
    io::{ErrorKind, Read, Write},
    net::TcpStream,
    thread,
    time::{Duration, Instant},
};

use serde_json::json;

use crate::support::{PATIENCE, Pair, Store, moves};

on_both_stores!(a_silent_player_is_shown_as_away_and_forfeits_nothing);

fn a_silent_player_is_shown_as_away_and_forfeits_nothing(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let mut watcher = server.join(&pair.x.code);
    pair.play("5 1");
    pair.x.fall_silent();
    // The others never go long without a room, so they live only if silence too earns a beat.
    let start = Instant::now();
    for variant in ["ultimate", "vanishing"].iter().cycle() {
        pair.o.order(json!({"do": "next-round", "variant": variant}));
        pair.o.until(|it| it.room["next"] == *variant);
        if pair.o.here["x"] == false {
            break;
        }
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(500));
    }
    assert_eq!(pair.x.told()["type"], "closed");
    pair.x = server.rejoin(&pair.x);
    pair.play("9");
    watcher.until(|it| moves(&it.room) == "5 1 9");
}

fn is_closed(mut stream: TcpStream) -> bool {
    match stream.read_to_end(&mut Vec::new()) {
        Ok(_) => true,
        Err(error) => error.kind() == ErrorKind::ConnectionReset,
    }
}

#[test]
fn connections_that_get_nowhere_are_closed() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let (mute, mut kept_alive, mut slow) = (server.tcp(), server.tcp(), server.tcp());
    let mut never_joins = server.connect();
    kept_alive.write_all(b"GET /health HTTP/1.1\r\nHost: a\r\n\r\n").unwrap();
    slow.write_all(b"GET /health HTTP/1.1\r\nHost: a").unwrap();
    let start = Instant::now();
    while slow.write_all(b"a").is_ok() {
        assert!(start.elapsed() < PATIENCE);
        thread::sleep(Duration::from_millis(200));
    }
    assert!(is_closed(mute) && is_closed(kept_alive));
    assert_eq!(never_joins.receive()["type"], "closed");
    pair.play("5 1");
}

#[cfg(target_os = "linux")]
#[test]
fn a_client_that_stops_reading_costs_no_memory_and_is_dropped() {
    let store = Store::embedded();
    let server = store.serve(&["--max-rate", "1000000"]);
    let resident_kib = || -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.0.id()));
        let status = status.unwrap();
        let mut words = status.split_once("VmRSS:").unwrap().1.split_whitespace();
        words.next().unwrap().parse().unwrap()
    };
    let mut pair = Pair::on(&server, "classic");
    pair.play("5");
    let url = format!("ws://{}/rooms", server.address);
    let (mut deaf, _) = tungstenite::client(url, server.tcp()).unwrap();
    deaf.get_ref().set_write_timeout(Some(Duration::from_secs(1))).unwrap();
    let join = json!({"type": "join", "version": 1, "code": pair.o.code, "secret": pair.o.secret});
    deaf.send(join.to_string().into()).unwrap();
    let before = resident_kib();

    // Each is answered with the whole room, so these ask for 400 MB.
    let stale = r#"{"type":"order","revision":0,"do":"resign"}"#;
    assert!((0..1_000_000).any(|_| deaf.send(stale.into()).is_err()), "the server read on");
    pair.play("1 9");
    pair.o.cut();
    thread::scope(|scope| {
        let dropping = scope.spawn(move || pair.x.until(|it| it.here["o"] == false));
        while !dropping.is_finished() {
            assert!(resident_kib() < before + 3000);
            thread::sleep(Duration::from_millis(100));
        }
    });
}
