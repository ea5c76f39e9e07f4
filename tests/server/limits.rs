//! Past a limit, or for nonsense, the refusal is clear and other rooms play on.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;
use tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::{Client, Pair, Server, Store, eventually, moves};

on_both_stores!(
    nonsense_ends_only_its_own_connection,
    a_message_may_be_only_so_large_and_come_only_so_fast,
    an_address_has_only_so_many_rooms_and_connections,
    a_room_has_only_so_many_watchers,
    a_classroom_fits_behind_one_address,
    a_seats_holder_gets_in_when_the_address_has_no_connections_left,
);

const CREATE: &str = r#"{"type":"create","version":1,"variant":"classic"}"#;

fn nonsense_ends_only_its_own_connection(store: &Store) {
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    let not_utf8 = Frame::message(vec![0xff, 0xfe], OpCode::Data(Data::Text), true);
    let texts =
        ["", "{", "null", "[]", &"[".repeat(1000), r#"{"type":"dance"}"#].map(Message::from);
    for nonsense in texts.into_iter().chain([Message::binary(CREATE), Message::Frame(not_utf8)]) {
        for mut client in [server.connect(), server.rejoin(&pair.x)] {
            client.send_frame(nonsense.clone());
            client.is_thrown_out("malformed");
        }
    }
    for (first, why) in [
        (json!({"type": "order", "revision": 1, "do": "resign"}), "malformed"),
        (json!({"type": "create", "version": 1, "variant": "chess"}), "malformed"),
        (json!({"type": "create", "variant": "classic"}), "malformed"),
        (json!({"type": "join", "version": 1, "code": "../rooms.>"}), "malformed"),
        (json!({"type": "join", "version": 1, "code": "0123456789abcdef"}), "no-such-room"),
        (json!({"type": "create", "version": 0, "variant": "classic"}), "version"),
        (json!({"type": "hello", "version": 2, "code": [1]}), "version"),
    ] {
        server.greet(first).is_thrown_out(why);
    }
    for later in [CREATE, r#"{"type":"order","revision":2,"do":"move","at":"0"}"#] {
        let mut client = server.rejoin(&pair.x);
        client.send_frame(later.into());
        client.is_thrown_out("malformed");
    }
    pair.play("5 1");
}

fn a_message_may_be_only_so_large_and_come_only_so_fast(store: &Store) {
    let server = store.serve(&["--max-message", "300", "--max-rate", "5"]);
    let mut pair = Pair::on(&server, "classic");
    let of_size = |size: usize| {
        let client = server.connect();
        client.send_frame(format!("{CREATE:size$}").into());
        client
    };
    of_size(300).welcomed();
    of_size(301).is_thrown_out("too-large");
    of_size(60_000).is_thrown_out("too-large");

    for flood in [Message::from(r#"{"type":"beat"}"#), Message::Pong(Default::default())] {
        let mut client = server.create("classic");
        (0..500).for_each(|_| client.send_frame(flood.clone()));
        client.is_thrown_out("too-fast");
    }
    for flag in ["--max-message", "--max-rate"] {
        assert_eq!(server.log().matches(flag).count(), 1, "{flag}");
    }
    pair.play("5 1");
}

fn an_address_has_only_so_many_rooms_and_connections(store: &Store) {
    let server = store.serve(&["--max-rooms", "1", "--max-connections", "3"]);
    let mut pair = Pair::on(&server, "classic");
    let mut third = server.connect();
    third.send_frame(CREATE.into());
    third.is_thrown_out("too-many-rooms");
    assert!(server.log().contains("--max-rooms raises the limit"));
    drop(third);

    let mut watcher = None;
    eventually(|| watcher.insert(server.knock(&pair.x.code)).receive()["type"] == "welcome");
    server.connect().is_thrown_out("too-many-connections");
    pair.play("5 1");
}

fn a_seats_holder_gets_in_when_the_address_has_no_connections_left(store: &Store) {
    let server = store.serve(&["--max-connections", "2"]);
    let mut pair = Pair::on(&server, "classic");
    let _idle: Vec<_> = (0..50).map(|_| server.tcp()).collect();
    for _ in 0..20 {
        server.knock(&pair.x.code).is_thrown_out("too-many-connections");
    }
    assert_eq!(server.get("/server.json", &[]).status, 200);
    pair.o = server.rejoin(&pair.o);
    pair.play("5 1");
    let log = server.log();
    for cause in ["too many players; --max-connections", "too many connections; --max-connections"]
    {
        assert_eq!(log.matches(cause).count(), 1, "{log}");
    }
}

fn a_room_has_only_so_many_watchers(store: &Store) {
    let server = store.serve(&["--max-watchers", "2"]);
    let mut pair = Pair::on(&server, "classic");
    let [first, _second] = [(); 2].map(|()| server.join(&pair.x.code));
    server.knock(&pair.x.code).is_thrown_out("too-many-watchers");
    assert!(server.log().contains("--max-watchers raises the limit"));
    assert_eq!(server.rejoin(&pair.o).seat, "o");
    drop(first);
    eventually(|| server.knock(&pair.x.code).receive()["type"] == "welcome");
    pair.play("5 1");
}

fn a_classroom_fits_behind_one_address(store: &Store) {
    let server = store.serve(&[]);
    let _pages_loading: Vec<_> = (0..44 * 6).map(|_| server.tcp()).collect();
    let mut pairs: Vec<_> = (0..22).map(|_| Pair::on(&server, "classic")).collect();
    let mut watchers: Vec<_> = (0..42).map(|_| server.join(&pairs[0].x.code)).collect();
    pairs.iter_mut().for_each(|pair| pair.play("5"));
    watchers.iter_mut().for_each(|it| it.until(|it| it.room == pairs[0].x.room));
}

#[test]
fn only_a_trusted_proxy_names_the_client() {
    let may_create = |server: &Server, forwarded_for| {
        let mut client = Client::connect(&server.address, &[("X-Forwarded-For", forwarded_for)]);
        client.send_frame(CREATE.into());
        client.receive()["type"] == "welcome"
    };
    let store = Store::embedded();
    let direct = store.serve(&["--max-rooms", "1"]);
    assert!(may_create(&direct, "192.0.2.1") && !may_create(&direct, "192.0.2.2"));
    direct.get("/", &["Forwarded: for=192.0.2.1"]);
    assert_eq!(direct.log().matches("--trusted-proxy 127.0.0.1").count(), 1);
    drop(direct);

    let ranges =
        ["--trusted-proxy", "127.0.0.0/8, fd00::/8", "--trusted-proxy", "::ffff:10.0.0.0/104"];
    let proxied = store.serve(&[&["--max-rooms", "1"], &ranges[..]].concat());
    for (forwarded_for, is_new) in [
        ("192.0.2.1", true),
        ("192.0.2.2:5000", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("192.0.2.2, 127.0.0.1", false),
        ("192.0.2.2, 10.200.0.1, fd00::7", false),
        ("192.0.2.2, 11.0.0.1", true),
        ("::ffff:192.0.2.1", false),
        ("2001:db8:0:100::1", true),
        ("2001:db8:0:1ff::2", false),
        ("2001:db8:0:200::1", true),
        ("unknown", true),
        ("192.0.2.4, unknown", false),
    ] {
        assert_eq!(may_create(&proxied, forwarded_for), is_new, "{forwarded_for}");
    }
    assert!(!proxied.log().contains("--trusted-proxy"));
}

#[test]
fn an_address_with_too_many_idle_connections_loses_its_oldest() {
    let store = Store::embedded();
    let server = store.serve(&["--max-connections", "1"]);
    let mut player = server.create("classic");
    let [mut oldest, mut others @ ..] = [(); 4].map(|()| server.tcp());
    let answer = |stream: &mut TcpStream| {
        let mut answer = String::new();
        _ = stream.write_all(b"GET /server.json HTTP/1.0\r\n\r\n");
        _ = stream.read_to_string(&mut answer);
        answer
    };
    assert!(others.iter_mut().rev().all(|it| answer(it).contains("200 OK")));
    assert_eq!(answer(&mut oldest), "");
    player.order(json!({"do": "move", "at": "5"}));
    player.until(|it| moves(&it.room) == "5");
}
