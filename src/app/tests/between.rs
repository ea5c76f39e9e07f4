//! Where two activities meet: links, tabs, rooms, puzzles, midnight and the window's size.

use bevy::text::EditableText;

use super::live::Evening;
use super::network::{LINK, code_of};
use super::*;
use crate::app::activities::Activity;
use crate::journal::tests::next_day;

const KEPT_FOR_UNDO: &str = "Your round is kept. Undo brings it back.";
const KEPT: &str = "The last round is kept in History.";

#[test]
fn a_link_continues_only_a_round_that_was_shared_or_came_by_link() {
    let mut tester = Tester::regular();
    tester.play("5 1");
    tester.open_link("#classic/5-1-9-3-7-2");
    assert_eq!(tester.history(), ["5 1 9 3 7 2", "5 1"]);

    let mut tester = Tester::regular();
    tester.play("5");
    tester.press([phrase!("menu"), phrase!("share")]);
    tester.open_link("#classic/5-1");
    assert_eq!(tester.status(), "X's turn");
    tester.play("9");
    tester.open_link("#classic/5-1-9-3");
    assert_eq!(tester.history(), ["5 1 9 3"]);
}

#[test]
fn undo_brings_back_the_round_that_a_link_replaced() {
    for link in ["#classic/9-1", "#classic/", "#classic/1-4-2-5-3", "#ultimate/55-51"] {
        let mut tester = Tester::against(Level::Expert);
        tester.play("1");
        tester.open_link(link);
        assert!(tester.status().ends_with(KEPT_FOR_UNDO), "{link}");
        let history = tester.history();
        tester.press([phrase!("undo")]);
        assert!(tester.moves() == "1 5" && tester.is_scored() && tester.has("Opponent: Expert"));
        assert_eq!(tester.history(), history, "the link's round keeps its last move");
    }
}

#[test]
fn after_several_links_undo_brings_back_the_round_from_before_the_first() {
    let mut tester = Tester::regular();
    tester.play("5 1");
    tester.open_link("#classic/2-3");
    tester.open_link("#classic/4-6");
    tester.press([phrase!("undo")]);
    assert_eq!(tester.moves(), "5 1");
}

#[test]
fn after_a_move_in_a_links_round_undo_takes_that_move_back() {
    let mut tester = Tester::regular();
    tester.play("1");
    tester.open_link("#classic/9-2");
    tester.play("5");
    tester.press([phrase!("undo")]);
    assert_eq!((tester.moves(), tester.history()), ("9 2".into(), vec!["9 2".into(), "1".into()]));
}

#[test]
fn an_older_link_of_a_round_shows_its_position_and_adds_no_row() {
    let mut tester = Tester::regular();
    for moves in ["5", "5 1 9", "5", "5 1", "5 1 9", "5 1 9 3 7", "5 1 9"] {
        tester.open_link(moves);
        assert_eq!((tester.moves(), tester.history().len()), (moves.into(), 1));
    }
    assert_eq!(tester.history(), ["5 1 9 3 7"]);
}

#[test]
fn each_tab_comes_back_to_its_own_round_room_or_puzzle() {
    let mut first = Tester::regular();
    first.play("1 2");
    let mut second = first.another();
    second.press([phrase!("new-round")]);
    second.play("9");
    assert_eq!([first.reloaded().moves(), second.reloaded().moves()], ["1 2", "9"]);
    assert_eq!(first.another().moves(), "9", "a new tab opens on the last one played");

    for (link, activity) in [("#puzzle/classic/1", Activity::Puzzle), (LINK, Activity::Online)] {
        second.open_link(link);
        assert_eq!(second.reloaded().activity(), activity);
        let first = first.reloaded();
        assert_eq!((first.activity(), first.moves()), (Activity::Local, "1 2".into()));
    }
}

