//! A whole party as one value, and what happens to it as rounds end and time passes.

use serde::{Deserialize, Serialize};

use super::guest::Guest;
use super::pairing::{self, REST_MS};
use super::{GuestId, Phase, Settings, ShortCode, characters};
use crate::room::{Code, Refusal, ServerTime};
use crate::rules::{Mark, PerMark, RoundEnd};

/// When time is up, the rounds that are under way have so long to end.
pub const LAST_ROUNDS_MS: u64 = 60_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Party {
    pub settings: Settings,
    pub(super) phase: Phase,
    pub(super) until: Option<ServerTime>,
    pub(super) number: u32,
    pub door_open: bool,
    pub short_code: ShortCode,
    next_guest: GuestId,
    /// In the order of arrival.
    pub(super) guests: Vec<Guest>,
    /// A round leaves this list in the change that scores it, so it cannot count twice.
    pub(super) rounds: Vec<OpenRound>,
}

/// A round that has not been scored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenRound {
    pub room: Code,
    /// One who has been removed is no longer among the party's guests.
    pub players: PerMark<GuestId>,
}

impl OpenRound {
    pub fn mark_of(&self, id: GuestId) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.players[mark] == id)
    }
}

impl Party {
    pub fn new(settings: Settings, short_code: ShortCode) -> Self {
        Self {
            settings,
            phase: Phase::Lobby,
            until: None,
            number: 1,
            door_open: true,
            short_code,
            next_guest: 0,
            guests: Vec::new(),
            rounds: Vec::new(),
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.phase.is_under_way()
    }

    pub fn rounds(&self) -> &[OpenRound] {
        &self.rounds
    }

    pub fn guest(&self, id: GuestId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == id)
    }

    pub(super) fn guest_mut(&mut self, id: GuestId) -> Option<&mut Guest> {
        self.guests.iter_mut().find(|guest| guest.id == id)
    }

    pub fn round_of(&self, id: GuestId) -> Option<&OpenRound> {
        self.rounds.iter().find(|round| round.mark_of(id).is_some())
    }

    pub fn admit(&mut self, random: u8, now: ServerTime) -> Result<GuestId, Refusal> {
        if self.door_open { self.add_guest(random, now) } else { Err(Refusal::DoorClosed) }
    }

    pub(super) fn add_guest(&mut self, random: u8, now: ServerTime) -> Result<GuestId, Refusal> {
        let taken: Vec<_> = self.guests.iter().map(|guest| guest.character).collect();
        let character = characters::deal(&taken, random).ok_or(Refusal::PartyFull)?;
        let id = self.next_guest;
        self.next_guest = id.checked_add(1).ok_or(Refusal::PartyFull)?;
        self.guests.push(Guest::new(id, character, now));
        Ok(id)
    }

    /// Scores a round, unless that has been done. One with no end, whose room is lost, gives nothing.
    pub fn close_round(&mut self, room: &Code, end: Option<RoundEnd>, now: ServerTime) {
        let Some(index) = self.rounds.iter().position(|it| it.room == *room) else { return };
        let players = self.rounds.remove(index).players;
        for mark in Mark::ALL {
            let Some(guest) = self.guest_mut(players[mark]) else { continue };
            guest.free_from = now.saturating_add(REST_MS);
            if let Some(end) = end {
                guest.score(mark, end);
            }
        }
    }

    /// Whether [`Self::advance`] would end the party, whatever rounds are under way.
    pub fn is_overdue(&self, now: ServerTime) -> bool {
        let extra = if self.phase == Phase::Playing { LAST_ROUNDS_MS } else { 0 };
        self.until.is_some_and(|until| now >= until.saturating_add(extra))
    }

    /// Does what the time calls for, and pairs whoever is free.
    pub fn advance(
        &mut self,
        now: ServerTime,
        is_here: impl Fn(GuestId) -> bool,
        new_room: impl FnMut() -> Code,
    ) {
        if self.phase == Phase::Playing
            && let Some(until) = self.until.filter(|&until| now >= until)
        {
            self.phase = Phase::LastRounds;
            self.until = Some(until.saturating_add(LAST_ROUNDS_MS));
        }
        match self.phase {
            Phase::Playing => self.pair(now, is_here, new_room),
            Phase::LastRounds if self.rounds.is_empty() || self.is_overdue(now) => self.end(),
            _ => {}
        }
    }

    pub(super) fn end(&mut self) {
        (self.phase, self.until) = (Phase::Ended, None);
        self.rounds.clear();
    }

    fn pair(
        &mut self,
        now: ServerTime,
        is_here: impl Fn(GuestId) -> bool,
        mut new_room: impl FnMut() -> Code,
    ) {
        // A server's clock that has been set back must not lengthen a rest.
        for guest in self.guests.iter_mut().filter(|it| it.free_from > now + 3 * REST_MS) {
            guest.free_from = now;
        }
        let is_free = |it: &&Guest| !it.paused && self.round_of(it.id).is_none() && is_here(it.id);
        let free: Vec<_> = self.guests.iter().filter(is_free).collect();
        for players in pairing::pair(&free, !self.rounds.is_empty(), now) {
            for mark in Mark::ALL {
                let Some(guest) = self.guest_mut(players[mark]) else { continue };
                guest.last_opponent = Some(players[!mark]);
                guest.openings =
                    guest.openings.saturating_add(if mark == Mark::X { 1 } else { -1 });
            }
            self.rounds.push(OpenRound { room: new_room(), players });
        }
    }
}
