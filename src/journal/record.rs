//! A round as it is stored.

use serde::{Deserialize, Serialize};

use super::players::{Player, Players};
use super::score::{Finish, Point};
use super::trail::Trail;
use crate::room::Invitation;
use crate::rules::{Game, Mark, Round, Standing, Variant};

/// How a round began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// From the empty board. Only these rounds are scored.
    #[default]
    New,
    Link,
    Retry,
}

/// One branch of a round. The moves stay text until they are needed, so that opening thousands of
/// rounds replays none of them. That is why the outcome is stored too.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Record {
    pub trail: Trail,
    pub variant: Variant,
    /// As a [`Game`] displays them, unless the record is damaged.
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
    pub(super) fn new(
        trail: Trail,
        round: &Round,
        players: Players,
        origin: Origin,
        time: u64,
    ) -> Self {
        Self {
            trail,
            variant: round.game.variant(),
            moves: round.game.to_string(),
            outcome: round.outcome().into(),
            players,
            origin,
            resigned: round.resigned,
            room: None,
            time,
        }
    }

    /// `None` if the record is damaged: its moves are illegal, or do not give its outcome.
    pub fn round(&self) -> Option<Round> {
        let game = Game::parse(self.variant, &self.moves).ok()?;
        let round = Round { game, resigned: self.resigned, timed_out: false };
        (Standing::from(round.outcome()) == self.outcome).then_some(round)
    }

    pub fn finish(&self) -> Option<Finish> {
        Some(Finish::new(self.outcome.outcome()?, self.players))
    }

    /// Whether it has any move besides the computer's opening one.
    pub fn is_played(&self) -> bool {
        let (opener, moves) = match self.moves.strip_prefix('o') {
            Some(moves) => (Mark::O, moves),
            None => (Mark::X, self.moves.as_str()),
        };
        let computer_opened =
            self.origin == Origin::New && matches!(self.players.of(opener), Player::Computer(_));
        let moves_to_skip = usize::from(computer_opened);
        moves.split_whitespace().nth(moves_to_skip).is_some()
    }

    pub(super) fn point(&self) -> Option<Point> {
        let finish = self.finish().filter(|_| self.origin == Origin::New)?;
        Some(Point(self.variant, self.players.opponent(), finish))
    }

    /// Rewrites moves in another spelling of the notation, such as `O-5-1`, as `o 5 1`. The rest of
    /// the journal can then compare and print moves as text.
    pub(super) fn normalize_moves(&mut self) {
        let moves = self.moves.strip_prefix("o ").unwrap_or(&self.moves);
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_digit());
        if !moves.split(' ').all(is_number)
            && let Ok(game) = Game::parse(self.variant, &self.moves)
        {
            self.moves = game.to_string();
        }
    }
}
