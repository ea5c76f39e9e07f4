//! Several servers that share their rooms through NATS.

use serde_json::{Value, json};

use crate::support::{
    Pair, Server, Store, eventually, moves, nats::Cluster, refusal_to_start, serve,
};

#[test]
fn players_on_different_servers_notice_nothing() {
    let store = Store::nats(1);
    let (first, second) = (store.serve(&[]), store.serve(&[]));
    let mut pair = Pair::across(&first, &second, "classic");
    assert!(first.join(&pair.x.code).seat.is_null(), "O is there, though on the other server");
    pair.o.cut();
    pair.x.until(|it| it.here["o"] == false);
    let friend = first.join(&pair.x.code);
    assert!(friend.seat == "o" && second.rejoin(&pair.o).seat.is_null());
    pair.o = second.rejoin(&friend);
    drop(friend);
    pair.x.until(|it| it.room == pair.o.room);

    pair.play("1 4 2 5 3");
    for player in [&pair.x, &pair.o] {
        player.order(json!({"do": "next-round", "variant": "vanishing"}));
    }
    for player in [&mut pair.x, &mut pair.o] {
        player.until(|it| it.room["round"]["number"] == 2);
    }
    pair.play("5 1");
    let mut watcher = store.serve(&[]).join(&pair.x.code);
    assert_eq!((moves(&watcher.room), watcher.seat.take()), ("o 5 1", json!(null)));
}

#[test]
fn a_game_server_is_killed_in_mid_round() {
    let store = Store::nats(1);
    let (first, second) = (store.serve(&[]), store.serve(&[]));
    let mut pair = Pair::across(&first, &second, "classic");
    pair.play("5 1");
    drop(second);
    pair.x.order(json!({"do": "move", "at": "9"}));
    pair.x.until(|it| moves(&it.room) == "5 1 9" && it.here["o"] == false);
    pair.o = first.rejoin(&pair.o);
    pair.play("2");
    assert_eq!(moves(&pair.x.room), "5 1 9 2");
}

/// As when its server is cut off from the others for a while, so that the holder seems away.
#[test]
fn a_holder_whose_seat_another_server_gave_away_is_told() {
    let store = Store::nats(1);
    let server = store.serve(&[]);
    let Pair { mut o, .. } = Pair::on(&server, "classic");
    let mut record: Value = serde_json::from_str(&store.read(&o.code).unwrap()).unwrap();
    (record["holders"]["o"], record["room"]["revision"]) = (json!("0".repeat(32)), json!(3));
    store.write(&o.code, &record.to_string());
    let told = o.told();
    assert!(told["type"] == "welcome" && told["seat"].is_null(), "{told}");
    o.order(json!({"do": "next-round", "variant": "ultimate"}));
    o.is_refused("no-seat");
}

#[test]
fn the_leader_of_three_nodes_is_killed_in_mid_round() {
    let cluster = Cluster::start(3, &[]);
    let through = |node: usize| Server::start(&mut serve(&["--nats", &cluster.addresses[node]]));
    drop(through(0));
    let leader = cluster.leader();
    let (first, second) = (through(leader), through((leader + 1) % 3));
    let mut pair = Pair::across(&first, &second, "classic");
    pair.play("5 1");
    cluster.kill(leader);
    // Neither connection is closed, and neither player is refused.
    pair.play("9 2 3");
    assert_eq!(moves(&second.join(&pair.x.code).room), "5 1 9 2 3");
}

#[test]
fn without_nats_no_move_is_acknowledged_and_the_health_check_fails() {
    let cluster = Cluster::start(1, &[]);
    let server = Server::start(&mut serve(&["--nats", &cluster.urls()]));
    let mut pair = Pair::on(&server, "classic");
    assert_eq!(server.get("/health", &[]).status, 200);
    cluster.kill(0);
    pair.x.order(json!({"do": "move", "at": "5"}));
    eventually(|| server.get("/health", &[]).status == 503);
    pair.x.is_thrown_out("unavailable");
    pair.o.until(|it| it.here["x"] == false);
    assert_eq!([moves(&pair.x.room), moves(&pair.o.room)], ["", ""]);
}

#[test]
fn a_password_is_used_and_never_shown() {
    let cluster = Cluster::start(1, &["--user", "game", "--pass", "s3cret@"]);
    let url = |password| format!("nats://game:{password}@{}", cluster.addresses[0]);
    let server = Server::start(&mut serve(&["--nats", &url("s3cret%40")]));
    Pair::on(&server, "classic").play("5");
    let mut said = vec![(server.log(), "keeping the rooms in NATS")];
    drop(server);
    said.push((refusal_to_start(&["--nats", &url("s3cret")]), "authorization"));
    said.push((refusal_to_start(&["--nats", &(url("s3cret") + "0x")]), "its URL is like"));
    cluster.kill(0);
    said.push((refusal_to_start(&["--nats", &url("s3cret%40")]), "cannot use NATS: 127.0.0.1"));
    for (said, cause) in said {
        assert!(said.contains(cause) && !said.contains("s3cret"), "{said}");
    }
}
