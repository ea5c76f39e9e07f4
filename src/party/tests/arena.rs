//! Whole parties with seeded guests, who come, go, pause and take any time over their rounds.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::*;
use crate::party::guest::Guest;
use crate::party::pairing::{REST_MS, WAIT_FOR_OTHERS_MS};
use crate::rules::{Mark, Outcome, RoundEnd};

const STEP_MS: u64 = 250;

/// What the test keeps for itself, to hold the party to.
struct Arena {
    party: Party,
    rng: Rng,
    now: u64,
    away: BTreeSet<GuestId>,
    ends_at: BTreeMap<Code, u64>,
    points: BTreeMap<GuestId, u32>,
    /// Since when each guest has been connected, not paused, and in no round.
    free_since: BTreeMap<GuestId, u64>,
    odd_one: Option<GuestId>,
    rounds: usize,
}

impl Arena {
    fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let party = started(rng.choice([2, 3, 4, 5, 7, 12, 31]).unwrap());
        let (away, ends_at, points, free_since) = Default::default();
        Self { party, rng, now: 0, away, ends_at, points, free_since, odd_one: None, rounds: 0 }
    }

    fn guests_come_and_go(&mut self) {
        let id = self.rng.choice(&self.party.guests).unwrap().id;
        match self.rng.u32(..600) {
            0 => _ = self.party.admit(self.rng.u8(..), self.now).unwrap(),
            1 if self.party.guests.len() > 2 => {
                self.party.apply(HOST, Order::Remove { guest: id }, 0, self.now).unwrap();
            }
            2..8 => _ = self.away.insert(id),
            8..60 => _ = self.away.remove(&id),
            60..200 => self.party.set_paused(id, false),
            _ => {}
        }
    }

    fn end_rounds(&mut self) {
        for OpenRound { room, players } in self.party.rounds.clone() {
            if self.ends_at[&room] > self.now {
                continue;
            }
            let mark = self.rng.choice(Mark::ALL).unwrap();
            let end = match self.rng.u8(..20) {
                0 => RoundEnd::Time(mark),
                1 => RoundEnd::Resignation(mark),
                2..8 => RoundEnd::NoMoves,
                _ => RoundEnd::Line(mark),
            };
            for mark in Mark::ALL {
                *self.points.entry(players[mark]).or_default() += match end.outcome() {
                    Outcome::Won(winner) => 2 * u32::from(winner == mark),
                    Outcome::Draw => 1,
                };
            }
            // As when two servers both see the end.
            for _ in 0..2 {
                self.party.close_round(&room, Some(end), self.now);
            }
        }
    }

    fn free(&self) -> Vec<Guest> {
        let is_free = |it: &&Guest| {
            !it.paused && !self.away.contains(&it.id) && self.party.round_of(it.id).is_none()
        };
        self.party.guests.iter().filter(is_free).cloned().collect()
    }

    fn pair(&mut self) {
        let (before, now) = (self.free(), self.now);
        self.party.advance(now, |id| !self.away.contains(&id), || new_room(&mut self.rng));
        let was = |id| before.iter().find(|it| it.id == id).expect("only the free are paired");
        let new: Vec<_> =
            self.party.rounds.iter().filter(|it| !self.ends_at.contains_key(&it.room)).collect();
        let pairs: Vec<_> = new.iter().map(|it| [was(it.players.x), was(it.players.o)]).collect();
        for round in new {
            self.ends_at.insert(round.room.clone(), now + self.rng.u64(1000..40_000));
            self.rounds += 1;
        }
        for [x, o] in &pairs {
            assert!(x.openings <= o.openings && x.free_from.max(o.free_from) <= now);
            let is_choice = |a: &Guest, b: &Guest| !x.has_just_met(a) && !o.has_just_met(b);
            let could_swap =
                |[a, b]: &[&Guest; 2]| a.id != x.id && (is_choice(a, b) || is_choice(b, a));
            assert!(!x.has_just_met(o) || !pairs.iter().any(could_swap), "a needless rematch");
        }
        if self.party.phase != Phase::Playing {
            return;
        }

        let after = self.free();
        let ready: Vec<_> = after.iter().filter(|it| it.free_from <= now).collect();
        // One who comes back from a pause has waited longer still.
        let is_first = |id| before.iter().all(|it| it.id == id || it.free_from > was(id).free_from);
        if let Some(odd_one) = self.odd_one.filter(|&id| ready.iter().any(|it| it.id == id))
            && is_first(odd_one)
            && ready.len() == 1
        {
            assert!(pairs.is_empty(), "the odd one was passed over");
        }
        self.odd_one = (ready.len() == 1).then(|| ready[0].id);
        self.free_since.retain(|&id, _| after.iter().any(|it| it.id == id));
        for guest in &after {
            self.free_since.entry(guest.id).or_insert(now);
        }
        let longest = 2 * REST_MS + WAIT_FOR_OTHERS_MS + STEP_MS;
        let waiting = self.free_since.values().filter(|&&since| now - since > longest);
        assert!(waiting.count() <= 1, "two have waited long");
    }

    fn check(&self) {
        let players: Vec<_> =
            self.party.rounds.iter().flat_map(|it| [it.players.x, it.players.o]).collect();
        assert_eq!(players.len(), players.iter().collect::<BTreeSet<_>>().len(), "in two rounds");
        let standings = self.party.standings(|_| true);
        assert!(standings.is_sorted_by_key(|it| it.place));
        for guest in &standings {
            assert_eq!(guest.points, self.points.get(&guest.id).copied().unwrap_or(0));
            let ahead = standings.iter().filter(|other| other.points > guest.points);
            assert_eq!(guest.place as usize, ahead.count() + 1);
        }
        assert!(self.party.guests.iter().all(|it| it.openings.abs() <= 3), "uneven openings");
    }
}

#[test]
fn every_party_is_paired_and_scored_fairly() {
    let seeds = if std::env::var_os("THOROUGH").is_some_and(|it| it == "1") { 1000 } else { 40 };
    for seed in 0..seeds {
        println!("seed {seed}");
        let mut arena = Arena::new(seed);
        while arena.party.phase != Phase::Ended {
            arena.guests_come_and_go();
            arena.end_rounds();
            arena.pair();
            arena.check();
            arena.now += STEP_MS;
        }
        assert!(arena.rounds > 5 && (600_000..=660_000 + STEP_MS).contains(&arena.now));
    }
}
