//! Saving, links and settings, as the player meets them.

use super::tester::Outside;
use super::*;
use crate::app::screen::Sheet;
use crate::app::storage::Import;

#[test]
fn a_restart_brings_everything_back_and_counts_nothing_twice() {
    let mut tester = Tester::new();
    assert_eq!(tester.device.disk().size(), 0);
    tester.press([phrase!("menu"), phrase!("settings"), phrase!("theme-dark"), phrase!("close")]);
    tester.play(X_WINS);
    let pages = tester.device.disk().pages.clone();
    let mut again = tester.another();
    again.settle();
    assert_eq!(again.resource::<ClearColor>().0, tester.resource::<ClearColor>().0);
    assert_eq!((again.status(), again.score()), ("X wins!".into(), [1, 0, 0]));
    assert!(again.has("Play again") && again.take_sounds().is_empty());
    assert_eq!(tester.device.disk().pages, pages);
    again.press([phrase!("undo")]);
    assert_eq!(again.score(), [0; 3]);
}

#[test]
fn the_computer_takes_its_turn_after_a_restart() {
    let mut tester = Tester::against(Level::Expert);
    tester.click_square("1");
    let mut again = tester.another();
    again.settle();
    assert_eq!(again.moves(), "1 5");
}

#[test]
fn only_the_window_that_was_played_in_answers_for_the_computer() {
    let mut tester = Tester::against(Level::Easy);
    tester.play("5");
    let mut other = tester.another();
    let free = tester.resource::<CurrentRound>().game.legal_moves()[0];
    tester.click_square(&free.to_string());
    for _ in 0..20 {
        other.catch_up();
        other.frame();
        tester.frame();
    }
    assert_eq!((other.moves(), other.history().len()), (tester.moves(), 1));

    // But if that one is closed, the other does not wait for ever.
    tester.type_keys("u");
    tester.click_square(&free.to_string());
    other.catch_up();
    other.settle();
    assert_eq!(other.status(), "Your turn");
}

#[test]
fn undo_brings_back_the_round_that_new_round_left() {
    let mut tester = Tester::regular();
    tester.choose_game(Variant::Ultimate);
    tester.play("55 51 19");
    tester.type_keys("n");
    tester.press([phrase!("undo")]);
    assert_eq!((tester.moves(), tester.is_scored()), ("55 51 19".into(), true));
}

#[test]
fn a_link_is_shown_as_unscored_throughout_and_costs_no_round_or_opponent() {
    let mut tester = Tester::against(Level::Expert);
    tester.play("1");
    tester.open_link("https://example.com/game/#classic/5-1-9).");
    assert_eq!(tester.status(), "O's turn. Your round is kept. Undo brings it back.");
    assert!(!tester.is_scored());
    for finished in ["#classic/9-4-8-5-7", "#classic/9-4-8-5-7"] {
        tester.open_link(finished);
        assert_eq!((tester.controls(phrase!("review")).len(), tester.is_scored()), (1, false));
    }
    tester.press([phrase!("play-again")]);
    assert!(tester.has("Opponent: Expert") && tester.is_scored());
    assert_eq!(tester.history(), ["9 4 8 5 7", "5 1 9", "1 5"]);
}

#[test]
fn a_bad_link_says_why_and_changes_nothing() {
    let mut tester = Tester::new();
    tester.play("5 9");
    for (link, cause) in [
        ("#classic/5-1-5".into(), "move 3: square 5 is already taken."),
        ("#classic/1-4-2-5-3-6".into(), "move 6: the game is already over."),
        ("#classic/0".into(), "move 1: \"0\" is not a square from 1 to 9."),
        (
            "#ultimate/5".into(),
            "move 1: \"5\" is not two digits from 1 to 9, board then square, such as 55.",
        ),
        ("#ultimate/51-25".into(), "move 2: the move must be on board 1."),
        ("#ultimate/51-15-59-95-55-52".into(), "move 6: board 5 is closed."),
        ("#chess/1".into(), "\"chess\" is not classic, vanishing or ultimate."),
        ("https://example.com/".into(), "it holds no game, such as #classic/5-1-9."),
        (format!("#classic/{}", "1-".repeat(3000)), "the text is longer than 4 KiB."),
    ] {
        tester.open_link(&link);
        assert_eq!(tester.status(), format!("X's turn. That cannot be opened: {cause}"));
        assert_eq!(tester.history(), ["5 9"]);
    }
    // A notice ends with its cause.
    tester.type_keys("1");
    assert_eq!(tester.status(), "O's turn");
}

#[test]
fn scores_are_reset_only_after_a_confirmation() {
    let mut tester = Tester::regular();
    tester.play(X_WINS);
    tester.press([phrase!("play-again"), phrase!("menu"), phrase!("settings")]);
    tester.press([phrase!("reset-scores"), phrase!("cancel"), phrase!("close")]);
    assert_eq!(tester.score(), [1, 0, 0]);
    tester.press([phrase!("menu"), phrase!("settings"), phrase!("reset-scores"), phrase!("reset")]);
    assert_eq!((tester.score(), tester.history().len()), ([0; 3], 1));
    assert_eq!(tester.status(), "X's turn. The scores are reset.");
}

#[test]
fn a_full_storage_is_said_for_as_long_as_it_lasts_and_offers_export() {
    let mut tester = Tester::regular();
    tester.device.disk().quota = Some(0);
    tester.play("5 1 9");
    assert_eq!(tester.status(), "O's turn. Not saving: the storage is full.");
    tester.press([phrase!("export")]);

    let mut elsewhere = Tester::new();
    for (bytes, notice) in [
        (b"hello".to_vec(), "That file was not made by Export, so nothing was imported."),
        (tester.resource::<Outside>().exported.clone(), "Imported 1 round."),
        (tester.resource::<Outside>().exported.clone(), "Imported. There were no new rounds."),
    ] {
        elsewhere.trigger(Import(bytes));
        assert_eq!(elsewhere.status(), format!("X's turn. {notice}"));
    }
    assert_eq!(elsewhere.history(), ["5 1 9"]);

    tester.device.disk().quota = None;
    tester.play("3");
    assert_eq!((tester.status(), tester.history()), ("X's turn".into(), vec!["5 1 9 3".into()]));
    assert!(!tester.has("Export"));
}

#[test]
fn a_notice_at_the_start_outlasts_the_rules_that_cover_it() {
    let save = r#"{"version":1,"variant":"vanishing","rounds":{"classic":{"moves":"5 5"}}}"#;
    let mut tester = Tester::on(Device::with_old_save(save));
    assert_eq!(tester.sheet(), Sheet::RULES);
    tester.press([phrase!("got-it")]);
    assert!(tester.status().contains("damaged"));
    tester.play("5");
    assert_eq!(tester.status(), "O's turn");
}

#[test]
fn m_mutes() {
    let mut tester = Tester::new();
    tester.type_keys("m");
    assert_eq!(tester.status(), "X's turn. Sound is off.");
    tester.type_keys("5 5");
    assert_eq!(tester.take_sounds(), []);
    tester.type_keys("M 1");
    assert_eq!(tester.take_sounds(), [Sound::Mark(Mark::O)]);
}
