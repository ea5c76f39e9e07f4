//! A round as it is played: its moves, who makes them, and how it began.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Game, Mark, Move, Variant},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Somebody at this device. Version 1 called them a friend.
    #[default]
    #[serde(alias = "friend")]
    Person,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Players {
    x: Player,
    o: Player,
}

impl Players {
    /// A person on `side`, against `opponent`.
    pub fn new(side: Mark, opponent: Player) -> Self {
        match side {
            Mark::X => Self { x: Player::Person, o: opponent },
            Mark::O => Self { x: opponent, o: Player::Person },
        }
    }

    pub fn of(self, mark: Mark) -> Player {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Whose wins the score counts as wins: the person against the computer, and else X.
    pub fn side(self) -> Mark {
        if self.x == Player::Person { Mark::X } else { Mark::O }
    }

    pub fn opponent(self) -> Player {
        self.of(!self.side())
    }

    pub fn are_people(self) -> bool {
        self.opponent() == Player::Person
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// From the empty board. Only these rounds are scored.
    #[default]
    New,
    Link,
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub game: Game,
    pub players: Players,
    pub origin: Origin,
}

impl Round {
    /// The computer's level, while it is its turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.players.of(self.game.turn()?) {
            Player::Computer(level) => Some(level),
            Player::Person => None,
        }
    }

    /// The side to move, while a person has the move.
    pub fn person_to_move(&self) -> Option<Mark> {
        self.game.turn().filter(|&mark| self.players.of(mark) == Player::Person)
    }

    pub fn person_can_play(&self, mv: Move) -> bool {
        self.person_to_move().is_some() && self.game.position().check(mv).is_ok()
    }

    /// One of two people has opened, and the other's seat can still go to the computer.
    pub fn has_open_seat(&self) -> bool {
        self.origin == Origin::New && self.players.are_people() && self.game.moves().len() == 1
    }

    pub(super) fn has_moved(&self, mark: Mark) -> bool {
        self.game.moves().len() > usize::from(mark != self.game.opener())
    }

    /// How many moves came before the last of the first `count` that a person made.
    pub(super) fn before_persons_move(&self, count: usize) -> Option<usize> {
        (0..count).rfind(|&step| self.players.of(self.game.mover(step)) == Player::Person)
    }
}

impl Default for Round {
    fn default() -> Self {
        let game = Game::new(Variant::Classic, Mark::X);
        Self { game, players: Players::default(), origin: Origin::New }
    }
}
