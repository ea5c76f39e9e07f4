//! One case for each rule of a party.

use std::collections::BTreeSet;

use super::*;
use crate::room::Refusal;
use crate::rules::{Mark, RoundEnd};

/// Advances with everybody connected, and returns the rounds under way, the opener first.
fn advance(party: &mut Party, now: u64) -> Vec<[GuestId; 2]> {
    let mut rng = fastrand::Rng::with_seed(now);
    party.advance(now, |_| true, || new_room(&mut rng));
    party.rounds.iter().map(|it| [it.players.x, it.players.o]).collect()
}

fn end_round_of(party: &mut Party, id: GuestId, end: RoundEnd, now: u64) {
    let room = party.round_of(id).unwrap().room.clone();
    party.close_round(&room, Some(end), now);
}

#[test]
fn winners_meet_winners_after_a_rest() {
    let mut party = started(8);
    assert_eq!(advance(&mut party, 0), [[0, 1], [2, 3], [4, 5], [6, 7]]);
    for (id, winner) in [(0, Mark::X), (2, Mark::O), (4, Mark::X), (6, Mark::O)] {
        end_round_of(&mut party, id, RoundEnd::Line(winner), 10_000);
    }
    assert!(advance(&mut party, 11_999).is_empty());
    assert_eq!(advance(&mut party, 12_000), [[3, 0], [1, 2], [7, 4], [5, 6]]);
}

#[test]
fn three_guests_take_turns_to_wait() {
    let mut party = started(3);
    let mut met = Vec::new();
    for now in (0..6).map(|round| round * 10_000) {
        let [[x, o]] = advance(&mut party, now)[..] else { panic!("one round at a time") };
        met.push([x.min(o), x.max(o)]);
        end_round_of(&mut party, x, RoundEnd::Line(Mark::X), now + 5000);
    }
    assert_eq!(met, [[0, 1], [1, 2], [0, 2], [0, 1], [1, 2], [0, 2]]);
}

#[test]
fn two_who_have_just_met_wait_a_little_for_others_and_no_longer() {
    let mut party = started(4);
    advance(&mut party, 0);
    end_round_of(&mut party, 0, RoundEnd::NoMoves, 10_000);
    assert_eq!(advance(&mut party, 14_999), [[2, 3]]);
    assert_eq!(advance(&mut party.clone(), 15_000), [[2, 3], [1, 0]]);
    end_round_of(&mut party, 2, RoundEnd::NoMoves, 14_999);
    assert!(advance(&mut party, 15_000).is_empty());
    assert_eq!(advance(&mut party, 17_000), [[3, 0], [1, 2]]);
}

#[test]
fn the_last_rounds_count_for_a_minute() {
    let mut party = started(4);
    advance(&mut party, 0);
    assert_eq!((advance(&mut party, 600_000).len(), party.phase), (2, Phase::LastRounds));
    end_round_of(&mut party, 0, RoundEnd::Line(Mark::O), 610_000);
    assert_eq!(advance(&mut party, 659_999), [[2, 3]]);
    let late = party.rounds[0].room.clone();
    assert_eq!((advance(&mut party, 660_000).len(), party.phase), (0, Phase::Ended));
    party.close_round(&late, Some(RoundEnd::NoMoves), 660_001);
    let places: Vec<_> =
        party.standings(|_| true).iter().map(|it| (it.id, it.place, it.points)).collect();
    assert_eq!(places, [(1, 1, 2), (0, 2, 0), (2, 2, 0), (3, 2, 0)]);
}

#[test]
fn characters_differ_as_far_as_they_can() {
    for seed in 0..8 {
        let (mut party, mut rng) = (lobby(0), fastrand::Rng::with_seed(seed));
        let count = |party: &Party, of: fn(&crate::room::Character) -> [u8; 2]| {
            party.guests.iter().map(|it| of(&it.character)).collect::<BTreeSet<_>>().len()
        };
        for guests in 1..=MAX_GUESTS {
            party.admit(rng.u8(..), 0).unwrap();
            assert_eq!(count(&party, |it| [it.creature, it.colour]), guests);
            assert_eq!(count(&party, |it| [it.creature, 0]), guests.min(16));
            assert_eq!(count(&party, |it| [it.colour, 0]), guests.min(16));
        }
        assert_eq!(party.admit(0, 0), Err(Refusal::PartyFull));
        party.apply(HOST, Order::Remove { guest: 7 }, 0, 0).unwrap();
        assert_eq!(party.admit(0, 0), Ok(256));
    }
}

#[test]
fn a_guests_view_does_not_grow_with_the_party() {
    let size = |guests, end| {
        let mut party = started(guests);
        advance(&mut party, 0);
        if end {
            party.apply(HOST, Order::End { number: 1 }, 0, 0).unwrap();
        }
        let view =
            party.view_for(Role { is_host: false, guest: Some(5) }, &party.standings(|_| true));
        assert_eq!(view.short_code, None);
        serde_json::to_string(&view).unwrap().len()
    };
    for end in [false, true] {
        assert!(size(MAX_GUESTS, end) < size(12, end) + 30);
    }
}
