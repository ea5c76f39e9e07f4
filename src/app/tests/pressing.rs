//! What counts as a press: quick, shaky, doubled, or turned into a gesture.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::touch::TouchPhase;

use super::tester::FRAME;
use super::*;
use crate::app::screen::Sheet;

/// Runs a gesture twice: all between two frames, and with a frame after each event.
fn at_any_speed(gesture: impl Fn(&mut Tester, &dyn Fn(&mut Tester)) -> &'static str) {
    for between in [&(|_: &mut Tester| {}) as &dyn Fn(&mut Tester), &|it| _ = it.frame()] {
        let mut tester = Tester::regular();
        tester.play("1 2");
        let expected = gesture(&mut tester, between);
        tester.settle();
        assert_eq!(tester.moves(), expected);
    }
}

#[test]
fn a_swipe_does_nothing_even_if_it_comes_back_or_stays_within_its_square() {
    at_any_speed(|tester, between| {
        for start in [tester.square_place("8"), tester.centre_of(phrase!("new-round"))] {
            for end in [0.0, 30.0, 200.0] {
                let path = [
                    (TouchPhase::Started, 0.0),
                    (TouchPhase::Moved, 30.0),
                    (TouchPhase::Ended, end),
                ];
                for (phase, up) in path {
                    tester.finger(1, phase, start - vec2(0.0, up));
                    between(tester);
                }
            }
        }
        "1 2"
    });
}

#[test]
fn a_pinch_and_a_cancelled_touch_do_nothing() {
    at_any_speed(|tester, between| {
        let (still, moving) = (tester.square_place("5"), tester.square_place("6"));
        for (id, phase, place) in [
            (1, TouchPhase::Started, still),
            (2, TouchPhase::Started, moving),
            (2, TouchPhase::Moved, moving + 40.0),
            (2, TouchPhase::Ended, moving + 40.0),
            (1, TouchPhase::Ended, still),
            (3, TouchPhase::Started, still),
            (3, TouchPhase::Canceled, still),
        ] {
            tester.finger(id, phase, place);
            between(tester);
        }
        let place = tester.square_place("9");
        tester.tap_at(place);
        "1 2 9"
    });
}

#[test]
fn the_mouse_acts_only_if_it_is_released_on_what_it_pressed() {
    at_any_speed(|tester, between| {
        let [five, six, nine] = ["5", "6", "9"].map(|mv| tester.square_place(mv));
        let new_round = tester.centre_of(phrase!("new-round"));
        for (from, to) in [(five, six), (new_round, five), (six, new_round), (nine, nine - 40.0)] {
            tester.mouse(from, MouseButton::Left, ButtonState::Pressed);
            between(tester);
            tester.mouse(to, MouseButton::Left, ButtonState::Released);
            between(tester);
        }
        "1 2 9"
    });
}

#[test]
fn nothing_acts_before_the_release() {
    let mut tester = Tester::new();
    let place = tester.square_place("5");
    tester.finger(1, TouchPhase::Started, place);
    tester.settle();
    tester.pause();
    assert_eq!(tester.moves(), "");
    tester.finger(1, TouchPhase::Ended, place);
    tester.frame();
    assert_eq!(tester.moves(), "5");
}

#[test]
fn a_shaky_tap_plays_the_square_that_it_began_on() {
    at_any_speed(|tester, between| {
        let square = tester.square("5");
        let edge = tester.place(square).max - 2.0;
        for (phase, shake) in
            [(TouchPhase::Started, 0.0), (TouchPhase::Moved, -9.0), (TouchPhase::Ended, 9.0)]
        {
            tester.finger(1, phase, edge + shake);
            between(tester);
        }
        "1 2 5"
    });
}

#[test]
fn overlapping_taps_each_count_once() {
    at_any_speed(|tester, between| {
        let [five, six] = ["5", "6"].map(|mv| tester.square_place(mv));
        let [four, nine] = ["4", "9"].map(|mv| tester.square_place(mv));
        use TouchPhase::{Ended, Started};
        for (id, phase, place) in [
            (1, Started, five),
            (2, Started, six),
            (1, Ended, five),
            (2, Ended, six),
            (3, Started, nine),
            (4, Started, four),
            (4, Ended, four),
            (3, Ended, nine),
        ] {
            tester.finger(id, phase, place);
            between(tester);
        }
        "1 2 5 6 4 9"
    });
}

#[test]
fn clicks_within_one_frame_each_land_where_they_were_aimed() {
    let mut tester = Tester::new();
    let undo = tester.centre_of(phrase!("undo"));
    let squares = ["5", "5", "5", "1", "9", "3", "4"].map(|mv| tester.square_place(mv));
    for place in squares.into_iter().chain([undo, undo]) {
        tester.click_at(place, MouseButton::Left);
    }
    tester.settle();
    assert_eq!(tester.moves(), "5 1 9");
}

#[test]
fn a_double_tap_does_not_press_what_its_first_half_uncovers() {
    let cases: [(&[Phrase], Phrase, &str, Sheet); 7] = [
        (&[], phrase!("review"), "1", Sheet::NONE),
        (&[], phrase!("menu"), X_WINS, Sheet::MENU),
        (&[], phrase!("undo"), "1 4 2", Sheet::NONE),
        (&[phrase!("review")], phrase!("back"), X_WINS, Sheet::NONE),
        (&[phrase!("review"), phrase!("try-again")], phrase!("two-players"), "1", Sheet::NONE),
        (&[phrase!("play-again"), phrase!("opponent-picker")], level(Level::Hard), "", Sheet::NONE),
        (&[phrase!("play-again"), phrase!("rules")], phrase!("got-it"), "", Sheet::NONE),
    ];
    for (first, button, moves, sheet) in cases {
        // 120 ms apart at sixty frames a second; and at two, in one frame or in the next.
        for (frame, frames_between) in [(17, 7), (500, 0), (500, 1)] {
            let mut tester = Tester::regular();
            tester.open_link(X_WINS);
            first.iter().for_each(|name| tester.press([name.clone()]));
            tester.pause();
            tester.frames_take(Duration::from_millis(frame));
            let place = tester.centre_of(button.clone());
            tester.tap_at(place);
            (0..frames_between).for_each(|_| _ = tester.frame());
            tester.tap_at(place + vec2(6.0, -8.0));
            tester.settle();
            tester.frames_take(FRAME);
            assert_eq!((tester.moves(), tester.sheet()), (moves.into(), sheet), "{button:?}");
        }
    }
}

#[test]
fn a_press_beside_a_sheet_closes_it_and_one_on_it_does_not() {
    let mut tester = Tester::new();
    tester.press([phrase!("menu")]);
    let (close, corner) =
        (tester.centre_of(phrase!("close")), tester.square_place("1") - vec2(40.0, 0.0));
    for (place, sheet) in [(close - vec2(80.0, 0.0), Sheet::MENU), (corner, Sheet::NONE)] {
        tester.pause();
        tester.tap_at(place);
        tester.settle();
        assert_eq!((tester.sheet(), tester.moves()), (sheet, "".into()));
    }
}
