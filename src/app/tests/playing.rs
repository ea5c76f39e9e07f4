//! Two people and a mouse.

use super::*;
use crate::app::rules::{GameOutcome, GameOver, Turn};

fn winning_line(table: &mut Table) -> Stroke {
    let world = table.app.world_mut();
    world.query_filtered::<&Stroke, With<DespawnOnExit<GameOver>>>().single(world).unwrap().clone()
}

#[test]
fn a_move_shows_in_the_frame_after_its_click() {
    let mut table = Table::new();
    assert_eq!((table.squares().len(), table.status()), (9, "X's turn".into()));
    table.click_square("2");
    table.frame();
    assert!(table.has("Row 1, column 2: X") && table.stroke("2").progress > 0.0);
    assert_eq!((table.resource::<Turn>().0, table.status()), (Mark::O, "O's turn".into()));
}

#[test]
fn a_win_ends_the_round_in_its_own_frame_and_counts_once() {
    let mut table = Table::new();
    table.play("1 4 2 5");
    table.click_square("3");
    table.frame();
    assert_eq!(**table.resource::<State<GameOutcome>>(), GameOutcome::Won(Mark::X));
    assert!(table.has("Play again") && table.has("X wins!"));
    table.play("3 3 6");
    assert_eq!((table.moves(), table.score()), (X_WINS.into(), [1, 0, 0]));
    assert_eq!(winning_line(&mut table).progress, 1.0);

    table.press("Play again");
    assert_eq!((table.moves(), table.status()), ("".into(), "X's turn".into()));
    assert!(!table.has("Play again") && table.stroke("1") == Stroke::NONE);
}

#[test]
fn ties_last_square_wins_and_abandoned_rounds_are_told_apart() {
    let mut table = Table::new();
    for (moves, status, button, score) in [
        (TIE, "It's a tie!", "Play again", [0, 1, 0]),
        ("1 2 4 3 6 5 8 9 7", "X wins!", "Play again", [1, 1, 0]),
        ("1 4 2 5 9 6", "O wins!", "Play again", [1, 1, 1]),
        ("1 4 2", "O's turn", "New game", [1, 1, 1]),
    ] {
        table.play(moves);
        assert_eq!(table.status(), status);
        table.press(button);
        assert_eq!((table.score(), table.moves()), (score, "".into()));
    }
}

#[test]
fn both_lines_of_a_double_win_are_swept() {
    let mut table = Table::new();
    table.play("2 5 3 6 4 8 7 9");
    table.click_square("1");
    let mut sweep = Vec::new();
    while table.frame() {
        sweep.push(winning_line(&mut table).progress);
    }
    assert!(sweep.is_sorted() && sweep.iter().any(|&part| 0.0 < part && part < 1.0));
    assert_eq!(winning_line(&mut table).shape.segments.len(), 2);
}

#[test]
fn taken_squares_and_other_buttons_change_nothing() {
    let mut table = Table::new();
    table.play("5 9 5");
    let place = table.square_place("1");
    table.click_at(place, MouseButton::Right);
    table.click_at(place, MouseButton::Middle);
    table.settle();
    assert_eq!(table.moves(), "5 9");
    assert_eq!(table.take_sounds(), [Sound::Mark(Mark::X), Sound::Mark(Mark::O), Sound::Refused]);
}

#[test]
fn clicks_within_one_frame_each_land_where_they_were_aimed() {
    let mut table = Table::new();
    for square in ["5", "5", "5", "1", "9"] {
        table.click_square(square);
    }
    table.settle();
    assert_eq!(table.moves(), "5 1 9");
}

#[test]
fn a_double_click_does_not_press_what_its_first_half_uncovers() {
    for (link, button, moves) in [
        (X_WINS, "Review", X_WINS),
        (X_WINS, "Back to my game", "9"),
        ("1 2", "Back to my game", "9"),
        (X_WINS, "Undo", "1 4 2"),
    ] {
        let mut table = Table::new();
        table.play("9");
        table.open_link(link);
        let entity = table.named(button);
        for place in [table.place(entity).center(); 2] {
            table.click_at(place, MouseButton::Left);
        }
        table.settle();
        assert_eq!(table.moves(), moves, "{button}");
    }
}

#[test]
fn the_ghost_follows_the_mouse_but_not_a_finger() {
    let mut table = Table::new();
    let place = table.square_place("3");
    table.hover(place);
    table.settle();
    assert_eq!((table.stroke("3").shape, table.stroke("3").progress), (Shape::of(Mark::X), 0.0));
    table.send(CursorLeft { window: table.window });
    table.settle();
    assert_eq!(table.stroke("3"), Stroke::NONE);

    table.tap("3");
    assert_eq!(table.moves(), "3");
    table.app.world_mut().write_message(crate::app::action::Action::Undo);
    table.settle();
    assert_eq!(table.stroke("3"), Stroke::NONE);
}
