//! What a room has to tell a player who is looking elsewhere.

use super::{Request, Room};
use crate::rules::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Joined,
    Moved,
    Asked(Request),
    /// The round has ended, by the friend's doing or on time.
    Ended,
    /// The friend has agreed to a take-back or to the next round.
    Agreed,
    Declined(Request),
}

impl Room {
    /// Whether a friend waits for this player's move. Nobody does while the other seat is free.
    pub fn awaits_move_of(&self, me: Mark) -> bool {
        self.round().turn() == Some(me) && self.seats[!me].taken
    }

    /// The weightiest thing that has happened since `before`, and that this player did not do.
    pub fn news_since(&self, before: &Self, me: Mark) -> Option<News> {
        if self.revision <= before.revision {
            return None;
        }
        let (old, new) = (before.round(), self.round());
        let is_same_round = self.round_number() == before.round_number();
        let board_changed = self.current.changed > before.revision;
        let friend_changed_board = board_changed && self.seats[me].acted != self.current.changed;
        let friend_acted = self.seats[!me].acted > before.revision;
        let asked_by = |room: &Self, by| room.offer.filter(|it| it.by == by).map(|it| it.of);
        let moves_before = if is_same_round { old.game.moves().len() } else { 0 };

        if let Some(request) = asked_by(self, !me)
            && (self.offer != before.offer || self.next != before.next || board_changed)
        {
            Some(News::Asked(request))
        } else if friend_changed_board && new.end().is_some() {
            Some(News::Ended)
        } else if friend_changed_board && new.game.moves().len() > moves_before {
            Some(News::Moved)
        } else if friend_changed_board {
            Some(News::Agreed)
        } else if self.seats[!me].taken && !before.seats[!me].taken {
            Some(News::Joined)
        } else {
            let has_withdrawn = self.seats[me].acted > before.revision || self.seats[me].left;
            let is_declined = self.offer.is_none() && friend_acted && !has_withdrawn;
            asked_by(before, me).filter(|_| is_declined).map(News::Declined)
        }
    }
}
