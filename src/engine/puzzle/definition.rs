//! A position with a goal, and whether a move reaches it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::engine::symmetry::Symmetry;
use crate::engine::{Analysis, Hint, Rated, Review};
use crate::rules::{Game, Mark, Move, Outcome, link};

/// A game counts as saved after this many safe moves.
const SAFE_MOVES: usize = 3;

/// It is stored as it displays: `win classic/1-2-5-9`, or `estimate:51,59 ultimate/55`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Puzzle {
    pub goal: Goal,
    /// The player is the side to move.
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Win,
    Save,
    /// One of these moves, which are estimated to be clearly the best. They may be the same one.
    Estimate([Move; 2]),
}

/// Why a position makes no puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NoPuzzle {
    Over,
    NothingToFind,
    Unproven,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Solved,
    /// With the computer's defence.
    Right(Hint),
    /// With the computer's answer, unless the move ended the game.
    Wrong(Option<Hint>),
    Unproven,
    /// It reaches the goal, but not by the idea of the puzzle's lesson.
    OtherIdea,
}

impl Goal {
    /// The higher one that this move is proven to reach.
    pub fn reached_by(rated: &Rated) -> Option<Self> {
        [Self::Win, Self::Save].into_iter().find(|goal| rated.least >= goal.points())
    }

    pub fn is_missed_by(self, rated: &Rated) -> bool {
        match self {
            Self::Estimate(answers) => !answers.contains(&rated.mv),
            _ => rated.most < self.points(),
        }
    }

    /// Whether the move that was played at this step fell short of it.
    pub(super) fn was_missed_at(self, review: &Review, step: usize) -> bool {
        review.played_and_best(step).is_some_and(|[played, _]| self.is_missed_by(&played))
    }

    fn points(self) -> f32 {
        if self == Self::Win { 1.0 } else { 0.5 }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Save => "save",
            Self::Estimate(_) => "estimate",
        }
    }

    fn read(text: &str) -> Option<Self> {
        let Some(answers) = text.strip_prefix("estimate:") else {
            return [Self::Win, Self::Save].into_iter().find(|goal| goal.word() == text);
        };
        let (first, second) = answers.split_once(',')?;
        Some(Self::Estimate([Move::from_digits(first)?, Move::from_digits(second)?]))
    }

    fn image(self, symmetry: Symmetry) -> Self {
        let Self::Estimate(answers) = self else { return self };
        let mut answers = answers.map(|mv| symmetry.of_move(mv));
        answers.sort();
        Self::Estimate(answers)
    }
}

impl Puzzle {
    /// A position is a puzzle if one move is proven to reach a goal, and another to miss it.
    pub fn pose(game: Game, analysis: &Analysis) -> Result<Self, NoPuzzle> {
        let moves = || analysis.moves.iter();
        let surest = moves().max_by(|a, b| a.least.total_cmp(&b.least)).ok_or(NoPuzzle::Over)?;
        match Goal::reached_by(surest) {
            Some(goal) if moves().any(|rated| goal.is_missed_by(rated)) => Ok(Self { goal, game }),
            _ if moves().all(|rated| rated.value.is_some()) => Err(NoPuzzle::NothingToFind),
            _ => Err(NoPuzzle::Unproven),
        }
    }

    pub fn side(&self) -> Mark {
        self.game.position().turn()
    }

    /// Whether a game that went on from here has ended as the goal asks.
    pub fn is_met_by(&self, game: &Game) -> bool {
        match game.outcome() {
            Some(Outcome::Won(winner)) => winner == self.side(),
            Some(Outcome::Draw) => self.goal == Goal::Save,
            None => false,
        }
    }

    /// Judges the last move of such a game, the player's, by the `replies` to it.
    pub fn judge(&self, game: &Game, replies: &Analysis) -> Judgement {
        let Some(&mv) = game.moves().last() else { return Judgement::Unproven };
        let rated = Rated::by_replies(mv, game.position(), replies);
        let made = (game.moves().len() - self.game.moves().len()).div_ceil(2);
        match Hint::new(game.position(), replies) {
            answer if self.goal.is_missed_by(&rated) => Judgement::Wrong(answer),
            _ if matches!(self.goal, Goal::Estimate(_)) => Judgement::Solved,
            _ if rated.least < self.goal.points() => Judgement::Unproven,
            Some(answer) if self.goal == Goal::Win || made < SAFE_MOVES => Judgement::Right(answer),
            _ => Judgement::Solved,
        }
    }

    /// Its eight rotations and mirror images, itself first.
    pub fn images(&self) -> impl Iterator<Item = Self> {
        Symmetry::all().map(|it| Self { goal: self.goal.image(it), game: it.of_game(&self.game) })
    }

    /// The same for all its images, whichever side opened.
    pub fn name(&self) -> String {
        let names = self.images().map(|image| link::write(&image.game).replace("/o-", "/"));
        names.min().unwrap_or_default()
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.goal.word())?;
        if let Goal::Estimate([first, second]) = self.goal {
            write!(f, ":{first},{second}")?;
        }
        write!(f, " {}", link::write(&self.game))
    }
}

impl FromStr for Puzzle {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (word, game) = text.split_once(' ').ok_or("no goal")?;
        let goal = Goal::read(word);
        let game = link::read(game).ok().filter(|game| game.outcome().is_none());
        Ok(Self { goal: goal.ok_or("no goal")?, game: game.ok_or("no running game")? })
    }
}

impl From<Puzzle> for String {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.to_string()
    }
}

impl TryFrom<String> for Puzzle {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}
