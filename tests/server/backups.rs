//! Backups are taken while people play, and restored.

use std::fs;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::SeqCst};
use std::thread;

use fastrand::Rng;
use serde_json::json;
use tempfile::TempDir;

use crate::support::backups::{all_rooms, make_rooms, new_store, old_store, run};
use crate::support::{Pair, Store, eventually, moves};

on_both_stores!(a_backup_taken_under_load_restores_every_room, a_restore_replaces_no_room);

/// Plays without pause until told to stop, and publishes each revision that both have seen.
fn play_on(pair: &mut Pair, seen: &AtomicU64, stop: &AtomicBool) {
    let mut rng = Rng::with_seed(1);
    while !stop.load(SeqCst) {
        match rng.choice(pair.game().legal_moves()) {
            Some(at) => pair.play(&at.to_string()),
            None => {
                pair.order("x", json!({"do": "next-round", "variant": "ultimate"}));
                pair.order("o", json!({"do": "accept"}));
            }
        }
        seen.store(pair.x.room["revision"].as_u64().unwrap(), SeqCst);
    }
}

/// Stops the players when the test's own thread fails, too.
struct Stop<'a>(&'a AtomicBool);

impl Drop for Stop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

fn a_backup_taken_under_load_restores_every_room(store: &Store) {
    let (folder, rooms) = (TempDir::new().unwrap(), make_rooms(500, &mut Rng::with_seed(1)));
    let file = folder.path().join("rooms.backup");
    assert!(run("backup", &file, &old_store(&rooms)).0 && run("restore", &file, store).0);
    let server = store.serve(&["--max-rate", "10000"]);
    let mut tables = [(); 4].map(|()| Pair::on(&server, "ultimate"));
    let (seen, stop) = ([(); 4].map(|()| AtomicU64::new(0)), AtomicBool::new(false));
    let seen_now = || seen.each_ref().map(|it| it.load(SeqCst));
    let before = thread::scope(|scope| {
        let _stop = Stop(&stop);
        for (pair, seen) in tables.iter_mut().zip(&seen) {
            scope.spawn(|| play_on(pair, seen, &stop));
        }
        eventually(|| seen_now().iter().all(|&revision| revision > 5));
        let before = seen_now();
        assert_eq!(
            run("backup", &file, store),
            (true, "tic-tac-toe: backed up 504 rooms\n".into())
        );
        eventually(|| seen_now().iter().zip(before).all(|(&now, before)| now > before));
        before
    });

    let elsewhere = Store::embedded();
    assert_eq!(
        run("restore", &file, &elsewhere),
        (true, "tic-tac-toe: restored 504 rooms\n".into())
    );
    let restored = all_rooms(&elsewhere);
    assert!(rooms.iter().all(|(code, text)| restored[code] == *text));
    let server = elsewhere.serve(&[]);
    for (pair, before) in tables.iter().zip(before) {
        let (x, o) = (server.rejoin(&pair.x), server.rejoin(&pair.o));
        assert!(x.seat == "x" && o.seat == "o" && x.room["revision"].as_u64() >= Some(before));
        assert!(pair.x.transcript.contains(&x.room.to_string()), "that room never was");
    }
}

fn a_restore_replaces_no_room(store: &Store) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("rooms.backup");
    let server = store.serve(&[]);
    let mut pair = Pair::on(&server, "classic");
    pair.play("5");
    assert!(run("backup", &file, store).0);
    pair.play("1");
    drop(server);
    let (succeeded, said) = run("restore", &file, store);
    assert!(succeeded && said.contains("restored 0") && said.contains("own copy of 1 room\n"));
    assert_eq!(moves(&store.serve(&[]).rejoin(&pair.x).room), "5 1");
}

#[test]
fn a_damaged_backup_gives_its_whole_rooms_and_says_so() {
    let (folder, rooms) = (TempDir::new().unwrap(), make_rooms(20, &mut Rng::with_seed(2)));
    let file = folder.path().join("rooms.backup");
    assert!(run("backup", &file, &old_store(&rooms)).0);
    let whole = fs::read(&file).unwrap();
    let mut flipped = whole.clone();
    flipped[100] ^= 1;
    for damaged in [&flipped, &whole[..whole.len() - 100]] {
        fs::write(&file, damaged).unwrap();
        let store = Store::embedded();
        let (succeeded, said) = run("restore", &file, &store);
        assert!(!succeeded && said.contains("restored 19") && said.contains("damaged"), "{said}");
        assert!(all_rooms(&store).iter().all(|(code, text)| rooms[code] == *text));
    }
}

#[test]
fn a_mistake_is_named_and_harms_nothing() {
    let (folder, rooms) = (TempDir::new().unwrap(), make_rooms(3, &mut Rng::with_seed(3)));
    let (store, empty) = (new_store(&rooms), Store::embedded());
    let (file, database) = (folder.path().join("backup"), store.data().join("rooms.redb"));
    let newer = folder.path().join("newer");
    fs::write(&newer, "tic-tac-toe backup 2\n").unwrap();
    let _server = store.serve(&[]);
    assert!(run("backup", &file, &store).0);
    for (command, file, store, cause) in [
        ("backup", &file, &empty, "name the server's folder with --data"),
        ("backup", &database, &store, "is not a backup"),
        ("backup", &folder.path().join("no/such"), &store, "No such file"),
        ("restore", &file, &store, "stop it first"),
        ("restore", &database, &empty, "was not made by"),
        ("restore", &newer, &empty, "newer release"),
    ] {
        let (succeeded, said) = run(command, file, store);
        assert!(!succeeded && said.contains(cause), "{said}");
    }
    assert_eq!(fs::read_dir(empty.data()).unwrap().count(), 0);
    assert!(all_rooms(&store) == rooms && run("restore", &file, &empty).0);
    let mode = std::os::unix::fs::MetadataExt::mode(&fs::metadata(file).unwrap());
    assert_eq!(mode & 0o077, 0, "others can read the codes");
}
