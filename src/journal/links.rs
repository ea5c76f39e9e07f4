//! Opening a game that somebody sent.

use super::{Journal, Origin, Players, Record, Round};
use crate::rules::{Game, Standing};

impl Journal {
    /// A link that continues an unfinished round between two people continues that round, so
    /// that playing by links leaves one record. Any other begins a round. Neither is scored.
    pub fn open_link(&mut self, game: Game) {
        self.turn_to(game.variant());
        let moves = game.to_string();
        let continues = |record: &&Record| {
            let is_open = record.outcome == Standing::InProgress || record.origin == Origin::Link;
            let is_alike = record.variant == game.variant() && record.players.are_people();
            // A variant's moves are all as long as each other, so text compares as moves do.
            is_open && is_alike && record.is_played() && moves.starts_with(&record.moves)
        };
        let known = self.ledger.records().filter(continues);
        let known = known.max_by_key(|record| (record.moves.len(), record.time));
        let known = known.map(|record| record.trail.clone());

        let linked = Round::new(game, Players::default(), Origin::Link);
        self.table.before = None;
        match known.is_some_and(|trail| self.show(&trail)) {
            true if self.round.game == linked.game => return self.keep_table(),
            true => self.round = linked,
            false => self.begin(linked),
        }
        if self.round.game.moves().is_empty() { self.keep_table() } else { self.record_round() }
    }
}
