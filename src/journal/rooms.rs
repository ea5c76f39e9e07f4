//! The live rooms in which this device has a seat, and the rounds played in them.

use super::entry::{Branch, Entry};
use super::keys;
use super::players::{Player, Players};
use super::record::{Origin, Record};
use super::state::Journal;
use super::trail::{Id, Trail};
use crate::room::{Code, Invitation, Room};
use crate::rules::{Mark, Round};

impl Journal {
    /// Every room with a seat, from the one that changed last.
    pub fn rooms(&self) -> Vec<Invitation> {
        let mut rooms: Vec<(u64, Invitation)> = Vec::new();
        for (name, seat) in self.entries.choices_under(keys::SEATS) {
            let Some(room) = invitation_in(name).filter(|_| !seat.value.is_null()) else {
                continue;
            };
            let changed = self.entries.choice(keys::room(&room).name()).unwrap_or(seat).time;
            let place = rooms.partition_point(|(time, _)| *time >= changed);
            rooms.insert(place, (changed, room));
        }
        rooms.into_iter().map(|(_, room)| room).collect()
    }

    /// Gives up the seat. The room's rounds stay.
    pub fn forget_room(&mut self, room: &Invitation) {
        self.clear(keys::seat(room));
        self.clear(keys::room(room));
        self.clear(keys::seen(room));
    }

    /// Saves the room's current round, for the player in `seat`.
    ///
    /// The trail is computed from the room, so every tab that hears of a move writes the same one.
    pub fn save_room_round(&mut self, invitation: &Invitation, room: &Room, seat: Mark) {
        let name = format!("{}/{}/{seat}", invitation.code, room.round_number());
        let revision = room.round_revision().try_into().unwrap_or(u32::MAX);
        let Some(trail) = self.trail_to_write(name, revision, room.round()) else { return };
        let players = Players::new(seat, Player::Online);
        let mut record = Record::new(trail, room.round(), players, Origin::New, self.next_time());
        record.room = Some(Box::new(invitation.clone()));
        record.friend = room.seat(!seat).character;
        self.write(Entry::Round(record));
    }

    /// `None` if there is nothing new to save.
    ///
    /// A server whose store went back in time gives out revisions and round numbers a second time.
    /// A result must then neither be lost nor replace another.
    fn trail_to_write(&self, mut name: String, revision: u32, round: &Round) -> Option<Trail> {
        loop {
            let id = Id::of(&name);
            let Some(branch) = self.entries.branches_of(id).next() else {
                return (!round.game.moves().is_empty()).then(|| Trail::new(id, revision));
            };
            let saved_revision = branch.trail().first().changes;
            let is_later = revision > saved_revision;
            let saved = match branch {
                Branch::Recorded(record) => record.round(),
                Branch::Erased(_) => None,
            };
            let Some(saved) = saved else { return is_later.then(|| Trail::new(id, revision)) };
            if !is_later && round.end().is_none() {
                return None;
            }
            if saved.end().is_none() {
                return Some(Trail::new(id, revision.max(saved_revision.saturating_add(1))));
            }
            let is_same_result = round.game == saved.game && round.resigned == saved.resigned;
            let leads_there =
                round.end().is_none() && saved.game.moves().starts_with(round.game.moves());
            if is_same_result || leads_there {
                return None;
            }
            name.push_str("/again");
        }
    }

    pub fn last_round_in(&self, room: &Invitation) -> Option<&Record> {
        let in_room = |record: &&Record| record.room.as_deref() == Some(room);
        let room_revision = |record: &&Record| record.trail.first().changes;
        self.entries.records().filter(in_room).max_by_key(room_revision)
    }

    /// The room of a round that is the last one there, if this device has a seat in it.
    pub fn room_to_resume(&self, record: &Record) -> Option<Invitation> {
        let room = record.room.as_deref()?;
        let has_seat = self.get(keys::seat(room)).is_some();
        (has_seat && self.last_round_in(room) == Some(record)).then(|| room.clone())
    }
}

/// A seat's name is its server's address, and then its room's code.
fn invitation_in(name: &str) -> Option<Invitation> {
    let (server, code) = name.split_at_checked(name.len().checked_sub(Code::LENGTH)?)?;
    Some(Invitation { server: server.parse().ok()?, code: code.parse().ok()? })
}
