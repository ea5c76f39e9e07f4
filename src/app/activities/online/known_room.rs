//! What the game knows of one room, and the player's seat in it.
//!
//! A move, Undo or Play again becomes an *order*, which is saved until the server has it. The screen
//! shows the room as the server last sent it with that order applied, so a move shows at once.

use super::routes::Routes;
use crate::app::activities::connections::ConnectionId;
use crate::app::prelude::*;
use crate::journal::{Journal, Player, Players, Record, SavedRoom, SavedSeat, keys};
use crate::room::{Command, Invitation, News, Offer, Order, Pass, Request, Room};

pub struct KnownRoom {
    pub invitation: Invitation,
    /// A watcher has none, and nothing of the room is then saved.
    pub seat: Option<SavedSeat>,
    pub saved: SavedRoom,
    /// The revision that the player last looked at.
    pub seen: Option<u64>,
    pub routes: Routes,
    /// The server has said, in this run, that the room is gone. Each run asks once more, since a
    /// server that had lost its store may have it back.
    pub is_surely_gone: bool,
    /// The history's last round of this room, to show while nothing else is known.
    last_round: Round,
}

impl KnownRoom {
    pub fn new(invitation: Invitation, journal: &Journal) -> Self {
        let (seat, saved, seen, routes, last_round) = default();
        let mut it =
            Self { invitation, seat, saved, seen, routes, is_surely_gone: false, last_round };
        it.load(journal);
        if it.saved.room.is_none() {
            let record = journal.last_round_in(&it.invitation);
            it.last_round = record.and_then(Record::round).unwrap_or_default();
        }
        it
    }

    /// Takes what other tabs have saved. A connection of this tab's own knows the room better.
    pub fn load(&mut self, journal: &Journal) {
        self.seat = journal.get(keys::seat(&self.invitation));
        self.seen = journal.get(keys::seen(&self.invitation));
        if self.routes.is_empty()
            && let Some(saved) = journal.get(keys::room(&self.invitation))
        {
            self.saved = saved;
        }
    }

    pub fn pass(&self) -> Option<&Pass> {
        self.seat.as_ref().filter(|seat| !seat.is_lost).map(|seat| &seat.pass)
    }

    pub fn mark(&self) -> Option<Mark> {
        self.pass().map(|pass| pass.mark)
    }

    pub fn players(&self) -> Players {
        self.mark().map_or(Players::WATCHED, |mark| Players::new(mark, Player::Online))
    }

    /// The order that the server should get next: the player's own, or one that it has lost.
    pub fn pending(&self) -> Option<Order> {
        let (me, room) = (self.mark()?, self.saved.room.as_ref()?);
        let lost = self.saved.later.as_ref().and_then(|later| room.order_to_put_back(later, me));
        lost.or(self.seat.as_ref()?.pending).filter(|&order| room.clone().apply(me, order).is_ok())
    }

    /// The room as it will be once the server has applied the pending order.
    pub fn room(&self) -> Option<Room> {
        let mut room = self.saved.room.clone()?;
        if let Some((me, order)) = self.mark().zip(self.pending()) {
            _ = room.apply(me, order);
        }
        Some(room)
    }

    pub fn round(&self) -> Round {
        self.room().map_or_else(|| self.last_round.clone(), |room| room.round().clone())
    }

    /// Orders go one at a time, and only to a room whose state is known.
    pub fn can_give_order(&self) -> bool {
        let is_known = self.saved.room.is_some() && !self.saved.is_gone;
        is_known && self.mark().is_some() && self.pending().is_none()
    }

    /// The order for this command, if the room would accept it now.
    pub fn order_for(&self, command: Command) -> Option<Order> {
        let mut room = self.saved.room.clone().filter(|_| self.can_give_order())?;
        let order = Order { revision: room.revision(), command };
        room.apply(self.mark()?, order).is_ok().then_some(order)
    }

    /// The order that gives up the round under way, after any that is pending.
    pub fn resignation(&self) -> Option<Order> {
        let (me, room) = self.mark().zip(self.room()).filter(|_| !self.saved.is_gone)?;
        room.can_resign(me).then(|| Order { revision: room.revision(), command: Command::Resign })
    }

    pub fn give_order(&mut self, command: Command, journal: &mut Journal) {
        if let Some(order) = self.order_for(command) {
            self.change_seat(journal, |seat| seat.pending = Some(order));
            // The same order may have been refused before.
            self.routes.forget_orders();
            // The player goes on from the room as it is.
            (self.saved.later, self.saved.was_declined) = (None, false);
            self.save(journal);
        }
    }

