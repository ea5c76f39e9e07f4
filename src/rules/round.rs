//! A round: one play of a game, at one screen or in a room, and why it ended.

use super::{Game, IllegalMove, Mark, Move, Outcome, Variant};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub game: Game,
    /// The side that gave the round up, or whose time ran out.
    pub resigned: Option<Mark>,
    /// Whether it was that side's clock that ended the round.
    pub timed_out: bool,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundEnd {
    /// This side made a line.
    Line(Mark),
    /// The board is full, or the game's limit on moves is reached.
    NoMoves,
    /// This side resigned.
    Resignation(Mark),
    /// This side's time ran out.
    Time(Mark),
}

impl RoundEnd {
    pub fn outcome(self) -> Outcome {
        match self {
            Self::Line(winner) => Outcome::Won(winner),
            Self::NoMoves => Outcome::Draw,
            Self::Resignation(loser) | Self::Time(loser) => Outcome::Won(!loser),
        }
    }
}

impl Round {
    /// An empty board on which `opener` moves first.
    pub fn new(variant: Variant, opener: Mark) -> Self {
        Game::new(variant, opener).into()
    }

    /// `None` while it runs.
    pub fn end(&self) -> Option<RoundEnd> {
        match self.game.outcome() {
            Some(Outcome::Won(winner)) => Some(RoundEnd::Line(winner)),
            Some(Outcome::Draw) => Some(RoundEnd::NoMoves),
            None if self.timed_out => self.resigned.map(RoundEnd::Time),
            None => self.resigned.map(RoundEnd::Resignation),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.end().map(RoundEnd::outcome)
    }

    /// The side to move, or `None` after the end.
    pub fn turn(&self) -> Option<Mark> {
        self.game.turn().filter(|_| self.resigned.is_none())
    }

    /// Whether it has begun, and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.game.moves().is_empty() && self.end().is_none()
    }

    /// Whether the side to move may play this.
    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if self.resigned.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.game.position().check(mv)
    }

    /// Plays for the side to move. An illegal move changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.game.play(mv)
    }

    /// How many moves came before this side's last, if it has made any.
    pub fn before_last_move_of(&self, mark: Mark) -> Option<usize> {
        (0..self.game.moves().len()).rfind(|&step| self.game.mover(step) == mark)
    }
}

impl From<Game> for Round {
    fn from(game: Game) -> Self {
        Self { game, resigned: None, timed_out: false }
    }
}

impl Default for Round {
    fn default() -> Self {
        Self::new(Variant::Classic, Mark::X)
    }
}
