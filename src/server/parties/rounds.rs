//! Keeps a party's rooms in step with its list of rounds.
//!
//! The party is written first and its rooms after, and a room ends before the party scores it. So
//! whatever a server that dies has left half done, any other can see and finish.

use std::collections::HashMap;

use futures_util::future::join_all;

use super::record::Record;
use crate::party::{Leading, LiveRound, OpenRound, Party, Standing};
use crate::room::{Code, Refusal, Room, ServerTime};
use crate::rules::{Mark, PerMark};
use crate::server::rooms::{PartyRound, Rooms};

pub struct Rounds {
    rooms: Rooms,
    /// `None` is a room that is damaged, or that cannot be made since a player has been removed.
    open: HashMap<Code, Option<PartyRound>>,
    leading: Leading,
}

impl Rounds {
    pub fn new(rooms: Rooms) -> Self {
        Self { rooms, open: HashMap::new(), leading: Leading::default() }
    }

    /// Opens or makes the rooms of new rounds, and lets go of those that the party is done with.
    pub async fn follow(&mut self, record: &Record) -> Result<(), Refusal> {
        // A round's last move must reach the wall before its room is let go.
        self.leading.refresh(|code| room_in(&self.open, code), self.rooms.now());
        let rounds = record.party.rounds();
        self.open.retain(|_, room| !room.as_ref().is_some_and(PartyRound::is_gone));
        let dropped = self.open.extract_if(|code, _| rounds.iter().all(|it| it.room != *code));
        let cut_off: Vec<_> =
            dropped.filter_map(|(_, it)| it.filter(|it| it.end().is_none())).collect();
        // If this fails their clocks run on, which changes no points.
        join_all(cut_off.into_iter().map(PartyRound::call_off)).await;

        let new: Vec<_> = rounds.iter().filter(|it| !self.open.contains_key(&it.room)).collect();
        let opened = join_all(new.iter().map(|round| self.open_room(record, round))).await;
        for (round, room) in new.into_iter().zip(opened) {
            let room = match room {
                Err(Refusal::NoSuchRoom) => None,
                room => Some(room?),
            };
            self.open.insert(round.room.clone(), room);
        }

        for round in rounds {
            let is_removed = |&mark: &Mark| record.party.guest(round.players[mark]).is_none();
            if let Some((room, mark)) = self.get(round).zip(Mark::ALL.into_iter().find(is_removed))
            {
                room.resign(mark).await?;
            }
        }
        Ok(())
    }

    /// If so the store has gone back in time, and the party may have gone with it.
    pub fn has_lost_a_room(&self) -> bool {
        self.open.values().flatten().any(PartyRound::is_gone)
    }

    /// Before the party ends, so that a round that has just ended on another server counts.
    pub async fn reload(&self) -> Result<(), Refusal> {
        let answers = join_all(self.open.values().flatten().map(PartyRound::reload)).await;
        if answers.contains(&Err(Refusal::Unavailable)) {
            Err(Refusal::Unavailable)
        } else {
            Ok(())
        }
    }

    pub fn score(&self, party: &mut Party, now: ServerTime) {
        for (code, room) in &self.open {
            let end = room.as_ref().and_then(PartyRound::end);
            if end.is_some() || room.is_none() {
                party.close_round(code, end, now);
            }
        }
    }

    pub fn unready(&self, party: &Party) -> Vec<Code> {
        party
            .rounds()
            .iter()
            .filter(|it| self.get(it).is_none())
            .map(|it| it.room.clone())
            .collect()
    }

    pub fn leading(&mut self, party: &Party, standings: &[Standing]) -> Vec<LiveRound> {
        if party.is_under_way() {
            let room_of = |code: &Code| room_in(&self.open, code);
            self.leading.choose(&party.ranked_rounds(standings), room_of, self.rooms.now());
        } else {
            self.leading = Leading::default();
        }
        self.leading.rounds()
    }

    fn get(&self, round: &OpenRound) -> Option<&PartyRound> {
        self.open.get(&round.room)?.as_ref()
    }

    async fn open_room(&self, record: &Record, round: &OpenRound) -> Result<PartyRound, Refusal> {
        let player = |id| record.party.character_of(id).zip(record.holders.get(&id).copied());
        if let (Some(x), Some(o)) = (player(round.players.x), player(round.players.o)) {
            let (settings, characters) = (record.party.settings, PerMark { x: x.0, o: o.0 });
            let room =
                Room::for_party(settings.variant, settings.clock, characters, self.rooms.now());
            PartyRound::create(&self.rooms, &round.room, room, PerMark { x: x.1, o: o.1 }).await?;
        }
        PartyRound::open(&self.rooms, &round.room).await
    }
}

fn room_in(open: &HashMap<Code, Option<PartyRound>>, code: &Code) -> Option<Room> {
    Some(open.get(code)?.as_ref()?.room())
}
