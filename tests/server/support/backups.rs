//! The commands `backup` and `restore`, and many rooms to use them on.

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use redb::Database;

use super::store::{ROOMS, Store};

/// Stored JSON, by code.
pub type Rooms = BTreeMap<String, String>;

/// Whether it succeeded, and what it said.
pub fn run(command: &str, file: &Path, store: &Store) -> (bool, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    let output = program.arg(command).arg(file).args(store.flags()).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)) && !said.contains("panic"), "{said}");
    (output.status.success(), said)
}

/// Reads a backup as `docs/stores.md` describes it.
pub fn read(backup: &[u8]) -> Rooms {
    let mut rest = backup.strip_prefix(b"tic-tac-toe backup 1\n").unwrap();
    let mut rooms = Rooms::new();
    loop {
        let key_length = usize::from(rest[12]);
        let length = u32::from_le_bytes(rest[13..17].try_into().unwrap()) as usize;
        if key_length == 0 {
            assert_eq!(rest[4..12], (rooms.len() as u64).to_le_bytes());
            return rooms;
        }
        let text = str::from_utf8(&rest[17..][..key_length + length]).unwrap();
        rooms.insert(text[..key_length].into(), text[key_length..].into());
        rest = &rest[17 + key_length + length + 4..];
    }
}

/// Every room that the store would serve, through a backup.
pub fn all_rooms(store: &Store) -> Rooms {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("backup");
    let (succeeded, said) = run("backup", &file, store);
    assert!(succeeded, "{said}");
    read(&std::fs::read(file).unwrap())
}

/// Different rooms, in version 1 of the stored room.
pub fn make_rooms(count: usize, rng: &mut Rng) -> Rooms {
    let room = |_| {
        let code = (0..16)
            .map(|_| rng.choice("0123456789abcdefghjk".chars().collect::<Vec<_>>()).unwrap());
        let code: String = code.collect();
        let (x, o, square) = (rng.u128(..), rng.u128(..), rng.u8(1..=9));
        let text = [
            format!(
                r#"{{"version":1,"moved":1798190000,"holders":{{"x":"{x:032x}","o":"{o:032x}"}},"#
            ),
            format!(
                r#""room":{{"revision":3,"round":{{"number":1,"variant":"classic","moves":"{square}","#
            ),
            r#""resigned":null,"changed":3},"earlier":{"wins":{"x":0,"o":0},"ties":0},"#.into(),
            r#""next":"classic","offer":null,"seats":{"#.into(),
            r#""x":{"taken":true,"settled":true,"left":false,"acted":3},"#.into(),
            r#""o":{"taken":true,"settled":true,"left":false,"acted":0}}}}"#.into(),
        ];
        (code, text.concat())
    };
    (0..count).map(room).collect()
}

/// An embedded store as release 00ef451 left it.
pub fn old_store(rooms: &Rooms) -> Store {
    let store = Store::embedded();
    let database = Database::create(store.data().join("rooms.redb")).unwrap();
    let writing = database.begin_write().unwrap();
    let mut table = writing.open_table(ROOMS).unwrap();
    for (code, text) in rooms {
        table.insert(&code[..], (3, text.as_bytes())).unwrap();
    }
    drop(table);
    writing.commit().unwrap();
    store
}

/// An embedded store in which every room has been written once, so that it has no earlier copy.
pub fn new_store(rooms: &Rooms) -> Store {
    let (folder, store) = (tempfile::TempDir::new().unwrap(), Store::embedded());
    let file = folder.path().join("backup");
    assert!(run("backup", &file, &old_store(rooms)).0 && run("restore", &file, &store).0);
    store
}
