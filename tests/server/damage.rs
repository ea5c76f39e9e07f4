//! The embedded store's file is damaged, at rest or in use.

use std::fs;
use std::ops::Range;
use std::path::PathBuf;

use fastrand::Rng;
use serde_json::json;

use crate::support::backups::{Rooms, all_rooms, make_rooms, new_store, old_store};
use crate::support::{Pair, Server, Store, eventually, is_thorough, moves};

const PAGE: usize = 4096;
const ROOMS: usize = 2000;

fn file(store: &Store) -> PathBuf {
    store.data().join("rooms.redb")
}

fn store_of(bytes: &[u8]) -> Store {
    let store = Store::embedded();
    fs::write(file(&store), bytes).unwrap();
    store
}

/// Where each copy of this text is.
fn places(bytes: &[u8], text: &str) -> Vec<Range<usize>> {
    let ascii: Vec<u8> = bytes.iter().map(|&it| if it.is_ascii() { it } else { 0 }).collect();
    let ascii = String::from_utf8(ascii).unwrap();
    ascii.match_indices(text).map(|(start, _)| start..start + text.len()).collect()
}

/// Where each room's seals are: 17 bytes, the code, the JSON and a checksum.
fn seals(bytes: &[u8], rooms: &Rooms) -> Vec<(String, Range<usize>)> {
    let seal = |json: Range<usize>| {
        let code = str::from_utf8(&bytes[json.start - 16..json.start]).ok()?;
        Some((code.into(), json.start - 16 - 17..json.start + rooms.get(code)?.len() + 4))
    };
    places(bytes, r#"{"version":"#).into_iter().filter_map(seal).collect()
}

/// Pages that are free and empty would make most damage harmless, and the test an easy one.
fn damage(bytes: &mut Vec<u8>, kind: usize, rng: &mut Rng) {
    let used: Vec<_> = (0..bytes.len()).step_by(PAGE).filter(|&it| bytes[it] != 0).collect();
    let branches: Vec<_> = used.iter().filter(|&&it| bytes[it] == 2).copied().collect();
    let page = rng.choice(&used).copied().unwrap();
    match kind % 8 {
        0 => bytes[page + rng.usize(..PAGE / 2)] ^= 1 << rng.u8(..8),
        1 => bytes[page..][..PAGE].fill(0),
        2 => bytes.truncate(page + rng.usize(..PAGE)),
        3 => bytes[rng.usize(..320)] ^= 1 << rng.u8(..8),
        4 => bytes[..PAGE].fill(0),
        5 => bytes[rng.choice(branches).unwrap()..][..PAGE].fill(0),
        6 => bytes[rng.choice(branches).unwrap() + rng.usize(..64)] ^= 1 << rng.u8(..8),
        _ => (0..100).for_each(|_| {
            bytes[rng.choice(&used).unwrap() + rng.usize(..PAGE)] ^= 1 << rng.u8(..8);
        }),
    }
}

/// Starts a server on these bytes, and returns the rooms that it has. None may be altered.
fn rooms_saved_from(damaged: &[u8], rooms: &Rooms) -> Rooms {
    let store = store_of(damaged);
    let server = store.serve(&[]);
    let saved = all_rooms(&store);
    assert!(saved.iter().all(|(code, text)| rooms.get(code) == Some(text)), "a room was altered");
    match fs::read(store.data().join("rooms.redb.damaged-1")) {
        Ok(kept) => {
            assert!(kept == damaged, "the damaged file was changed");
            assert!(server.log().contains(&format!("saved {} room", saved.len())));
        }
        Err(_) => assert_eq!(saved.len(), rooms.len(), "rooms were lost in silence"),
    }
    if let Some(code) = saved.keys().next() {
        assert_eq!(moves(&server.join(code).room).len(), 1);
    }
    Pair::on(&server, "classic").play("5");
    saved
}

#[test]
fn damage_costs_only_the_rooms_that_it_touches() {
    let mut rng = Rng::with_seed(1);
    let rooms = make_rooms(ROOMS, &mut rng);
    let sound = fs::read(file(&new_store(&rooms))).unwrap();
    let seals = seals(&sound, &rooms);
    assert!(seals.len() >= ROOMS);
    for kind in 0..if is_thorough() { 160 } else { 8 } {
        let mut damaged = sound.clone();
        damage(&mut damaged, kind, &mut rng);
        let saved = rooms_saved_from(&damaged, &rooms);
        for (code, place) in &seals {
            let is_whole = damaged.get(place.clone()) == sound.get(place.clone());
            assert!(!is_whole || saved.contains_key(code), "damage {kind} lost a whole room");
        }
    }
}

#[test]
fn a_file_of_release_00ef451_opens_whole_and_is_then_sealed() {
    let rooms = make_rooms(ROOMS, &mut Rng::with_seed(2));
    let store = old_store(&rooms);
    let (code, text) = rooms.first_key_value().unwrap();
    let room = store.serve(&[]).join(code).room.take();
    assert!(text.contains(&format!(r#""moves":"{}""#, moves(&room))));
    assert!(all_rooms(&store) == rooms && !store.data().join("rooms.redb.damaged-1").exists());
    assert!(seals(&fs::read(file(&store)).unwrap(), &rooms).len() >= ROOMS);
}

/// Its rooms have no checksums of their own, so they are saved or lost a page at a time.
#[test]
fn a_damaged_file_of_release_00ef451_gives_no_altered_room() {
    let mut rng = Rng::with_seed(3);
    let rooms = make_rooms(ROOMS, &mut rng);
    let sound = fs::read(file(&old_store(&rooms))).unwrap();
    let squares = places(&sound, r#""moves":""#);
    let square = rng.choice(&squares).unwrap().end;

    // This changes a move into another, and leaves good JSON.
    let mut flipped = sound.clone();
    flipped[square] ^= 1;
    assert_eq!(rooms_saved_from(&flipped, &rooms).len(), ROOMS);

    let mut zeroed = sound.clone();
    zeroed[..PAGE].fill(0);
    zeroed[square / PAGE * PAGE..][..PAGE].fill(0);
    let on_that_page = squares.iter().filter(|it| it.end / PAGE == square / PAGE).count();
    assert_eq!(rooms_saved_from(&zeroed, &rooms).len(), ROOMS - on_that_page);

    if is_thorough() {
        for kind in 0..14 {
            let mut damaged = sound.clone();
            damage(&mut damaged, kind % 7, &mut rng);
            rooms_saved_from(&damaged, &rooms);
        }
    }

    let few = make_rooms(3, &mut rng);
    let mut headless = fs::read(file(&old_store(&few))).unwrap();
    headless[..PAGE].fill(0);
    assert_eq!(rooms_saved_from(&headless, &few), few);
}

#[test]
fn a_file_that_is_empty_or_something_else_is_kept_aside_and_named() {
    let store = Store::embedded();
    for (number, text) in [(1, ""), (2, "a file that is no database\n")] {
        fs::write(file(&store), text).unwrap();
        let log = store.serve(&[]).log();
        let name = format!("rooms.redb.damaged-{number}");
        assert!(["is damaged", "saved 0 rooms", &name].iter().all(|it| log.contains(it)), "{log}");
        assert_eq!(fs::read_to_string(store.data().join(name)).unwrap(), text);
    }
    assert!(!store.serve(&[]).log().contains("damaged"));
}

/// redb would drop that commit without a word, since a kill may leave one unfinished.
#[test]
fn damage_to_the_last_commit_before_a_kill_spares_its_whole_rooms() {
    let store = Store::embedded();
    let server = store.serve(&[]);
    let (other, mut pair) = (server.create("ultimate"), Pair::on(&server, "classic"));
    pair.play("5 1");
    drop(server);
    let mut bytes = fs::read(file(&store)).unwrap();
    let last_page = places(&bytes, r#""moves":"5 1""#)[0].start / PAGE;
    let neighbours = places(&bytes, "ultimate");
    bytes[neighbours.iter().find(|it| it.start / PAGE == last_page).unwrap().start] ^= 1;
    fs::write(file(&store), bytes).unwrap();

    let server = store.serve(&[]);
    assert_eq!(moves(&server.rejoin(&pair.x).room), "5 1");
    assert_eq!(server.rejoin(&other).room["round"]["variant"], "ultimate");
}

/// A player connects again for as long as the answer is `unavailable`.
fn last_answer(server: &Server, code: &str) -> serde_json::Value {
    let mut answer = json!(null);
    eventually(|| {
        answer = server.knock(code).receive();
        answer["why"] != "unavailable"
    });
    answer
}

#[test]
fn damage_while_running_is_found_and_mended() {
    let mut rng = Rng::with_seed(4);
    let rooms = make_rooms(300, &mut rng);
    let sound = fs::read(file(&new_store(&rooms))).unwrap();
    let (code, _) = rooms.iter().nth(150).unwrap();
    let seals = seals(&sound, &rooms);
    let copies = || seals.iter().filter(|it| it.0 == *code).map(|it| it.1.clone());
    let kinds: [&dyn Fn(&mut Vec<u8>); 4] = [
        &|bytes| copies().for_each(|seal| bytes[seal.start + 100] ^= 1),
        &|bytes| copies().for_each(|seal| bytes[seal.start / PAGE * PAGE..][..PAGE].fill(0)),
        // The key by which redb finds the room, which comes before the seal on its page.
        &|bytes| places(&sound, code).iter().step_by(2).for_each(|key| bytes[key.end - 1] ^= 64),
        &|bytes| bytes.clear(),
    ];
    for (kind, damage) in kinds.into_iter().enumerate() {
        let store = store_of(&sound);
        let server = store.serve(&["--metrics", "0"]);
        eventually(|| server.log().contains("removed="));
        let mut bytes = fs::read(file(&store)).unwrap();
        damage(&mut bytes);
        fs::write(file(&store), &bytes).unwrap();

        let answer = last_answer(&server, code);
        let expected = if kind == 2 { json!(null) } else { json!("no-such-room") };
        assert_eq!(answer["why"], expected, "{kind}");
        assert!(server.log().contains("is damaged") && server.metric("store_repairs_total") == 1.0);
        assert!(fs::read(store.data().join("rooms.redb.damaged-1")).unwrap() == bytes);
        let saved = all_rooms(&store);
        assert!(saved.iter().all(|(code, text)| rooms[code] == *text));
        assert!(kind == 3 || saved.len() > 280, "{kind}: {}", saved.len());
        Pair::on(&server, "classic").play("5");
    }
}
