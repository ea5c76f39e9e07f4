//! Saving, links and settings, as the player meets them.

use super::*;

#[test]
fn a_restart_brings_everything_back_and_counts_nothing_twice() {
    let mut table = Table::new();
    assert_eq!(table.effects, []);
    table.press("Settings; Dark; Reduced; Off; Done");
    table.play(X_WINS);
    let mut again = table.restart();
    again.settle();
    assert_eq!(again.session(), table.session());
    assert_eq!((again.status(), again.score()), ("X wins!".into(), [1, 0, 0]));
    assert!(again.has("Play again") && again.effects.is_empty());
    again.press("Undo");
    assert_eq!(again.score(), [0; 3]);
}

#[test]
fn the_computer_takes_its_turn_after_a_restart() {
    let mut table = Table::against("Expert");
    table.click_square("1");
    table.frame();
    let mut again = table.restart();
    again.settle();
    assert_eq!(again.moves(), "1 5");
}

#[test]
fn links_are_unscored_and_the_players_own_round_waits() {
    let mut table = Table::against("Expert");
    table.play("1");
    table.open_link("https://example.com/game/#classic/5-1-9");
    assert_eq!(table.status(), "O's turn. This round is not scored.");
    table.play("3");
    table.press("Share");
    assert_eq!(table.effects.last(), Some(&Effect::Copy("classic/5-1-9-3".into())));

    for finished in ["#classic/1-4-2-5-3", "#classic/1-4-2-5-3", "#classic/9-4-8-5-7"] {
        table.open_link(finished);
        assert!(table.has("Review") && table.score() == [0; 3]);
        assert_eq!(table.things().iter().filter(|thing| thing.2 == "Review").count(), 1);
    }
    let mut again = table.restart();
    again.press("Back to my game");
    assert_eq!((again.moves(), again.status()), ("1 5".into(), "Your turn".into()));
}

#[test]
fn a_bad_link_says_why_and_changes_nothing() {
    let mut table = Table::new();
    table.play("5");
    let before = table.session().clone();
    for (link, cause) in [
        ("#classic/5-1-5".into(), "move 3: square 5 is already taken."),
        ("#chess/1".into(), "\"chess\" is not classic, vanishing or ultimate."),
        (format!("#classic/{}", "1-".repeat(3000)), "the text is longer than 4 KiB."),
    ] {
        table.open_link(&link);
        assert_eq!(table.status(), format!("O's turn. That link cannot be opened: {cause}"));
        assert_eq!(*table.session(), before);
    }
    table.play("1");
    assert_eq!(table.status(), "X's turn");
}

#[test]
fn scores_are_reset_only_after_a_confirmation() {
    let mut table = Table::new();
    table.play(X_WINS);
    table.press("Settings; Reset scores; Keep them; Done");
    assert_eq!(table.score(), [1, 0, 0]);
    table.press("Settings; Reset scores; Reset");
    assert_eq!(table.score(), [0; 3]);
}

#[test]
fn m_mutes() {
    let mut table = Table::new();
    table.type_keys("m 5 5");
    assert_eq!(table.take_sounds(), []);
    table.type_keys("M 1 9 3 2 8 4 6 7");
    assert!(table.take_sounds().ends_with(&[
        Sound::Mark(Mark::O),
        Sound::Mark(Mark::X),
        Sound::Tie
    ]));
}
