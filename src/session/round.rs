//! A game, who plays it, and whether it counts.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Game, Mark, Move, Variant},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Friend,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats {
    pub opponent: Opponent,
    /// The player's side against the computer.
    pub side: Mark,
}

impl Seats {
    /// The computer's side, if it plays.
    pub fn computer(self) -> Option<Mark> {
        (self.opponent != Opponent::Friend).then_some(!self.side)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Game,
    pub seats: Seats,
    pub scored: bool,
    /// It came from a link, so the next link may replace it.
    pub linked: bool,
}

impl Round {
    pub fn new(game: Game, seats: Seats) -> Self {
        Self { game, seats, scored: true, linked: false }
    }

    pub fn from_link(game: Game) -> Self {
        Self { game, seats: Seats::default(), scored: false, linked: true }
    }

    /// The computer's level, while it is its turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.seats.opponent {
            Opponent::Computer(level) if self.game.turn() == self.seats.computer() => Some(level),
            _ => None,
        }
    }

    /// The side to move, while a person has the move.
    pub fn person_to_move(&self) -> Option<Mark> {
        self.game.turn().filter(|_| self.computer_to_move().is_none())
    }

    pub fn person_can_play(&self, mv: Move) -> bool {
        self.person_to_move().is_some() && self.game.position().check(mv).is_ok()
    }

    /// How many moves came before a person's last one, if there is one.
    pub fn moves_after_undo(&self) -> Option<usize> {
        let by_person = |&count: &usize| Some(self.game.mover(count)) != self.seats.computer();
        (0..self.game.moves().len()).rfind(by_person)
    }
}

impl Default for Round {
    fn default() -> Self {
        Self::new(Game::new(Variant::Classic, Mark::X), Seats::default())
    }
}
