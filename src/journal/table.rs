//! What each game remembers: the round on its board, and whom the next one is against.

use serde::{Deserialize, Serialize};

use super::{Entry, Journal, Origin, Player, Players, Record, Round, Trail};
use crate::rules::{Game, Mark, Variant};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Table {
    pub opponent: Player,
    /// The player's side against the computer.
    pub side: Mark,
    pub round: OnTable,
    /// The round that Undo brings back, until a person moves in this one.
    pub before: Option<Trail>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OnTable {
    #[default]
    Nothing,
    /// No person has moved in it, so it has no record and is dropped when it is left.
    Unplayed {
        moves: String,
        players: Players,
        origin: Origin,
    },
    Recorded(Trail),
}

impl OnTable {
    pub fn unplayed(round: &Round) -> Self {
        let Round { game, players, origin, .. } = round;
        Self::Unplayed { moves: game.to_string(), players: *players, origin: *origin }
    }
}

impl Table {
    pub fn name(variant: Variant) -> String {
        format!("table/{}", variant.word())
    }

    pub fn trail(&self) -> Option<&Trail> {
        match &self.round {
            OnTable::Recorded(trail) => Some(trail),
            _ => None,
        }
    }

    pub fn players(&self) -> Players {
        Players::new(self.side, self.opponent)
    }
}

impl Journal {
    /// The round on the screen.
    pub fn round(&self) -> &Round {
        let in_room = self.visit.as_ref().map(|visit| &visit.round);
        let in_puzzle = self.attempt.as_ref().map(|attempt| &attempt.round);
        self.looking.as_ref().or(in_room).or(in_puzzle).unwrap_or(&self.round)
    }

    /// Puts this game's table on the screen, leaving whatever covers it.
    pub(super) fn turn_to(&mut self, variant: Variant) {
        (self.looking, self.visit) = (None, None);
        self.leave_puzzle();
        self.keep_table();
        if variant != self.round.game.variant() {
            self.sit_down_at(variant);
            self.keep_table();
        }
    }

    /// Shows a game as it was left. One that is new to the player gets the present opponent.
    pub(super) fn sit_down_at(&mut self, variant: Variant) {
        let first_time = Table { round: OnTable::Nothing, before: None, ..self.table.clone() };
        self.table = self.choice(&Table::name(variant)).unwrap_or(first_time);
        self.round = self.empty_round(variant, Mark::X);
        if let OnTable::Unplayed { moves, players, origin } = &self.table.round
            && let Ok(game) = Game::parse(variant, moves)
        {
            self.round = Round::new(game, *players, *origin);
        }
        self.follow_round();
    }

    /// Shows the newest record of the round on the screen, or an empty board if it was erased.
    pub(super) fn follow_round(&mut self) {
        let Some(trail) = self.table.trail().cloned() else { return };
        if !self.show(&trail) {
            self.round = self.empty_round(self.round.game.variant(), !self.round.game.opener());
            self.table.round = OnTable::Nothing;
        }
    }

    /// Says whether there was such a round to put on the screen.
    pub(super) fn show(&mut self, trail: &Trail) -> bool {
        let Some(record) = self.ledger.follow(trail) else { return false };
        let Some(round) = record.round() else { return false };
        (self.round, self.table.round) = (round, OnTable::Recorded(record.trail.clone()));
        true
    }

    pub(super) fn empty_round(&self, variant: Variant, in_turn: Mark) -> Round {
        let game = Game::new(variant, self.settings().first_move.opener(in_turn));
        Round::new(game, self.table.players(), Origin::New)
    }

    /// Puts another round on the board. The last one stays in the history, if it was played.
    pub(super) fn begin(&mut self, round: Round) {
        (self.round, self.table.round, self.table.before) = (round, OnTable::Nothing, None);
    }

    /// Writes the round on the screen into the history.
    pub(super) fn record_round(&mut self) {
        let (last, time) = (self.table.trail().cloned(), self.now());
        let trail = self.next_trail(last.as_ref());
        self.write(Entry::Round(Record::new(trail.clone(), &self.round, time)));
        self.table.round = OnTable::Recorded(trail);
        self.keep_table();
    }

    /// Saves a change to the round on the screen, but gives it no record if it has none.
    pub(super) fn keep_round(&mut self) {
        if self.table.trail().is_some() { self.record_round() } else { self.keep_table() }
    }

    pub(super) fn keep_table(&mut self) {
        if self.table.trail().is_none() {
            self.table.round = OnTable::unplayed(&self.round);
        }
        let variant = self.round.game.variant();
        self.choose(&Table::name(variant), self.table.clone());
        self.choose("variant", variant);
        self.note_visit();
    }
}