    pub fn take_seat(&mut self, pass: Pass, journal: &mut Journal) {
        if self.pass() != Some(&pass) {
            self.seat = Some(pass.into());
            self.change_seat(journal, |_| {});
        }
    }

    /// For what the player does.
    pub fn change_seat(&mut self, journal: &mut Journal, change: impl FnOnce(&mut SavedSeat)) {
        if let Some(seat) = &mut self.seat {
            change(seat);
            journal.set(keys::seat(&self.invitation), seat.clone());
        }
    }

    /// For what the server says, which must not undo what the player has since done in another tab.
    pub fn amend_seat(&mut self, journal: &mut Journal, change: impl FnOnce(&mut SavedSeat)) {
        if let Some(seat) = &mut self.seat {
            change(seat);
            journal.amend(keys::seat(&self.invitation), seat.clone());
        }
    }

    pub fn look(&mut self, journal: &mut Journal) {
        self.seen = self.saved.room.as_ref().map(Room::revision);
        if let Some(seen) = self.seen.filter(|_| self.seat.is_some()) {
            journal.set(keys::seen(&self.invitation), seen);
        }
    }

    /// It is about the last order that was sent on that connection, which may be an earlier one.
    pub fn note_refusal(&mut self, from: ConnectionId, journal: &mut Journal) {
        let refused = self.routes.by(from).and_then(|route| route.sent_order);
        self.amend_seat(journal, |seat| _ = seat.pending.take_if(|it| Some(*it) == refused));
    }

    pub fn note_gone(&mut self, journal: &mut Journal) {
        (self.saved.is_gone, self.is_surely_gone) = (true, true);
        self.save(journal);
    }

    /// Returns whether the room has changed.
    pub fn receive(&mut self, from: ConnectionId, room: &Room, journal: &mut Journal) -> bool {
        let last_on_route = self.routes.note_arrival(from, room.revision());
        let before = self.saved.room.clone();
        let is_earlier = before.as_ref().is_some_and(|known| room.revision() < known.revision());
        // One connection is only slower than the other.
        if is_earlier && last_on_route.is_some_and(|last| last <= room.revision()) {
            return false;
        }
        if let Some((me, before)) = self.mark().zip(before.as_ref()) {
            if self.saved.later.is_none() && room.is_behind(before) {
                self.saved.later = self.room();
            }
            self.saved.was_declined = is_declined(before, room, me, self.saved.was_declined);
            let gives_up = self.saved.was_declined;
            self.saved.later.take_if(|later| gives_up || !room.is_behind(later));
        }
        (self.saved.room, self.saved.is_gone, self.is_surely_gone) =
            (Some(room.clone()), false, false);
        if let Some(me) = self.mark() {
            self.drop_what_is_answered(room, me, is_earlier || last_on_route.is_none(), journal);
            journal.save_room_round(&self.invitation, room, me);
        }
        if self.seen.is_none_or(|seen| is_earlier && seen > room.revision()) {
            self.look(journal);
        }
        self.save(journal);
        before.as_ref() != Some(room)
    }

    /// An order that is no longer current has been applied, or never will be. One for a later
    /// revision may be another tab's, unless this room is surely the latest.
    fn drop_what_is_answered(
        &mut self,
        room: &Room,
        me: Mark,
        is_latest: bool,
        journal: &mut Journal,
    ) {
        self.amend_seat(journal, |seat| {
            let is_ahead = |order: &Order| order.revision > room.revision() && !is_latest;
            seat.pending.take_if(|order| !room.is_current(me, order.revision) && !is_ahead(order));
            seat.new_character.take_if(|new| room.seat(me).character == Some(*new));
        });
    }

    fn save(&self, journal: &mut Journal) {
        if self.seat.is_some() {
            journal.set(keys::room(&self.invitation), self.saved.clone());
        }
    }
}

/// A move is also an answer to a request to take one back.
fn is_declined(before: &Room, room: &Room, me: Mark, was_declined: bool) -> bool {
    match room.news_since(before, me) {
        Some(News::Declined(_)) => true,
        Some(News::Moved) => {
            let has_played_on = room.round().game.moves().starts_with(before.round().game.moves());
            has_played_on && before.offer() == Some(Offer { by: me, of: Request::TakeBack })
        }
        _ => was_declined && room.offer().is_none() && room.round() == before.round(),
    }
}
