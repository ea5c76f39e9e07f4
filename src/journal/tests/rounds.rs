//! One tab: every way out of a round, and who sits where.

use super::*;

fn tab() -> Tab {
    Device::default().open()
}

#[test]
fn no_way_out_of_a_round_destroys_it() {
    let ways: [fn(&mut Journal); 6] = [
        Journal::new_round,
        |journal| journal.choose_game(Variant::Ultimate),
        |journal| journal.choose_opponent(HARD),
        |journal| journal.open_link(link::read("9").unwrap()),
        |journal| journal.try_again(1),
        |journal| journal.set(Setting::FirstMove(FirstMove::O)),
    ];
    for (moves, score) in [("1 4 2", [0; 3]), (X_WINS, [1, 0, 0])] {
        for way in ways {
            let device = Device::default();
            let mut tab = device.open();
            tab.plays(moves);
            tab.act(way);
            let mut tab = device.open();
            let record = tab.history().into_iter().find(|it| it.moves == moves).unwrap().clone();
            tab.resume(&record.trail);
            assert_eq!((tab.board(), tab.friendly()), (moves.into(), score));
            assert!(tab.is_scored() && tab.round().players.are_people());
        }
    }
}

#[test]
fn undo_straight_after_new_round_brings_the_last_one_back() {
    let device = Device::default();
    let mut tab = device.open();
    assert!(!tab.can_undo());
    tab.plays(X_WINS);
    tab.act(Journal::new_round);
    tab.act(Journal::new_round);
    let mut tab = device.open();
    assert_eq!(tab.board(), "o");
    tab.undo();
    assert_eq!((tab.board(), tab.friendly()), (X_WINS.into(), [1, 0, 0]));
    tab.undo();
    assert_eq!((tab.rounds(), tab.friendly()), (vec!["1 4 2 5".into()], [0; 3]));

    tab.choose_opponent(HARD);
    tab.plays("5");
    tab.undo();
    assert_eq!((tab.board(), tab.round().players.are_people()), ("1 4 2 5".into(), true));
    tab.new_round();
    tab.plays("9");
    tab.undo();
    assert!(!tab.can_undo() && tab.rounds() == ["1 4 2 5"]);
}

#[test]
fn a_seat_changes_hands_until_it_has_moved() {
    let mut tab = tab();
    tab.plays("5");
    assert!(tab.round().has_open_seat());
    tab.choose_opponent(EASY);
    tab.choose_opponent(HARD);
    assert_eq!((tab.board(), tab.round().computer_to_move()), ("5".into(), Some(Level::Hard)));
    tab.plays("1");
    tab.choose_opponent(EASY);
    assert_eq!((tab.board(), tab.rounds()), ("o".into(), vec!["5 1".into()]));

    // The computer has opened, and nobody else has moved: that round is dropped.
    tab.plays("9");
    tab.choose_opponent(HARD);
    tab.plays("9 1 8 2 5 3");
    assert_eq!(tab.rounds(), ["o 9 1 8 2 5 3", "5 1"]);
    assert_eq!(tab.tally(Variant::Classic, HARD), [1, 0, 0]);
}

#[test]
fn the_computer_takes_the_open_seat_whoever_opened() {
    let mut tab = tab();
    tab.set(Setting::FirstMove(FirstMove::O));
    tab.plays("5");
    tab.choose_opponent(HARD);
    assert_eq!((tab.board(), tab.round().players), ("o 5".into(), Players::new(Mark::O, HARD)));
    tab.plays("1 4 2 6");
    assert_eq!(tab.tally(Variant::Classic, HARD), [1, 0, 0]);
}

