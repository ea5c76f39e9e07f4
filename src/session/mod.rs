//! Everything that lasts from one start to the next: the rounds, the scores and the settings.

mod round;
mod scores;
mod settings;

use std::collections::{BTreeMap, BTreeSet};

use bevy::ecs::resource::Resource;

pub use round::{Opponent, Round, Seats};
pub use scores::Scores;
pub use settings::{FirstMove, Motion, Settings, Theme};

use crate::{
    engine::Level,
    rules::{Game, IllegalMove, Mark, Move, Variant},
};

/// A round's point is on the scoreboard exactly while the round is scored and finished. Only
/// these methods change a round, and each keeps that true, so no point is ever counted twice.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Session {
    pub settings: Settings,
    pub scores: Scores,
    /// The round on the screen.
    pub round: Round,
    /// The other variants' rounds.
    pub shelved: BTreeMap<Variant, Round>,
    /// The player's own unfinished rounds, while a round from a link has their place.
    pub waiting: BTreeMap<Variant, Round>,
    /// The variants whose rules have been shown.
    pub explained: BTreeSet<Variant>,
}

impl Session {
    pub fn game(&self) -> &Game {
        &self.round.game
    }

    pub fn variant(&self) -> Variant {
        self.round.game.variant()
    }

    /// The computer's level in this round, or else the last one chosen.
    pub fn level(&self) -> Level {
        match self.round.seats.opponent {
            Opponent::Computer(level) => level,
            Opponent::Friend => self.settings.level,
        }
    }

    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.round.game.play(mv)?;
        self.scores.count(&self.round, 1);
        Ok(())
    }

    /// Goes back to the player's last turn.
    pub fn undo(&mut self) {
        if let Some(count) = self.round.moves_after_undo() {
            self.scores.count(&self.round, -1);
            self.round.game.truncate(count);
        }
    }

    /// Resumes after the first `count` moves. A point that the round earned stays.
    pub fn try_again(&mut self, count: usize) {
        if count < self.game().moves().len() {
            self.round.scored = false;
            self.round.game.truncate(count);
        }
    }

    pub fn has_round_waiting(&self) -> bool {
        self.waiting.contains_key(&self.variant())
    }

    /// Starts the next round, or returns to the one that a link interrupted.
    pub fn new_round(&mut self) {
        let waiting = self.waiting.remove(&self.variant());
        self.round = waiting.unwrap_or_else(|| self.next_round(self.round.seats));
    }

    pub fn change_seats(&mut self, seats: Seats) {
        if seats == self.round.seats {
            return;
        }
        if let Opponent::Computer(level) = seats.opponent {
            self.settings.level = level;
        }
        if self.game().outcome().is_some() {
            let linked = self.has_round_waiting();
            self.round = self.next_round(seats);
            (self.round.linked, self.round.scored) = (linked, !linked);
        } else {
            self.round.seats = seats;
            self.round.scored &= self.game().moves().is_empty();
        }
    }

    /// An empty board takes the new opener at once; otherwise the next round does.
    pub fn change_first_move(&mut self, first_move: FirstMove) {
        self.settings.first_move = first_move;
        if self.game().moves().is_empty() {
            let opener = first_move.opener(self.game().opener());
            self.round.game = Game::new(self.variant(), opener);
        }
    }

    /// An unfinished round comes back with its own opponent; a new one gets the present one.
    pub fn change_variant(&mut self, variant: Variant) {
        if variant == self.variant() {
            return;
        }
        let round = match self.shelved.remove(&variant) {
            Some(round) if round.game.is_under_way() || round.linked => round,
            last => {
                let turn = last.map_or(Mark::X, |last| match last.game.outcome() {
                    Some(_) => !last.game.opener(),
                    None => last.game.opener(),
                });
                let game = Game::new(variant, self.settings.first_move.opener(turn));
                Round::new(game, self.round.seats)
            }
        };
        let left = std::mem::replace(&mut self.round, round);
        self.shelved.insert(left.game.variant(), left);
    }

    pub fn open_link(&mut self, game: Game) {
        self.change_variant(game.variant());
        let replaced = std::mem::replace(&mut self.round, Round::from_link(game));
        if replaced.game.is_under_way() && !replaced.linked {
            self.waiting.insert(self.variant(), replaced);
        }
    }

    pub fn reset_scores(&mut self) {
        self.scores = Scores::default();
        // A finished round no longer has a point for Undo to take back.
        self.round.scored &= self.game().outcome().is_none();
    }

    fn next_round(&self, seats: Seats) -> Round {
        let opener = self.settings.first_move.opener(!self.game().opener());
        Round::new(Game::new(self.variant(), opener), seats)
    }
}
