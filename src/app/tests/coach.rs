//! Undo, hints and the review.

use super::*;

#[test]
fn an_undone_mark_no_longer_counts_and_an_undone_win_loses_its_point() {
    let mut table = Table::new();
    table.play("1 4 2");
    table.press("Undo");
    table.play("3");
    assert_eq!(table.status(), "O's turn");
    table.play("5 2");
    assert_eq!(table.score(), [1, 0, 0]);
    table.press("Undo");
    assert_eq!((table.score(), table.status()), ([0; 3], "X's turn".into()));
}

#[test]
fn a_hint_marks_a_square_and_gives_its_reason_until_the_next_move() {
    let mut table = Table::new();
    table.play("1 5 2");
    table.type_keys("h");
    assert_eq!(table.status(), "O's turn. Play the top right: it blocks a line.");
    assert!(table.has("Row 1, column 3: empty, hint"));
    table.play("9");
    assert!(table.status() == "X's turn" && table.has("Row 1, column 3: empty"));
}

#[test]
fn the_review_opens_on_the_deciding_move_and_can_resume_before_it() {
    let mut table = Table::new();
    table.play(X_WINS);
    table.press("Review");
    assert_eq!(
        table.status(),
        "Move 2 of 5. Move 2 lost the game: after a corner, only the centre holds."
    );
    assert!(table.has("Row 2, column 2: empty, ties for O"));
    assert!(table.has("Row 2, column 1: empty, loses for O, played"));
    assert_ne!(table.stroke("5").shape.segments, table.stroke("4").shape.segments);

    table.type_keys("Left Left");
    assert!(table.status().starts_with("Move 1 of 5."));
    table.type_keys("Right Right Right Right Right Right");
    assert!(table.status().starts_with("X wins!") && table.has("Row 1, column 3: X"));
    table.press("Try again from here; Previous move; Previous move; Previous move; Previous move");
    table.press("Try again from here");
    assert_eq!(
        (table.moves(), table.status()),
        ("1".into(), "O's turn. This round is not scored.".into())
    );
    table.play("4 2 5 3");
    assert_eq!(table.score(), [1, 0, 0]);
}

#[test]
fn a_faultless_tie_is_called_that() {
    let mut table = Table::new();
    table.play(TIE);
    table.type_keys("r");
    assert_eq!(table.status(), "It's a tie! A faultless tie: neither side slipped.");
    table.type_keys("Esc");
    assert!(table.has("Play again"));
}
