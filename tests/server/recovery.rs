//! NATS comes back with less than it had, or has a bucket that is unsafe.

use std::fs;

use async_nats::jetstream::stream::{Config, Source};
use serde_json::json;

use crate::support::nats::Cluster;
use crate::support::{Pair, Server, Store, eventually, moves, refusal_to_start, serve};

fn serve_on(cluster: &Cluster) -> Server {
    Server::start(&mut serve(&["--nats", &cluster.urls(), "--metrics", "0"]))
}

fn bucket(name: &str) -> Config {
    Config { name: name.into(), max_messages_per_subject: 1, ..Config::default() }
}

#[test]
fn a_move_is_answered_after_nats_restarts_from_an_earlier_copy() {
    let store = Store::nats(1);
    let (first, second) = (store.serve(&["--metrics", "0"]), store.serve(&[]));
    let mut pair = Pair::across(&first, &second, "classic");
    pair.play("5 1");
    let earlier = store.back_up();
    pair.play("9 2");
    store.go_back_to(&earlier);

    pair.x.order(json!({"do": "move", "at": "8"}));
    for player in [&mut pair.x, &mut pair.o] {
        while moves(&player.room) != "5 1" {
            assert_ne!(player.receive()["type"], "closed");
        }
    }
    pair = Pair { x: first.rejoin(&pair.x), o: second.rejoin(&pair.o) };
    pair.play("9 2 8");
    drop(pair);
    eventually(|| first.metric("connections") == 0.0 && first.metric("open_rooms") == 0.0);
}

#[test]
fn the_bucket_is_made_again_when_nats_restarts_empty() {
    let cluster = Cluster::start(1, &[]);
    let (first, second) = (serve_on(&cluster), serve_on(&cluster));
    let mut lost = Pair::on(&first, "classic");
    lost.play("5");
    cluster.stop();
    fs::remove_dir_all(cluster.data()).unwrap();
    cluster.start_again();

    Pair::across(&first, &second, "classic").play("5 1");
    lost.o.order(json!({"do": "move", "at": "1"}));
    lost.o.is_thrown_out("no-such-room");
    assert!((first.log() + &second.log()).contains("has lost the bucket"));
    eventually(|| first.get("/health", &[]).status == 200);
}

#[test]
fn a_bucket_with_direct_gets_is_mended() {
    let cluster = Cluster::start(1, &[]);
    let made_by_hand = Config {
        subjects: vec!["$KV.tic-tac-toe.>".into()],
        allow_direct: true,
        description: Some("ours".into()),
        ..bucket("KV_tic-tac-toe")
    };
    cluster.with_jetstream(async |it| it.create_stream(made_by_hand).await.map(drop)).unwrap();
    let server = serve_on(&cluster);
    Pair::on(&server, "classic").play("5");
    let config = cluster.with_bucket(async |it| it.stream.cached_info().config.clone());
    assert_eq!((config.allow_direct, config.description.as_deref()), (false, Some("ours")));
    assert!(server.log().contains("turned off direct gets"));
}

#[test]
fn a_mirror_is_refused_at_the_start_and_stops_a_server_that_is_running() {
    let cluster = Cluster::start(1, &[]);
    let mut server = serve_on(&cluster);
    let signal = |signal| {
        let pid = rustix::process::Pid::from_child(&server.process.0);
        rustix::process::kill_process(pid, signal).unwrap();
    };
    // Otherwise it might make the bucket again before the mirror is made.
    signal(rustix::process::Signal::STOP);
    cluster.stop();
    fs::remove_dir_all(cluster.data()).unwrap();
    cluster.start_again();
    let mirror = Some(Source { name: "source".into(), ..Source::default() });
    let mirror = Config { mirror, ..bucket("KV_tic-tac-toe") };
    cluster.with_jetstream(async |it| it.create_stream(mirror).await.map(drop)).unwrap();
    signal(rustix::process::Signal::CONT);

    eventually(|| server.process.0.try_wait().unwrap().is_some());
    assert_eq!(server.process.0.wait().unwrap().code(), Some(1));
    assert!(
        ["is a mirror", "watching NATS has stopped"].iter().all(|it| server.log().contains(it))
    );
    assert!(refusal_to_start(&["--nats", &cluster.urls()]).contains("is a mirror"));
}
