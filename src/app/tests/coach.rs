//! Undo, hints and the review.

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
    tester.play("9");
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

#[test]
fn the_review_opens_on_the_deciding_move_and_can_resume_before_it() {
    let mut tester = Tester::new();
    tester.play(X_WINS);
    tester.press([phrase!("review")]);
    assert_eq!(
        tester.status(),
        "Move 2 of 5. Move 2 lost the game: after a corner, only the centre holds."
    );
    assert!(tester.has("Row 2, column 2: empty, ties for O"));
    assert!(tester.has("Row 2, column 1: empty, loses for O, played"));
    assert_ne!(tester.stroke("5").shape.pieces, tester.stroke("4").shape.pieces);
    assert!(tester.has("Back") && !tester.has("Menu") && !tester.has("Score"));

    tester.type_keys("Left Left");
    assert!(tester.status().starts_with("Move 1 of 5."));
    tester.type_keys("Right Right Right Right Right Right");
    assert!(tester.status().starts_with("X wins!") && tester.has("Row 1, column 3: X"));
    tester.press([phrase!("try-again")]);
    tester.press([(); 4].map(|()| phrase!("previous-move")));
    tester.press([phrase!("try-again")]);
    assert_eq!((tester.moves(), tester.is_scored()), ("1".into(), false));
    tester.play("5 2 4 3");
    tester.press([phrase!("play-again")]);
    assert_eq!((tester.score(), tester.history().len()), ([1, 0, 0], 2));
}

#[test]
fn a_faultless_tie_is_called_that() {
    let mut tester = Tester::new();
    tester.play(TIE);
    for leave in ["Esc", "r"] {
        tester.type_keys("r");
        assert_eq!(tester.status(), "It's a tie! A faultless tie: neither side slipped.");
        tester.type_keys(leave);
        assert!(tester.has("Play again"));
    }
}