#[test]
fn each_game_remembers_its_round_opponent_and_side() {
    let device = Device::default();
    let mut tab = device.open();
    tab.choose_opponent(EASY);
    tab.plays(X_WINS);
    tab.choose_game(Variant::Vanishing);
    assert_eq!(tab.round().players.opponent(), EASY);
    tab.choose_opponent(HARD);
    tab.act(|journal| journal.choose_side(Mark::O));
    let mut tab = device.open();
    assert_eq!(tab.round().players, Players::new(Mark::O, HARD));
    tab.choose_game(Variant::Classic);
    assert_eq!((tab.board(), tab.round().players), (X_WINS.into(), Players::new(Mark::X, EASY)));
}

#[test]
fn playing_by_links_leaves_one_unscored_record() {
    let mut tab = tab();
    tab.plays("1");
    tab.opens("#classic/1");
    assert!(tab.is_scored());
    tab.opens("#classic/1-4");
    tab.plays("2");
    tab.choose_game(Variant::Ultimate);
    tab.opens("#classic/1-4-2-5");
    tab.plays("3");
    tab.opens("#classic/1-4-2-5-3");
    assert_eq!((tab.rounds(), tab.friendly()), (vec![X_WINS.into()], [0; 3]));
    assert!(!tab.is_scored());
}

#[test]
fn a_link_continues_only_its_own_round_between_people() {
    let mut tab = tab();
    tab.plays("1");
    for link in ["#classic/o-1-4", "#vanishing/1-4", "#classic/2-1"] {
        tab.opens(link);
    }
    tab.choose_opponent(HARD);
    tab.plays_round("5 1");
    tab.opens("#classic/5-1-9");
    assert_eq!(tab.rounds(), ["5 1 9", "5 1", "2 1", "1 4", "o 1 4", "1"]);
    // The link's two people were never the player's choice.
    tab.new_round();
    assert_eq!(tab.round().players.opponent(), HARD);
}

#[test]
fn a_retry_is_unscored_starts_on_a_persons_turn_and_takes_any_opponent() {
    let mut tab = tab();
    tab.choose_opponent(HARD);
    tab.plays("1 4 2 5 9 6");
    tab.try_again(5);
    assert_eq!((tab.board(), tab.rounds().len()), ("1 4 2 5".into(), 1));
    tab.choose_opponent(EASY);
    tab.plays("3");
    assert_eq!(tab.rounds(), [X_WINS, "1 4 2 5 9 6"]);
    assert_eq!([EASY, HARD].map(|it| tab.tally(Variant::Classic, it)), [[0; 3], [0, 0, 1]]);
}

#[test]
fn resetting_keeps_the_rounds_and_erasing_keeps_the_scores() {
    let device = Device::default();
    let mut tab = device.open();
    tab.plays(X_WINS);
    tab.reset_scores();
    assert_eq!((tab.rounds().len(), tab.friendly(), tab.is_scored()), (1, [0; 3], false));
    tab.plays_round("9 4 8 5 7");
    tab.plays_round("1 4 2 5 9 6");
    let second = tab.history()[1].trail.clone();
    tab.act(|journal| journal.erase(&second));
    assert_eq!(tab.rounds(), ["1 4 2 5 9 6", X_WINS]);
    assert!(!device.text().contains("9 4 8"));
    tab.act(Journal::erase_history);
    for tab in [tab, device.open()] {
        assert_eq!((tab.rounds().len(), tab.friendly(), tab.board()), (0, [1, 0, 1], "".into()));
    }
    assert!(!device.text().contains("1 4 2"));
}

#[test]
fn recent_form_is_the_last_twenty_scored_rounds_against_each() {
    let mut tab = tab();
    tab.plays(X_WINS);
    tab.choose_opponent(HARD);
    for moves in [[X_WINS; 21].as_slice(), &["1 4 2 5 9 6", "1"]].concat() {
        tab.plays_round(moves);
    }
    tab.opens(X_WINS);
    let form = tab.recent_form();
    assert_eq!(form[&Player::Person], [Finish::Win]);
    assert_eq!(form[&HARD], [[Finish::Win; 19].as_slice(), &[Finish::Loss]].concat());
}
