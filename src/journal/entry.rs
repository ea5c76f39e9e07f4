//! The facts that a journal is made of, as they are stored. See `docs/formats.md`.

use serde::{Deserialize, Serialize};

use super::{Finish, Origin, Player, Players, Round, Trail, score::Point, trail::Id};
use crate::{
    room::Invitation,
    rules::{Game, Mark, Standing, Variant},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    Round(Record),
    Erased(Erased),
    /// This round's point no longer counts.
    Reset(Id),
    Carried(Carried),
    Choice(Choice),
}

/// One line of a round. The moves stay text until they are wanted, so that opening thousands of
/// rounds replays none; that is why the outcome is written beside them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub trail: Trail,
    pub variant: Variant,
    pub moves: String,
    pub outcome: Standing,
    pub players: Players,
    pub origin: Origin,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resigned: Option<Mark>,
    /// Where it was played, if that was online.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<Box<Invitation>>,
    /// Of the last change, in milliseconds since 1970.
    pub time: u64,
}

impl Record {
    pub(super) fn new(trail: Trail, round: &Round, time: u64) -> Self {
        let &Round { ref game, players, origin, resigned } = round;
        let (variant, moves, outcome) = (game.variant(), game.to_string(), round.outcome().into());
        Self { trail, variant, moves, outcome, players, origin, resigned, room: None, time }
    }

    /// `None` if the record is damaged.
    pub fn round(&self) -> Option<Round> {
        let game = Game::parse(self.variant, &self.moves).ok()?;
        let round =
            Round { resigned: self.resigned, ..Round::new(game, self.players, self.origin) };
        (Standing::from(round.outcome()) == self.outcome).then_some(round)
    }

    pub fn finish(&self) -> Option<Finish> {
        Some(Finish::new(self.outcome.outcome()?, self.players))
    }

    pub(super) fn point(&self) -> Option<Point> {
        let finish = self.finish().filter(|_| self.origin == Origin::New)?;
        Some(Point(self.variant, self.players.opponent(), finish))
    }

    /// Whether it holds anything that a person made.
    pub(super) fn is_played(&self) -> bool {
        let (opener, moves) = match self.moves.strip_prefix('o') {
            Some(moves) => (Mark::O, moves),
            None => (Mark::X, &*self.moves),
        };
        let by_person =
            self.origin != Origin::New || !matches!(self.players.of(opener), Player::Computer(_));
        moves.split_whitespace().nth(usize::from(!by_person)).is_some()
    }
}

/// What is left of an erased line: enough to keep its point, and to keep it from coming back.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Erased {
    pub trail: Trail,
    pub point: Option<Point>,
}

/// Points of one kind from a version 1 save, which kept no record of their rounds.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub save: Id,
    pub point: Point,
    pub count: u32,
    /// How many of them no longer count.
    pub reset: u32,
}

impl Carried {
    pub fn with_reset(self, reset: u32) -> Self {
        Self { reset, ..self }
    }
}

/// A named value, such as a setting. The later of two wins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub name: String,
    pub value: serde_json::Value,
    pub time: u64,
}
