//! Saves of every kind, in a real folder.

use std::{cell::Cell, fs};

use fastrand::Rng;
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use super::{file::SaveFile, *};
use crate::{
    engine::Level,
    rules::{
        Mark, Outcome, Variant,
        tests::{mangled, random_game},
    },
    session::{Opponent, Seats, Theme},
};

/// Never change it: every later release must open it whole.
const VERSION_1: &str = include_str!("../../tests/saves/version-1.json");

fn folder_with(save: impl AsRef<[u8]>) -> (TempDir, SaveFile) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("save.json"), save).unwrap();
    let file = SaveFile::in_folder(folder.path().into());
    (folder, file)
}

fn random_session(rng: &mut Rng) -> Session {
    let mut session = Session::default();
    for _ in 0..rng.usize(..80) {
        let variant = rng.choice(Variant::ALL).unwrap();
        let opponent = rng
            .choice(Level::ALL)
            .filter(|_| rng.bool())
            .map_or(Opponent::Friend, Opponent::Computer);
        match rng.u8(..30) {
            0 => session.change_variant(variant),
            1 => session.open_link(random_game(variant, rng.usize(..12), rng)),
            2 => session.change_seats(Seats { opponent, side: Mark::ALL[rng.usize(..2)] }),
            3 => session.undo(),
            4 => session.new_round(),
            _ => rng
                .choice(session.game().legal_moves())
                .into_iter()
                .for_each(|mv| session.play(mv).unwrap()),
        }
    }
    session
}

#[test]
fn version_1_opens_whole() {
    let session = open(&folder_with(VERSION_1).1).unwrap();
    assert_eq!(session.game().to_string(), "5 1 9");
    assert_eq!(
        session.round.seats,
        Seats { opponent: Opponent::Computer(Level::Hard), side: Mark::O }
    );
    assert_eq!(session.scores.of(&session.round, Outcome::Won(Mark::X)), 3);
    assert_eq!(session.settings.theme, Theme::HighContrast);
    let json = |text: &str| serde_json::from_str::<Value>(text).unwrap();
    assert_eq!(json(&format::write(&session)), json(VERSION_1));
}

#[test]
fn a_save_that_an_editor_has_touched_still_opens() {
    let edited = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n").replace("5 1 9", "5, 1, 9"));
    assert_eq!(format::read(edited.as_bytes()), format::read(VERSION_1.as_bytes()));
}

#[test]
fn any_session_survives_saving_and_no_text_panics() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..500 {
        let session = random_session(&mut rng);
        let json = format::write(&session);
        assert_eq!(format::read(json.as_bytes()), Ok(session));
        for _ in 0..10 {
            if let Ok(survivor) = format::read(mangled(&json, &mut rng).as_bytes()) {
                assert_eq!(format::read(format::write(&survivor).as_bytes()), Ok(survivor));
            }
        }
    }
}

#[test]
fn bad_saves_are_set_aside_and_never_overwrite_each_other() {
    let (folder, file) = folder_with("");
    let saves = [
        (Vec::new(), "damaged"),
        (VERSION_1[..200].into(), "damaged"),
        (vec![0xff; 9], "damaged"),
        ("[1]".into(), "damaged"),
        ("[".repeat(100_000).into(), "damaged"),
        (VERSION_1.replace("5 1 9", "5 5").into(), "an illegal game"),
        ((VERSION_1.to_string() + &" ".repeat(MAX_SIZE)).into(), "over 1 MiB"),
    ];
    for (number, (bytes, cause)) in (1..).zip(&saves) {
        fs::write(folder.path().join("save.json"), bytes).unwrap();
        assert_eq!(open(&file), Err(Trouble::SetAside(cause, format!("save.bad-{number}.json"))));
        assert_eq!(open(&file), Ok(Session::default()));
    }
    for (number, (bytes, _)) in (1..).zip(saves) {
        assert!(fs::read(folder.path().join(format!("save.bad-{number}.json"))).unwrap() == bytes);
    }
}

#[test]
fn a_newer_save_is_left_alone() {
    let newer = r#"{"version": 2, "rounds": "anything"}"#;
    let (folder, file) = folder_with(newer);
    assert!(
        open(&file).is_err_and(|trouble| trouble == Trouble::Newer && trouble.forbids_saving())
    );
    assert_eq!(Saver::new(file).store(VERSION_1), Some(Trouble::Newer));
    assert_eq!(fs::read_to_string(folder.path().join("save.json")).unwrap(), newer);
}

#[test]
fn a_full_disk_gives_one_notice_and_saving_resumes_when_there_is_room() {
    struct Disk<'a>(SaveFile, &'a Cell<bool>);
    impl Storage for Disk<'_> {
        fn read(&self) -> io::Result<Option<Vec<u8>>> {
            self.0.read()
        }
        fn write(&self, json: &str) -> io::Result<()> {
            if self.1.get() { Err(io::ErrorKind::StorageFull.into()) } else { self.0.write(json) }
        }
        fn has(&self, name: &str) -> bool {
            self.0.has(name)
        }
        fn rename(&self, name: &str) -> io::Result<()> {
            self.0.rename(name)
        }
    }
    let ((folder, file), full) = (folder_with(VERSION_1), Cell::new(true));
    let (mut saver, fresh) = (Saver::new(Disk(file, &full)), format::write(&Session::default()));
    assert_eq!(
        [saver.store(&fresh), saver.store(&fresh)],
        [Some(Trouble::Failed("the storage is full")), None]
    );
    full.set(false);
    assert_eq!(saver.store(&fresh), None);
    assert_eq!(open(&SaveFile::in_folder(folder.path().into())), Ok(Session::default()));
}

#[test]
fn two_writers_never_damage_the_file() {
    let (folder, file) = folder_with(VERSION_1);
    std::thread::scope(|scope| {
        for seed in 0..2 {
            let mut saver = Saver::new(SaveFile::in_folder(folder.path().into()));
            let json = format::write(&random_session(&mut Rng::with_seed(seed)));
            scope.spawn(move || (0..40).for_each(|_| assert_eq!(saver.store(&json), None)));
        }
        (0..400).for_each(|_| assert!(open(&file).is_ok()));
    });
}
