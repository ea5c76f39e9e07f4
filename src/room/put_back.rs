//! After a server's store has gone back in time, each player gives their own orders again. When
//! both have, the round is whole, and nobody has moved for another.

use super::{Command, Offer, Order, Request, Room};
use crate::rules::Mark;

impl Room {
    /// Whether this room, which has just arrived, lacks something of `known` that its players can
    /// put back. A client keeps `known` for as long as this is so.
    pub fn is_behind(&self, known: &Self) -> bool {
        // A take-back also shortens the round, but at a revision later than any that was known.
        self.current.changed <= known.revision && self.first_missing(known).is_some()
    }

    /// The order that puts this player's next part of `known` back, if that is what comes next.
    pub fn order_to_put_back(&self, known: &Self, me: Mark) -> Option<Order> {
        let (by, command) = self.first_missing(known).filter(|_| self.is_behind(known))?;
        let has_asked = self.offer == Some(Offer { by: me, of: Request::NextRound })
            && command == Command::NextRound { variant: self.next };
        let is_mine = by.is_none_or(|by| by == me) && !has_asked;
        is_mine.then_some(Order { revision: self.revision, command })
    }

    /// The first command that is missing, and whose it is. The next round takes both players.
    fn first_missing(&self, known: &Self) -> Option<(Option<Mark>, Command)> {
        let (stored, seen) = (self.round(), known.round());
        let next_round = (None, Command::NextRound { variant: seen.game.variant() });
        let Some(turn) = stored.turn() else {
            let is_next = self.round_number().checked_add(1) == Some(known.round_number());
            return is_next.then_some(next_round);
        };
        if self.round_number() != known.round_number() {
            return None;
        }
        if stored.game.variant() != seen.game.variant() {
            return stored.game.moves().is_empty().then_some(next_round);
        }
        match seen.game.moves().strip_prefix(stored.game.moves())? {
            &[at, ..] => Some((Some(turn), Command::Move { at })),
            // Only the server can end a round on time, but resigning gives the same result.
            [] => seen.resigned.map(|loser| (Some(loser), Command::Resign)),
        }
    }
}
