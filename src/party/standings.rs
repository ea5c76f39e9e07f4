//! The standings, and the part of a party that each connection is sent.

use std::cmp::Reverse;

use super::guest::Guest;
use super::{GuestId, Me, Pairing, Party, Phase, Role, Standing, Status, View};
use crate::room::{Character, Code};

/// What a guest is sent has these bounds, so that it does not grow with the party.
const LEADERS: usize = 3;
const MOST_ON_PODIUM: usize = 10;

impl Party {
    /// Best first, and among equals by arrival.
    pub fn standings(&self, is_here: impl Fn(GuestId) -> bool) -> Vec<Standing> {
        let mut guests: Vec<_> = self.guests.iter().collect();
        guests.sort_by_key(|guest| Reverse(guest.points()));
        let standing = |guest: &&Guest| {
            let Guest { id, character, wins, ties, losses, .. } = **guest;
            let points = guest.points();
            let place = guests.partition_point(|other| other.points() > points) as u32 + 1;
            let status = match self.round_of(id) {
                Some(_) => Status::Playing,
                None if !is_here(id) => Status::Away,
                None if guest.paused => Status::Paused,
                None => Status::Waiting,
            };
            Standing { id, character, place, points, wins, ties, losses, status }
        };
        guests.iter().map(standing).collect()
    }

    /// The rounds under way, by the standing of their better player.
    pub fn ranked_rounds(&self, standings: &[Standing]) -> Vec<&Code> {
        let mut rounds: Vec<_> = self.rounds.iter().collect();
        rounds.sort_by_cached_key(|it| standings.iter().position(|by| it.mark_of(by.id).is_some()));
        rounds.into_iter().map(|round| &round.room).collect()
    }

    pub fn view_for(&self, role: Role, standings: &[Standing]) -> View {
        let shown = match self.phase {
            _ if role.is_host => standings.len(),
            Phase::Lobby => 0,
            Phase::Playing | Phase::LastRounds => LEADERS,
            Phase::Ended => standings.partition_point(|it| it.place <= 3).min(MOST_ON_PODIUM),
        };
        let mine = standings.iter().find(|it| Some(it.id) == role.guest);
        View {
            settings: self.settings,
            phase: self.phase,
            until: self.until,
            number: self.number,
            door_open: self.door_open,
            short_code: (role.is_host && self.door_open).then(|| self.short_code.clone()),
            guests: standings.len() as u32,
            standings: standings.iter().take(shown).copied().collect(),
            me: mine.map(|&standing| Me { standing, round: self.pairing_of(standing.id) }),
        }
    }

    pub fn character_of(&self, id: GuestId) -> Option<Character> {
        self.guest(id).map(|guest| guest.character)
    }

    /// There is none once the opponent has been removed.
    fn pairing_of(&self, id: GuestId) -> Option<Pairing> {
        let round = self.round_of(id)?;
        let mark = round.mark_of(id)?;
        let opponent = self.character_of(round.players[!mark])?;
        Some(Pairing { room: round.room.clone(), mark, opponent })
    }
}