#[test]
fn a_round_is_said_to_be_kept_exactly_when_it_is() {
    let side = |mark: Mark| [phrase!("opponent-picker"), phrase!("side", mark = mark)];
    let mut tester = Tester::against(Level::Expert);
    tester.press(side(Mark::O));
    tester.press([phrase!("opponent-picker"), phrase!("two-players")]);
    assert_eq!((tester.status(), tester.history().len()), ("X's turn".into(), 0));

    let mut tester = Tester::against(Level::Expert);
    tester.play("1");
    tester.press(side(Mark::O));
    assert!(tester.status().ends_with(KEPT) && tester.history() == ["1 5"]);

    let mut tester = Tester::regular();
    tester.play(X_WINS);
    tester.press([phrase!("play-again")]);
    tester.play("9");
    tester.press([phrase!("menu"), phrase!("history"), phrase!("round-spoken", mark = Mark::X)]);
    tester.press([phrase!("try-again"), phrase!("two-players")]);
    assert!(tester.status().ends_with(KEPT) && tester.history() == ["9", X_WINS]);
}

#[test]
fn a_puzzle_or_another_rooms_round_is_looked_at_without_leaving_the_room() {
    let mut it = Evening::after(X_WINS);
    it.x.press([phrase!("leave"), phrase!("opponent-picker"), phrase!("invite")]);
    it.pass();
    it.o.open_link(&format!("https://example.org/#join/{}", code_of(1)));
    it.pass();
    it.x.play("5");
    it.pass();

    let looks = [
        vec![phrase!("puzzles"), phrase!("lesson-name")],
        vec![phrase!("history"), phrase!("round-spoken", mark = Mark::X)],
    ];
    for (look, (reply, answer)) in looks.into_iter().zip([("1", "9"), ("3", "2")]) {
        it.x.press([phrase!("menu")]);
        look.into_iter().for_each(|name| it.x.press([name]));
        assert_ne!(it.x.activity(), Activity::Online);
        it.o.play(reply);
        it.pass();
        assert_eq!(it.o.status(), "Your friend's turn");
        it.x.press([phrase!("back")]);
        assert_eq!((it.x.status(), it.x.moves()), ("Your turn".into(), it.o.moves()));
        it.x.play(answer);
        it.pass();
    }

    it.x.press([phrase!("menu"), phrase!("history"), phrase!("round-rejoin")]);
    it.pass();
    assert_eq!((it.x.activity(), it.x.moves()), (Activity::Online, X_WINS.into()));
}

#[test]
fn back_returns_through_each_place_in_turn_even_after_a_reload() {
    let mut it = Evening::after(X_WINS);
    it.x.open_link("#puzzle/classic/1");
    it.x = it.x.reloaded();
    it.x.press([phrase!("menu"), phrase!("history"), phrase!("round-spoken")]);
    for activity in [Activity::Puzzle, Activity::Online] {
        it.x.press([phrase!("back")]);
        assert_eq!(it.x.activity(), activity);
    }
    it.x.press([phrase!("leave")]);
    assert_eq!(it.x.reloaded().activity(), Activity::Local);
}

#[test]
fn a_link_or_try_again_keeps_the_room_waiting_and_offers_the_way_back() {
    let mut it = Evening::after(X_WINS);
    let ways: [fn(&mut Tester); 2] = [
        |x| x.open_link("#classic/9-8"),
        |x| x.press([phrase!("review"), phrase!("try-again"), phrase!("two-players")]),
    ];
    for go_and_play in ways {
        go_and_play(&mut it.x);
        it.x.play("7");
        it.pass();
        assert_eq!(it.x.activity(), Activity::Local);
        assert_eq!(it.o.status(), "Your friend wins! Review shows why.");
        it.x.press([phrase!("back")]);
        assert_eq!((it.x.activity(), it.x.moves()), (Activity::Online, X_WINS.into()));
    }
    it.x.press([phrase!("leave")]);
    assert!(it.x.controls(phrase!("back")).is_empty());
}

#[test]
fn a_move_that_was_unsent_on_leaving_is_listed_and_then_sent() {
    let mut it = Evening::after("5 1");
    it.x.cut();
    it.x.play("9");
    it.x.press([phrase!("leave")]);
    assert!(it.x.my_rooms()[0].contains("Not sent yet."));
    it.x.mend();
    it.pass();
    assert_eq!(it.o.moves(), "5 1 9");
}

#[test]
fn a_seat_that_cannot_be_saved_is_warned_of() {
    let mut it = Evening::after("5 1");
    it.x.device.disk().power = Some(0);
    it.play("9");
    assert!(it.x.status().ends_with("if you reload or close this, you lose your seat."));
}

