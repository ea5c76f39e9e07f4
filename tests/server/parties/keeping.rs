//! What is stored of a party, and what becomes of it when a server dies or the store is harmed.

use std::thread;
use std::time::{Duration, UNIX_EPOCH};

use serde_json::{Value, json};

use super::{Person, find, knock, meet, settings, start};
use crate::support::{Store, eventually};

on_both_stores!(
    a_kill_costs_no_point_and_no_round_on_time,
    the_documented_party_opens_and_its_missing_room_is_made,
    a_party_expires_like_a_room,
);
#[cfg(unix)]
mod backups {
    use super::*;
    use crate::support::backups::run;

    on_both_stores!(a_party_goes_on_from_a_backup_in_another_store);

    fn a_party_goes_on_from_a_backup_in_another_store(store: &Store) {
        let server = store.serve(&["--metrics", "0"]);
        eventually(|| server.log().contains("removed="));
        let (mut host, [mut a, mut b]) = start(&[&server], settings(600, 600));
        meet(&server, &mut a, &mut b).play("1 4 2 5");
        assert_eq!((server.metric("open_parties"), server.metric("stored_rooms")), (1.0, 1.0));
        let (folder, other) = (tempfile::TempDir::new().unwrap(), Store::embedded());
        let file = folder.path().join("backup");
        assert!(run("backup", &file, store).0 && run("restore", &file, &other).0);
        let backup = String::from_utf8_lossy(&std::fs::read(file).unwrap()).into_owned();
        for secret in [&host.secret, &a.secret, &a.welcome["seat_secret"]] {
            assert!(!backup.contains(secret.as_str().unwrap()));
        }

        let restored = other.serve(&[]);
        assert_eq!(find(&restored, &host.party["short_code"])["code"], *host.code());
        [&mut host, &mut a, &mut b].into_iter().for_each(|it| it.reconnect(&restored, false));
        meet(&restored, &mut a, &mut b).play("3");
        host.until(|it| it.column("points") == [2, 0]);
        eventually(|| server.metric("open_parties") + server.metric("open_rooms") == 0.0);
    }
}

fn keys(host: &Person) -> [String; 2] {
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    [format!("party-{}", text(host.code())), format!("short-{}", text(&host.party["short_code"]))]
}

fn a_kill_costs_no_point_and_no_round_on_time(store: &Store) {
    let server = store.serve(&[]);
    let (mut host, [mut a, mut b, mut c, mut d]) = start(&[&server], settings(600, 4));
    // One round has only just ended, and in the other the time for the first move is passing.
    meet(&server, &mut a, &mut b).order("o", json!({"do": "resign"}));
    drop(server);
    thread::sleep(Duration::from_secs(5));
    let server = store.serve(&[]);
    [&mut host, &mut c, &mut d].into_iter().for_each(|it| it.reconnect(&server, false));
    assert_eq!(host.column("points"), [2, 0, 0, 0]);
    meet(&server, &mut c, &mut d).order("o", json!({"do": "resign"}));
    host.until(|it| it.column("points") == [2, 0, 2, 0]);
    drop(server);
    host.reconnect(&store.serve(&[]), false);
    assert_eq!(host.column("points"), [2, 0, 2, 0]);
}

#[cfg(feature = "nats")]
#[test]
fn a_guest_whose_server_dies_plays_on_through_another() {
    let store = Store::nats(1);
    let (stays, dies) = (store.serve(&[]), store.serve(&[]));
    let (mut host, [mut a, mut b]) = start(&[&stays, &dies], settings(600, 4));
    let mut pair = crate::support::Pair { x: a.sit_down(&stays), o: b.sit_down(&dies) };
    pair.play("1");
    pair.x.until(|it| it.here["o"] == true);
    drop(dies);
    // That takes longer than the guest had for the move.
    pair.x.until(|it| it.here["o"] == false);
    b.reconnect(&stays, false);
    pair.o = b.sit_down(&stays);
    pair.play("4 2 5 9 6");
    host.until(|it| it.column("points") == [0, 2]);
}

/// The sample is as a server leaves it that dies between pairing two guests and making their room.
fn the_documented_party_opens_and_its_missing_room_is_made(store: &Store) {
    let page =
        include_str!("../../../docs/parties.md").split_once("## The stored party").unwrap().1;
    let sample = page.split("```").nth(1).unwrap().strip_prefix("json").unwrap();
    let code = json!("7k2m9x4qhw0c5t8b");
    drop(store.serve(&[]));
    store.write("party-7k2m9x4qhw0c5t8b", sample);
    store.write("short-k7m2qx", "damaged");
    store.write("party-000000000000000d", &sample[..100]);
    store.write("party-000000000000000n", r#"{"version":2}"#);

    let server = store.serve(&[]);
    let [mut host, mut a, mut b] = ["host", "first", "second"].map(|secret| {
        Person::welcomed(
            server
                .greet(json!({"type": "join-party", "version": 1, "code": code, "secret": secret})),
        )
    });
    assert_eq!(
        (&host.welcome["host"], host.column("points")),
        (&json!(true), vec![json!(2), json!(0)])
    );
    assert_eq!(find(&server, &host.party["short_code"])["code"], code);
    meet(&server, &mut b, &mut a).play("5 1 9 3 2 8 4 6 7");
    host.until(|it| it.column("points") == [3, 1]);
    knock(&server, &json!("000000000000000d")).is_thrown_out("no-such-room");
    knock(&server, &json!("000000000000000n")).is_thrown_out("unavailable");
}

#[test]
fn a_round_whose_room_is_damaged_gives_no_points_and_its_guests_are_paired_again() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let (_host, [mut a, mut b]) = start(&[&server], settings(600, 600));
    let damaged = a.sit_down(&server).code.clone();
    drop(server);
    store.write(&damaged, "{");
    let server = store.serve(&[]);
    [&mut a, &mut b].into_iter().for_each(|it| it.reconnect(&server, false));
    assert_ne!(meet(&server, &mut b, &mut a).x.code, damaged);
    assert_eq!(a.column("points"), [0, 0]);
}

fn a_party_expires_like_a_room(store: &Store) {
    let server = store.serve(&[]);
    let [old, mut recent] = [(); 2].map(|()| Person::host(&server, settings(600, 60)));
    drop(server);
    for (host, days) in [(&old, 30), (&recent, 29)] {
        for key in keys(host) {
            let mut value: Value = serde_json::from_str(&store.read(&key).unwrap()).unwrap();
            value["moved"] = json!(UNIX_EPOCH.elapsed().unwrap().as_secs() - days * 24 * 60 * 60);
            store.write(&key, &value.to_string());
        }
    }
    store.write("server-hours", &json!({"stamps": vec![u64::MAX; 30 * 24]}).to_string());
    let server = store.serve(&[]);
    eventually(|| server.log().contains("removed="));
    knock(&server, old.code()).is_thrown_out("no-such-room");
    // The short code of a party that nobody uses rests until somebody does.
    assert_eq!(find(&server, &recent.party["short_code"])["why"], "no-such-room");
    recent.reconnect(&server, true);
    assert_eq!(find(&server, &recent.party["short_code"])["code"], *recent.code());
    drop(server);
    assert_eq!(keys(&old).map(|key| store.read(&key)), [None, None]);
}
