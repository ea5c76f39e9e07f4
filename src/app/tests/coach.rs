//! Undo and hints.

use super::*;

#[test]
fn an_undone_mark_no_longer_counts_and_an_undone_win_loses_its_point() {
    let mut tester = Tester::new();
    tester.play("1 4 2");
    tester.press([phrase!("undo")]);
    tester.play("3");
    assert_eq!(tester.status(), "O's turn");
    tester.play("5 2");
    assert_eq!(tester.score(), [1, 0, 0]);
    tester.press([phrase!("undo")]);
    assert_eq!((tester.score(), tester.status()), ([0; 3], "X's turn".into()));
}

#[test]
fn a_hint_marks_a_square_and_gives_its_reason_until_the_next_move() {
    let mut tester = Tester::new();
    tester.play("1 5 2");
    tester.press([phrase!("hint")]);
    assert_eq!(tester.status(), "O's turn. Play the top right: it blocks a line.");
    assert!(tester.has("Row 1, column 3: empty, hint"));
    assert_eq!(tester.drawn_lines(), ["X 123"]);
    tester.play("9");
    assert!(tester.drawn_lines().is_empty());
    assert!(tester.status() == "X's turn" && tester.has("Row 1, column 3: empty"));
}

#[test]
fn enter_plays_the_hint_whose_square_shows_the_focus() {
    let mut tester = Tester::new();
    tester.open_link("1 5 2");
    tester.type_keys("h");
    assert_eq!(tester.focused(), "Row 1, column 3: empty, hint");
    assert!(tester.resource::<bevy::input_focus::InputFocusVisible>().0);
    tester.type_keys("Down h Enter");
    assert_eq!(tester.moves(), "1 5 2 3");
}
