use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use super::Run;

fn history(home: &Path, arguments: &[&str]) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tic-tac-toe"));
    command.arg("history").args(arguments).current_dir(home);
    command.env("XDG_DATA_HOME", home).env("TZ", "UTC").output().unwrap().into()
}

fn home_with(name: &str, contents: &str) -> TempDir {
    let home = tempdir().unwrap();
    fs::create_dir_all(home.path().join("tic-tac-toe/journal")).unwrap();
    fs::write(home.path().join("tic-tac-toe").join(name), contents).unwrap();
    home
}

fn rounds(home: &Path) -> Vec<Value> {
    let Run { status, out, .. } = history(home, &["--json"]);
    assert_eq!(status, Some(0));
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

const VERSION_1: &str = include_str!("../saves/version-1.json");
const VERSION_2: &str = include_str!("../saves/version-2.jsonl");

#[test]
fn json_gives_a_line_a_round_newest_first() {
    let rounds = rounds(home_with("journal/page.jsonl", VERSION_2).path());
    let oldest = json!({
        "id": "1f0c5a7e9b3d2468", "variant": "classic", "moves": "1 2 5 9 7 3 4",
        "outcome": "x-won", "players": {"x": "hard", "o": "person"}, "origin": "new",
        "resigned": null, "time": "2026-12-25T09:13:20Z",
    });
    assert_eq!((rounds.len(), &rounds[3]), (4, &oldest));
    assert_ne!(rounds[0]["id"], rounds[1]["id"]);
}

#[test]
fn people_get_a_table() {
    let out = history(home_with("journal/page.jsonl", VERSION_2).path(), &[]).out;
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines[0], "When              Game       X       O       Result      Moves");
    assert!(lines[4].ends_with("  Classic    Hard    Person  X won       1 2 5 9 7 3 4"));
}

#[test]
fn it_reads_an_old_save_or_none_and_writes_nothing() {
    let (old, empty) = (home_with("save.json", VERSION_1), tempdir().unwrap());
    assert_eq!(rounds(old.path()).len(), 3);
    assert_eq!(rounds(old.path()), rounds(old.path()));
    assert_eq!(
        (rounds(empty.path()).len(), &*history(empty.path(), &[]).out),
        (0, "No rounds yet.\n")
    );
    for folder in [old.path().join("tic-tac-toe/journal"), empty.path().into()] {
        assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
    }
}

#[test]
fn a_damaged_round_is_named_and_the_rest_are_listed() {
    for damage in ["55 55", "\""] {
        let home = home_with("journal/page.jsonl", &VERSION_2.replace("55 51", damage));
        assert_eq!(rounds(home.path()).len(), 3);
        assert!(history(home.path(), &[]).err.contains("damaged"));
    }
}

#[test]
fn an_export_is_imported_once_and_never_replaces_a_file() {
    let (from, to) =
        (home_with("save.json", VERSION_1), home_with("journal/page.jsonl", VERSION_2));
    let file = to.path().join("journal.jsonl").display().to_string();
    assert_eq!(history(from.path(), &["--export", &file]).status, Some(0));
    assert_eq!(history(to.path(), &["--export", &file]).status, Some(1));
    assert_eq!(history(to.path(), &["--import", &file]).out, "Imported 3 rounds.\n");
    assert_eq!(
        history(to.path(), &["--import", &file]).out,
        "Imported. There were no new rounds.\n"
    );

    fs::write(&file, "5 1 9").unwrap();
    let Run { status, err, .. } = history(to.path(), &["--import", &file]);
    assert!(status == Some(1) && err.contains("not made by Export"), "{err}");
    assert_eq!(rounds(to.path()).len(), 7);
}
