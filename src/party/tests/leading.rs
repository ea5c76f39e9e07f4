//! The rounds on the wall.

use super::*;
use crate::room::{self, Character, Command, Room, TimeControl};
use crate::rules::{Mark, PerMark};

/// Its rounds go by numbers.
#[derive(Default)]
struct Wall {
    leading: Leading,
    ended: Vec<u8>,
}

fn code(round: u8) -> Code {
    Code::new([round; Code::LENGTH])
}

impl Wall {
    /// Returns the rounds in their places, given those under way, best first.
    fn show(&mut self, ranked: &[u8], now: u64) -> Vec<u8> {
        let room_of = |wanted: &Code| {
            let anybody = Character { creature: 0, colour: 0 };
            let characters = PerMark { x: anybody, o: anybody };
            let mut room =
                Room::for_party(Variant::Classic, TimeControl::ONE_PLUS_ONE, characters, now);
            if self.ended.iter().any(|&round| code(round) == *wanted) {
                let resign = room::Order { revision: room.revision(), command: Command::Resign };
                room.apply_at(Mark::X, resign, now).unwrap();
            }
            Some(room)
        };
        let ranked: Vec<_> = ranked.iter().copied().map(code).collect();
        self.leading.refresh(room_of, now);
        self.leading.choose(&ranked.iter().collect::<Vec<_>>(), room_of, now);
        let number = |shown: LiveRound| (0..32).find(|&round| code(round) == shown.code).unwrap();
        self.leading.rounds().into_iter().map(number).collect()
    }
}

#[test]
fn a_round_keeps_its_place_until_it_is_far_behind_one_that_has_none() {
    let mut wall = Wall::default();
    assert_eq!(wall.show(&[1, 2, 3, 4, 5, 6], 0), [1, 2, 3, 4]);
    assert_eq!(wall.show(&[4, 3, 5, 2, 1, 6], 0), [1, 2, 3, 4]);
    assert_eq!(wall.show(&[6, 1, 3, 4, 2, 5], 0), [1, 6, 3, 4]);
}

#[test]
fn a_result_is_seen_before_the_next_round_takes_its_place() {
    let mut wall = Wall::default();
    wall.show(&[1, 2, 3, 4, 5], 0);
    wall.ended.push(2);
    assert_eq!(wall.show(&[1, 3, 4, 5], 1000), [1, 2, 3, 4]);
    assert!(wall.leading.rounds()[1].room.round().end().is_some());
    assert_eq!(wall.show(&[1, 3, 4, 5], 2499), [1, 2, 3, 4]);
    assert_eq!(wall.show(&[1, 3, 4, 5], 2500), [1, 5, 3, 4]);
}

#[test]
fn two_players_have_one_place_which_is_empty_only_when_they_stop() {
    let mut wall = Wall { ended: vec![1, 2], ..Wall::default() };
    assert_eq!(wall.show(&[1], 0), [1]);
    assert_eq!(wall.show(&[], 1000), [1]);
    assert_eq!(wall.show(&[2], 1000 + pairing::REST_MS), [2]);
    assert_eq!(wall.show(&[], 5000), [2]);
    assert!(wall.show(&[], 13_000).is_empty());
}
