//! Asking a friend for something, and a move that cannot be sent.

use super::clock::on_one_minute;
use super::live::Evening;
use super::*;
use crate::app::ui::Style;

#[test]
fn a_request_can_be_withdrawn_and_asking_twice_is_answered() {
    let mut it = Evening::after("1 4 2");
    it.x.press([phrase!("undo")]);
    it.pass();
    assert!(it.x.my_rooms()[0].contains("You asked to undo."));
    it.x.press([phrase!("withdraw")]);
    it.pass();
    it.say(["Your friend's turn", "Your turn"]);

    it.play("5 3");
    for _ in 0..2 {
        it.x.press([phrase!("play-again")]);
        it.pass();
    }
    assert_eq!(it.x.status(), format!("You win! {}", phrase!("already-asked")));
    it.x.press([phrase!("withdraw")]);
    it.pass();
    it.say(["You win!", "Your friend wins! Review shows why."]);
}

#[test]
fn a_resignation_is_told_beside_the_next_game_and_the_proposed_game_stands_out() {
    let mut it = Evening::after("5 1");
    it.x.choose_game(Variant::Ultimate);
    it.pass();
    it.x.press([phrase!("resign"), phrase!("resign")]);
    it.pass();
    assert_eq!(it.o.status(), "You win! Your friend resigned. The next round is Ultimate.");

    let is_bright = |tester: &mut Tester, name| {
        let button = tester.control(name);
        tester.app.world().get::<Style>(button) == Some(&Style::Main)
    };
    it.x.press([phrase!("play-again")]);
    it.pass();
    assert!(is_bright(&mut it.o, phrase!("play-game")));
    assert!(!is_bright(&mut it.o, phrase!("play-again")));
    it.o.press([phrase!("decline")]);
    assert!(is_bright(&mut it.o, phrase!("play-again")));
}

#[test]
fn a_move_that_waits_to_be_sent_says_so_while_the_clock_runs() {
    let mut it = on_one_minute();
    it.play("5 1");
    it.x.cut();
    it.x.play("9");
    assert_eq!(it.x.status(), "Not sent yet. No connection. Your move is sent when it is back.");
    it.x.mend();
    it.pass();
    it.say(["Your friend's turn", "Your turn"]);
}
