//! Vanishing and Ultimate on the same screen.

use accesskit::Role;

use super::*;
use crate::rules::{link, tests::random_game};

fn playing(variant: &str) -> Table {
    let mut table = Table::new();
    table.press(variant);
    assert_eq!(table.said_by(Role::Dialog), format!("How to play {variant}"));
    table.press("Got it");
    table
}

#[test]
fn each_variant_keeps_its_round_and_explains_itself_once() {
    let mut table = playing("Ultimate");
    table.play("55");
    table.press("Classic");
    table.play("1");
    table.press("Ultimate");
    assert_eq!((table.squares().len(), table.moves()), (81, "55".into()));
    table.press("Classic");
    assert_eq!((table.squares().len(), table.moves()), (9, "1".into()));
}

#[test]
fn the_next_mark_to_vanish_is_faded_and_named() {
    let mut table = playing("Vanishing");
    table.play("1 4 2 5 9");
    assert!(table.has("Row 1, column 1: X, vanishes next") && table.has("Row 2, column 1: O"));
    assert_ne!(table.stroke("1").color, table.stroke("2").color);
    table.play("7 3");
    assert_eq!(
        table.said_by(Role::Log),
        "X played row 1, column 3. Its mark at row 1, column 1 vanished."
    );
    assert!(table.has("Row 1, column 1: empty") && table.status() == "O's turn");
}

#[test]
fn ultimate_names_the_boards_in_play_and_takes_digits() {
    let mut table = playing("Ultimate");
    table.type_keys("9 Esc 5");
    assert_eq!(table.status(), "X's turn. Now pick a square on the centre board.");
    table.type_keys("1");
    assert_eq!(table.status(), "O's turn. Play on the top left board.");
    assert_eq!(table.focused(), "Top left board, row 2, column 2: empty");
    table.play("99");
    assert_eq!(table.said_by(Role::Log), "That board is not in play.");
    table.type_keys("5 9 5 5");
    assert_eq!(table.status(), "O's turn. Play on any open board.");
    assert!(table.has("Centre board: won by X") && table.has("Top right board: in play"));
    table.type_keys("5 3 3");
    assert_eq!(table.moves(), "51 15 59 95 55 33");
}

#[test]
fn in_ultimate_a_first_tap_previews_and_a_second_plays() {
    let mut table = playing("Ultimate");
    table.tap("11");
    table.tap("53");
    assert_eq!(
        (table.moves(), table.status()),
        ("".into(), "X's turn. Tap it again to play there.".into())
    );
    let [sent_to, other] = ["Top right board: in play", "Top left board: in play"].map(|name| {
        let board = table.named(name);
        *table.app.world().get::<BorderColor>(board).unwrap()
    });
    assert_ne!(sent_to, other);
    table.tap("53");
    assert_eq!(table.moves(), "53");
}

#[test]
fn a_finger_that_also_moves_the_cursor_can_play_ultimate() {
    let mut table = playing("Ultimate");
    for moves in ["", "53"] {
        let place = table.square_place("53");
        table.hover(place);
        table.tap("53");
        assert_eq!(table.moves(), moves);
    }
}

#[test]
fn a_long_search_is_cancelled_in_one_frame() {
    let mut table = playing("Ultimate");
    table.press("Computer: Medium; Expert; Play");
    table.click_square("55");
    (0..6).for_each(|_| assert!(table.frame()));
    table.press_quickly("Undo");
    assert_eq!(table.status(), "Your turn. Play on any open board.");
    table.settle();
    assert_eq!(table.moves(), "");
}

#[test]
fn an_ultimate_hint_and_review_are_given_as_estimates() {
    let mut table = playing("Ultimate");
    table.type_keys("h");
    assert!(table.status().contains("it looks best, at about"));
    table.open_link(&link::write(&random_game(
        Variant::Ultimate,
        81,
        &mut fastrand::Rng::with_seed(3),
    )));
    table.press_quickly("Review");
    assert_eq!(table.status(), "Review. Going through the round...");
    table.settle();
    assert!(table.said_by(Role::Image).starts_with("X's estimated chances: "));
}
