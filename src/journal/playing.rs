//! Moves, and the ways from one round to another. None of them destroys a round. In a live room
//! they are orders, which the friend may have to agree to.

use super::{Journal, Origin, Player, Players, Round, Trail};
use crate::{
    room::Command,
    rules::{IllegalMove, Mark, Move, Variant},
};

impl Journal {
    /// Plays for the side whose turn it is.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        if self.attempt().is_some() {
            return self.play_in_puzzle(mv);
        }
        if self.is_covered() {
            self.round().game.position().check(mv)?;
            let is_played = !self.is_looking() && self.order(Command::Move { at: mv });
            return is_played.then_some(()).ok_or(IllegalMove::GameOver);
        }
        let by_person = self.round.person_to_move().is_some();
        self.round.game.play(mv)?;
        if by_person {
            self.table.before = None;
            self.record_round();
        } else {
            self.keep_round();
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        if self.is_covered() {
            return self.visit().is_some_and(|visit| visit.allows(Command::TakeBack));
        }
        let before = self.table.before.as_ref().and_then(|trail| self.ledger.follow(trail));
        before.is_some() || self.round.before_persons_move(self.round.game.moves().len()).is_some()
    }

    /// Goes back to a person's last turn, or from a round just begun to the one before it.
    pub fn undo(&mut self) {
        if self.looking.take().is_some() || self.attempt.is_some() {
            // That was the way back from a look. A puzzle takes wrong moves back by itself.
        } else if self.visit.is_some() {
            self.order(Command::TakeBack);
        } else if let Some(count) = self.round.before_persons_move(self.round.game.moves().len()) {
            self.round.game.truncate(count);
            self.keep_round();
        } else if let Some(before) = self.table.before.clone() {
            self.resume(&before);
        }
    }

    pub fn new_round(&mut self) {
        self.looking = None;
        if let Some(visit) = self.visit().filter(|visit| !visit.is_closed()) {
            let next = visit.room().filter(|room| room.round().outcome().is_some());
            if let Some(room) = next {
                self.order(Command::NextRound { variant: room.next() });
            }
            return;
        }
        self.leave_room();
        self.leave_puzzle();
        let record = self.table.trail().and_then(|trail| self.ledger.follow(trail));
        let (variant, opener) = (self.round.game.variant(), self.round.game.opener());
        // A round that is dropped uses up nobody's turn to open.
        let (before, in_turn) = match record.filter(|record| record.is_played()) {
            Some(record) => (Some(record.trail.clone()), !opener),
            None => (self.table.before.take(), opener),
        };
        self.begin(self.empty_round(variant, in_turn));
        self.table.before = before;
        self.keep_table();
    }

    /// Puts a round from the history on the screen: in its room, if it is the last one there.
    /// Any other that cannot be played on is only looked at, and what it covers stays as it is.
    pub fn open_round(&mut self, trail: &Trail) {
        let Some(record) = self.ledger.follow(trail) else { return };
        if let Some(room) = self.room_to_resume(record) {
            self.enter_room(room);
        } else if record.finish().is_some() || record.room.is_some() {
            self.looking = record.round();
        } else {
            self.resume(trail);
        }
    }

    pub fn is_looking(&self) -> bool {
        self.looking.is_some()
    }

    pub fn stop_looking(&mut self) {
        self.looking = None;
    }

    pub(super) fn is_covered(&self) -> bool {
        self.looking.is_some() || self.visit.is_some() || self.attempt.is_some()
    }

    /// Puts a round from the history on its table.
    pub(super) fn resume(&mut self, trail: &Trail) {
        let Some(round) = self.ledger.follow(trail).and_then(|record| record.round()) else {
            return;
        };
        self.turn_to(round.game.variant());
        self.show(trail);
        self.table.before = None;
        // A link's two people are not the player's choice of opponent.
        if round.origin != Origin::Link {
            self.remember(round.players);
        }
        self.keep_table();
    }

    /// Begins an unscored round from a person's last turn at or before move `step`, from 0.
    pub fn try_again(&mut self, step: usize) {
        let Round { mut game, mut players, .. } = self.round().clone();
        if step >= game.moves().len() {
            return;
        }
        if players.opponent() == Player::Online {
            players = Players::new(players.side(), Player::Computer(self.settings().level));
        }
        self.turn_to(game.variant());
        game.truncate(step + 1);
        let mut round = Round::new(game, players, Origin::Retry);
        round.game.truncate(round.before_persons_move(step + 1).unwrap_or(step + 1));
        self.begin(round);
        self.keep_table();
    }

    pub fn choose_game(&mut self, variant: Variant) {
        if self.visit().is_some_and(|visit| visit.is_playing()) {
            self.order(Command::NextRound { variant });
        } else {
            self.turn_to(variant);
        }
    }

    pub fn choose_opponent(&mut self, opponent: Player) {
        self.leave_room();
        self.leave_puzzle();
        if let Player::Computer(level) = opponent {
            self.choose("level", level);
        }
        let side = match self.round.players {
            _ if self.round.has_open_seat() => self.round.game.opener(),
            players if players.are_people() => self.table.side,
            players => players.side(),
        };
        self.seat(Players::new(side, opponent));
    }

    /// The player's side against the computer.
    pub fn choose_side(&mut self, side: Mark) {
        self.seat(Players::new(side, self.round.players.opponent()));
    }

    /// A seat can change hands until it has moved, or at any time in a round that cannot score.
    fn seat(&mut self, players: Players) {
        self.remember(players);
        let round = &self.round;
        let is_free = |mark| players.of(mark) == round.players.of(mark) || !round.has_moved(mark);
        let all_free = round.origin != Origin::New || Mark::ALL.into_iter().all(is_free);
        if players == round.players {
            self.keep_table();
        } else if all_free && round.game.outcome().is_none() {
            self.round.players = players;
            self.keep_round();
        } else {
            self.new_round();
        }
    }

    fn remember(&mut self, players: Players) {
        self.table.opponent = players.opponent();
        if !players.are_people() {
            self.table.side = players.side();
        }
    }
}
