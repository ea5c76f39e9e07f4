//! A round as it is played: its moves, who makes them, and how it began.

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{Game, Mark, Move, Outcome, Variant},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Player {
    /// Somebody at this device. Version 1 called them a friend.
    #[default]
    #[serde(alias = "friend")]
    Person,
    /// Somebody in a live room.
    Online,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Players {
    x: Player,
    o: Player,
}

impl Players {
    /// Two people in a live room, as a watcher sees them.
    pub const WATCHED: Self = Self { x: Player::Online, o: Player::Online };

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

    /// Whose wins the score counts as wins: yours, and else X's.
    pub fn side(self) -> Mark {
        self.you().unwrap_or(Mark::X)
    }

    /// The side of the one person here, if there is just one.
    pub fn you(self) -> Option<Mark> {
        let is_here = |mark| self.of(mark) == Player::Person;
        Mark::ALL.into_iter().find(|&mark| is_here(mark) && !is_here(!mark))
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
    pub resigned: Option<Mark>,
}

impl Round {
    pub fn new(game: Game, players: Players, origin: Origin) -> Self {
        Self { game, players, origin, resigned: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome_after(self.resigned)
    }

    /// Whether it has begun, and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.outcome().is_none()
    }

    pub fn player_to_move(&self) -> Option<Player> {
        self.outcome().is_none().then(|| self.players.of(self.game.position().turn()))
    }

    /// The computer's level, while it is its turn.
    pub fn computer_to_move(&self) -> Option<Level> {
        match self.player_to_move()? {
            Player::Computer(level) => Some(level),
            Player::Person | Player::Online => None,
        }
    }

    /// The side to move, while a person has the move.
    pub fn person_to_move(&self) -> Option<Mark> {
        self.game.turn().filter(|_| self.player_to_move() == Some(Player::Person))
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
        Self::new(Game::new(Variant::Classic, Mark::X), Players::default(), Origin::New)
    }
}