#[test]
fn erase_all_leaves_no_position_on_another_games_board() {
    let mut tester = Tester::regular();
    tester.open_link("#vanishing/1-4-2-5-3");
    tester.press([
        phrase!("review"),
        phrase!("next-move"),
        phrase!("next-move"),
        phrase!("try-again"),
        phrase!("two-players"),
    ]);
    assert_ne!(tester.moves(), "");
    tester.choose_game(Variant::Classic);
    tester.press([phrase!("menu"), phrase!("history"), phrase!("erase-history"), phrase!("erase")]);
    tester.press([phrase!("close")]);
    tester.choose_game(Variant::Vanishing);
    assert_eq!(tester.moves(), "");
}

#[test]
fn a_live_round_cannot_be_made_a_puzzle() {
    let mut it = Evening::after("1");
    it.o.press([phrase!("menu"), phrase!("puzzles"), phrase!("this-position")]);
    assert_eq!(it.o.activity(), Activity::Online);
}

#[test]
fn with_the_server_down_a_tap_after_undo_is_told_why_it_waits() {
    let mut it = Evening::after("5 1");
    it.x.cut();
    it.x.press([phrase!("undo")]);
    assert_eq!(it.x.status(), "Your turn. No connection. Your request is sent when it is back.");
    it.x.play("9");
    assert_eq!(it.x.status(), "Your turn. Not yet: the server has still to answer.");
    it.x.mend();
    it.pass();
    it.play("9");
    assert_eq!(it.o.moves(), "5 1 9");
}

#[test]
fn a_daily_puzzle_that_is_left_open_is_todays_or_is_named_by_its_day() {
    let names_it =
        |tester: &mut Tester, name| tester.things().iter().any(|it| it.2.ends_with(name));
    let mut tester = Tester::regular();
    tester.press([phrase!("menu"), phrase!("puzzles"), phrase!("daily-puzzle")]);
    next_day();
    next_day();
    let mut reloaded = tester.reloaded();
    assert!(names_it(&mut reloaded, "Daily puzzle.") && reloaded.moves() != tester.moves());

    tester.frame();
    assert!(names_it(&mut tester, "Daily puzzle: 15 Jan."));
    puzzles::solve_with_hints(&mut tester);
    assert_eq!(tester.status(), "Solved. That was an earlier day's. Next opens today's.");
    tester.press([phrase!("next-puzzle")]);
    assert_eq!(tester.moves(), reloaded.moves());
    puzzles::solve_with_hints(&mut tester);
    assert_eq!(tester.status(), "Solved. Your puzzle streak is 1 day.");
}

#[test]
fn an_address_that_is_being_typed_outlasts_a_resize_and_has_a_caret() {
    let mut tester = Tester::regular();
    tester.press([phrase!("opponent-picker"), phrase!("invite")]);
    tester.type_keys("a c");
    tester.resize(900.0, 400.0, 2.0);
    tester.type_keys("Left b Home Space");
    assert_eq!(tester.all::<EditableText, ()>()[0].value().to_string(), " abc");
    assert!(!tester.frame(), "the caret needs no frames");

    // Keys that come within one frame are still taken in order.
    "Ctrl+a h : 1 Enter".split(' ').for_each(|key| tester.key(key));
    tester.settle();
    network::Server::default().serve([&mut tester]);
    assert!(tester.has("http://h:1/#join/1111111111111111"));
}

#[test]
fn a_storage_that_fails_is_said_for_as_long_as_it_does_in_every_activity() {
    const WARNING: &str = "Not saving: the storage cannot be used. You can play on.";
    let mut tester = Tester::regular();
    tester.device.disk().power = Some(0);
    for mv in X_WINS.split(' ') {
        tester.play(mv);
        assert!(tester.status().ends_with(WARNING) && tester.has(WARNING));
        assert_eq!(layout::check_window(&mut tester, mv, (320.0, 480.0, 1.0), 10.0), [""; 0]);
    }
    tester.press([phrase!("review")]);
    assert!(tester.has(WARNING));
    tester.device.disk().power = None;
    tester.press([phrase!("back"), phrase!("play-again")]);
    assert!(!tester.has(WARNING) && tester.history() == [X_WINS]);
}
