//! Playing the computer.

use super::{table::FRAME, *};

fn count(table: &Table) -> usize {
    table.session().game().moves().len()
}

#[test]
fn it_replies_after_a_pause_in_which_the_player_cannot_move_for_it() {
    let mut table = Table::against("Expert");
    table.click_square("1");
    table.frame();
    assert_eq!(table.status(), "Computer is thinking");
    table.click_square("2");
    let frames = (1..).find(|_| table.frame() && count(&table) == 2).unwrap();
    assert!((400..=500).contains(&(FRAME * frames).as_millis()));
    table.settle();
    assert_eq!((table.moves(), table.status()), ("1 5".into(), "Your turn".into()));
}

#[test]
fn undo_a_new_game_and_another_opponent_each_cancel_the_reply() {
    for (button, moves) in [("Undo", ""), ("New game", ""), ("Friend", "5"), ("Vanishing", "")] {
        let mut table = Table::against("Hard");
        table.click_square("5");
        table.frame();
        table.press(button);
        assert_eq!(table.moves(), moves, "{button}");
    }
}

#[test]
fn undo_returns_to_the_players_turn() {
    let mut table = Table::against("Easy");
    for key in ["u", "Ctrl+z"] {
        table.play("5");
        assert_eq!(count(&table), 2);
        table.type_keys(key);
        assert_eq!((table.moves(), table.status()), ("".into(), "Your turn".into()));
    }
}

#[test]
fn it_does_not_move_after_losing_and_a_swapped_round_is_not_scored() {
    let mut table = Table::new();
    table.play("1 4 2 5");
    table.press("Computer: Medium; Play");
    table.play("3");
    assert_eq!((table.moves(), table.score()), (X_WINS.into(), [0; 3]));
    assert_eq!(table.status(), "You win! This round is not scored.");
    assert_eq!(table.take_sounds().last(), Some(&Sound::Win));
}

#[test]
fn each_opponent_keeps_its_own_score() {
    let mut table = Table::new();
    table.play(X_WINS);
    table.press("Computer: Medium; Expert; Play");
    assert_eq!((table.moves(), table.score()), ("".into(), [0; 3]));
    table.play("1 2 4");
    assert_eq!(
        (table.status(), table.score()),
        ("Computer wins! Review shows why.".into(), [0, 0, 1])
    );
    assert_eq!(table.take_sounds().last(), Some(&Sound::Loss));
    table.press("Friend");
    assert_eq!(table.score(), [1, 0, 0]);
}

#[test]
fn it_opens_unprompted_when_the_first_move_is_its_own() {
    let mut table = Table::new();
    table.press("Computer: Medium; Alternate; Play");
    for moves in [0, 1, 0, 1] {
        assert_eq!(count(&table), moves);
        table.press("New game");
    }
    table.press("Computer: Medium");
    // The first "O" is the player's side.
    table.type_keys("Tab Tab Tab Tab Tab Enter Esc");
    assert!(table.has("You as O: 0") && count(&table) == 1);
}
