//! Saves of the first release, and a tab of it that is still open.

use serde_json::{Value, json};

use super::*;

const SAMPLE: &str = include_str!("../../../tests/saves/version-1.json");
/// Each file that the first release wrote while it was played, in order.
const WRITTEN: &str = include_str!("../../../tests/saves/version-1-as-written.jsonl");

fn old_tab_writes(device: &Device, wins: u32, moves: &str) {
    let round = json!({ "moves": moves, "scored": true });
    let scores = json!({ "classic": { "friend": { "wins": wins } } });
    let save = json!({ "version": 1, "scores": scores, "rounds": { "classic": round } });
    device.disk().old_save = Some(save.to_string().into());
}

/// Compares with the file itself, read as plain JSON.
fn assert_holds_all_of(tab: &Tab, save: &str) {
    let save: Value = serde_json::from_str(save).unwrap();
    let fields = |value: &Value| value.as_object().unwrap().clone();
    let mut points = 0;
    for (variant, scores) in fields(&save["scores"]) {
        for (opponent, score) in fields(&scores) {
            let (variant, opponent) = serde_json::from_value(json!([variant, opponent])).unwrap();
            let expected = ["wins", "ties", "losses"].map(|it| score[it].as_u64().unwrap() as u32);
            assert_eq!(tab.tally(variant, opponent), expected, "{save}");
            points += expected.iter().sum::<u32>();
        }
    }
    assert_eq!(tab.all_scores().concat().iter().sum::<u32>(), points);
    for (variant, round) in fields(&save["rounds"]).into_iter().chain(fields(&save["waiting"])) {
        let moves = round["moves"].as_str().unwrap();
        let is_it = |it: &Record| it.variant.word() == variant && it.moves.starts_with(moves);
        let is_empty = moves.is_empty() || moves == "o";
        assert!(is_empty || tab.ledger.records().any(is_it), "{round} in {save}");
    }
}

#[test]
fn the_sample_opens_whole_however_often() {
    let device = Device::with_old_save(SAMPLE);
    for _ in 0..3 {
        let mut tab = device.open();
        assert_holds_all_of(&tab, SAMPLE);
        assert_eq!((tab.trouble, tab.history().len()), (None, 3));
        assert_eq!(
            (tab.board(), tab.round().players),
            ("5 1 9".into(), Players::new(Mark::O, HARD))
        );
        let expected = Settings {
            sound: false,
            theme: Theme::HighContrast,
            motion: Motion::Reduced,
            first_move: FirstMove::Alternate,
            face_to_face: false,
            level: Level::Hard,
        };
        assert_eq!(tab.settings(), expected);
        assert_eq!(Variant::ALL.map(|it| tab.is_explained(it)), [true, false, true]);
        tab.choose_game(Variant::Ultimate);
        assert_eq!((tab.board(), tab.is_scored()), ("o 55 51".into(), false));
        tab.new_round();
        assert_eq!(tab.round().players.opponent(), EASY);
    }
    assert_eq!(device.disk().old_save.as_deref(), Some(SAMPLE.as_bytes()));
}

#[test]
fn every_save_that_the_first_release_wrote_opens_whole() {
    assert!(WRITTEN.lines().count() > 20);
    for save in WRITTEN.lines() {
        let device = Device::with_old_save(save);
        assert_holds_all_of(&device.open(), save);
        assert_holds_all_of(&device.open(), save);
    }
}

#[test]
fn an_old_tab_that_plays_on_is_followed_however_seldom_it_is_looked_at() {
    for every in [1, 2, 3, 7] {
        let device = Device::default();
        let mut tab = device.open();
        for save in WRITTEN.lines().step_by(every) {
            device.disk().old_save = Some(save.into());
            tab.focus();
            assert_holds_all_of(&tab, save);
            assert_holds_all_of(&device.open(), save);
        }
    }
}

#[test]
fn an_old_save_keeps_its_first_move_and_undo_takes_its_point_back() {
    let device = Device::default();
    old_tab_writes(&device, 3, X_WINS);
    let mut tab = device.open();
    assert_eq!((tab.settings().first_move, tab.friendly()), (FirstMove::X, [3, 0, 0]));
    tab.act(Journal::undo);
    assert_eq!(device.open().friendly(), [2, 0, 0]);
}

#[test]
fn an_old_tabs_points_are_taken_in_once_and_harm_nothing() {
    let device = Device::default();
    old_tab_writes(&device, 3, "1 4");
    let mut tab = device.open();
    tab.set(Setting::Theme(Theme::Dark));
    tab.plays_round("9 4 8 5 7");
    for (wins, moves, expected, why) in [
        (4, X_WINS, 5, "it finishes its round"),
        (3, "1 4 2 5", 5, "an Undo, or a second old tab that is behind"),
        (4, X_WINS, 5, "the same win again"),
        (4, "1 4 2 7 3", 6, "a second old tab wins another round"),
        (9, "", 11, "five more, unseen"),
        (0, "", 11, "a reset"),
        (1, "1 2 4 3 7", 12, "a win after it"),
        (1, "1 2 4 3 7 ", 12, "the same, written again"),
        (2, "1 2 5 3 4 8 7", 13, "and another"),
        (2, "1 2 5 3 4 8 6", 13, "Undo, and another last move"),
    ] {
        old_tab_writes(&device, wins, moves);
        tab.focus();
        assert_eq!([tab.friendly()[0], device.open().friendly()[0]], [expected; 2], "{why}");
    }
    assert_eq!((tab.board(), tab.settings().theme), ("9 4 8 5 7".into(), Theme::Dark));
}

#[test]
fn two_tabs_that_open_an_old_save_at_once_count_it_once() {
    let device = Device::with_old_save(SAMPLE);
    let mut stores = [1, 2].map(|seed| Store::new(device.clone(), seed));
    let found = stores.each_mut().map(Store::read);
    for (mut store, found) in stores.into_iter().zip(found) {
        store.write(Journal::open(found, tick(), tick).0.take_unsaved()).unwrap();
    }
    assert_holds_all_of(&device.open(), SAMPLE);
    assert_eq!(device.open().history().len(), 3);
}

#[test]
fn an_old_tab_brings_back_nothing_that_was_removed() {
    let device = Device::default();
    old_tab_writes(&device, 3, X_WINS);
    let mut tab = device.open();
    tab.reset_scores();
    tab.act(Journal::erase_history);
    old_tab_writes(&device, 3, "1 4 2 5 3 ");
    assert_eq!((device.open().friendly(), device.open().history().len()), ([0; 3], 0));
    old_tab_writes(&device, 4, "");
    assert_eq!(device.open().friendly(), [1, 0, 0]);
}

#[test]
fn a_damaged_or_newer_save_is_spoken_of_and_left_as_it_is() {
    let too_large = format!(r#"{{"version":1,"padding":"{}"}}"#, " ".repeat(1 << 20));
    for (save, trouble, rounds) in [
        ("{oops", Trouble::Damaged, 0),
        ("[1]", Trouble::Damaged, 0),
        (&too_large, Trouble::Damaged, 0),
        (&SAMPLE.replace("19 95", "19 19"), Trouble::Damaged, 2),
        (r#"{"version":3}"#, Trouble::Newer, 0),
    ] {
        let device = Device::with_old_save(save);
        let mut tab = device.open();
        assert_eq!((tab.trouble, tab.history().len()), (Some(trouble), rounds));
        assert_eq!(tab.focus(), None);
        tab.opens("#vanishing/5");
        assert_eq!(device.open().board(), "5");
        assert_eq!(device.disk().old_save.as_deref(), Some(save.as_bytes()));
    }
}
