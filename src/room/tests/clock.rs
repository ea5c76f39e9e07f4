//! The clock's arithmetic, to the millisecond.

use super::{order, seated};
use crate::room::{Command, Room, TimeControl};
use crate::rules::{Mark, Move, Outcome, RoundEnd, Variant};

fn play(room: &mut Room, at: &str, now: u64) {
    let (by, at) = (room.round().turn().unwrap(), Move::from_digits(at).unwrap());
    room.apply_at(by, order(room, Command::Move { at }), now).unwrap();
}

fn left(room: &Room, now: u64) -> [u128; 2] {
    Mark::ALL.map(|side| room.clock().unwrap().left(side, now).as_millis())
}

/// On a clock of 1+1, X's time starts to pass at 100 s.
fn started() -> Room {
    let mut room = seated().with_clock(Some(TimeControl::ONE_PLUS_ONE));
    play(&mut room, "5", 0);
    assert_eq!(left(&room, 99_000), [60_000, 60_000]);
    play(&mut room, "1", 100_000);
    room
}

#[test]
fn a_move_costs_its_time_less_some_lag_and_earns_the_increment() {
    let mut room = started();
    assert_eq!(left(&room, 110_000), [50_000, 60_000]);
    play(&mut room, "9", 110_000);
    assert_eq!(left(&room, 110_100), [51_200, 59_900]);
    play(&mut room, "2", 110_100);
    assert_eq!(left(&room, 110_100), [51_200, 61_000]);
}

#[test]
fn a_move_that_the_network_held_up_counts_and_a_later_one_does_not() {
    let mut room = started();
    room.end_on_time(160_499);
    let mut too_late = room.clone();
    play(&mut room, "9", 160_499);
    assert_eq!(left(&room, 160_499), [1000, 60_000]);

    too_late.end_on_time(160_500);
    assert_eq!(too_late.round().end(), Some(RoundEnd::Time(Mark::X)));
    assert_eq!(too_late.round().outcome(), Some(Outcome::Won(Mark::O)));
    assert_eq!(left(&too_late, 999_999), [0, 60_000]);
    let written = serde_json::to_string(&too_late).unwrap();
    assert_eq!(serde_json::from_str::<Room>(&written).unwrap(), too_late);
}

#[test]
fn asking_stops_no_clock_and_a_take_back_returns_no_time() {
    let mut room = started();
    play(&mut room, "9", 110_000);
    room.apply_at(Mark::X, order(&room, Command::TakeBack), 112_000).unwrap();
    assert_eq!(left(&room, 115_000), [51_200, 55_000]);
    room.apply_at(Mark::O, order(&room, Command::Accept), 115_000).unwrap();
    assert_eq!(left(&room, 116_000), [50_200, 55_200]);

    // With O's only move taken back, the clock waits until both have moved again.
    room.apply_at(Mark::O, order(&room, Command::TakeBack), 116_000).unwrap();
    room.apply_at(Mark::X, order(&room, Command::Accept), 116_000).unwrap();
    room.end_on_time(999_999);
    assert_eq!((room.round().end(), left(&room, 999_999)), (None, [50_400, 55_200]));
}

#[test]
fn the_end_stops_the_clock_and_a_rematch_fills_it() {
    let mut room = started();
    room.apply_at(Mark::O, order(&room, Command::Resign), 110_000).unwrap();
    room.end_on_time(999_999);
    assert_eq!(room.round().end(), Some(RoundEnd::Resignation(Mark::O)));
    for by in Mark::ALL {
        let command = Command::NextRound { variant: Variant::Ultimate };
        room.apply_at(by, order(&room, command), 120_000).unwrap();
    }
    assert_eq!(left(&room, 999_999), [60_000, 60_000]);
}

#[test]
fn a_turn_that_is_given_back_leaves_time_to_connect_and_no_order_stale() {
    let mut room = started();
    play(&mut room, "9", 159_200);
    play(&mut room, "2", 159_200);
    let revision = room.revision();
    room.restart_turn(500_000);
    room.end_on_time(509_000);
    assert_eq!([508_000, 509_000].map(|now| left(&room, now)[0]), [2000, 1000]);
    assert_eq!((room.revision(), room.round().end()), (revision, None));
}
