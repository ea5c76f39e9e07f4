//! The message for each thing that the rules and the engine know.

use super::{Phrase, phrase};
use crate::{
    engine::{Better, Comment, Hint, Rated, Reason, Remedy, Value},
    rules::Reminder,
};

impl From<Reminder> for Phrase {
    fn from(reminder: Reminder) -> Self {
        match reminder {
            Reminder::MovesLeft(count) => phrase!("moves-left", count = count),
            Reminder::Board(board) => phrase!("play-on-board", board = board),
            Reminder::AnyBoard => phrase!("play-on-any-board"),
        }
    }
}

impl From<Hint> for Phrase {
    fn from(hint: Hint) -> Self {
        let phrase = match hint.reason {
            Reason::Wins => phrase!("hint-wins"),
            Reason::Blocks => phrase!("hint-blocks"),
            Reason::Forks => phrase!("hint-forks"),
            Reason::ForcesWin(count) => phrase!("hint-forces-win", count = count),
            Reason::StopsFork => phrase!("hint-stops-fork"),
            Reason::KeepsTie => phrase!("hint-keeps-tie"),
            Reason::HoldsOut => phrase!("hint-holds-out"),
            Reason::Estimate(chance) => phrase!("hint-looks-best", percent = percent(chance)),
        };
        phrase.at(hint.mv)
    }
}

impl From<&Rated> for Phrase {
    fn from(rated: &Rated) -> Self {
        phrase!("verdict").rated(Some(rated))
    }
}

impl Phrase {
    /// Gives the message what a move is worth, as `$verdict` and `$percent`.
    pub fn rated(self, rated: Option<&Rated>) -> Self {
        let verdict = rated.map(|rated| match rated.value {
            Some(Value::Win(_)) => "wins",
            Some(Value::Draw) => "ties",
            Some(Value::Loss(_)) => "loses",
            None => "estimate",
        });
        self.with("verdict", verdict).with("percent", rated.map(|rated| percent(rated.chance)))
    }

    fn remedied(self, Remedy { best, wins, better, opening }: Remedy) -> Self {
        let phrase = self.at(best).with("wins", wins).with("opening", opening);
        match better {
            Better::WinsAtOnce => phrase.with("better", "wins-at-once"),
            Better::Blocks => phrase.with("better", "blocks"),
            Better::OnlyThis => phrase.with("better", "only"),
            Better::OnlyThisOr(other) => phrase.with("better", "two").with("other", other.square),
            Better::OnlyItsKind(kind) => phrase.with("better", "kind").with("kind", kind),
            Better::AmongOthers => phrase.with("better", "some"),
        }
    }
}

impl From<Comment> for Phrase {
    fn from(comment: Comment) -> Self {
        use Comment::*;
        match comment {
            NothingDecisive => phrase!("review-nothing-decisive"),
            NothingYet => phrase!("review-nothing-yet"),
            FaultlessTie => phrase!("review-faultless-tie"),
            ForcedFromTheStart(mark) => phrase!("review-forced", mark = mark),
            LooksCostly { number, mover, before, after } => {
                let phrase = phrase!("review-costly", number = number, mark = mover);
                phrase.with("before", percent(before)).with("after", percent(after))
            }
            LooksSound { number, mover, after } => {
                phrase!("review-sound", number = number, mark = mover, after = percent(after))
            }
            Lost { number, remedy } => phrase!("review-lost", number = number).remedied(remedy),
            MissedWin { number, remedy } => {
                phrase!("review-missed-win", number = number).remedied(remedy)
            }
            Won { number } => phrase!("review-won", number = number),
            OnCourse { number, mover } => {
                phrase!("review-on-course", number = number, mark = mover)
            }
            KeptTie { number } => phrase!("review-kept-tie", number = number),
            Hopeless { number, mover } => phrase!("review-hopeless", number = number, mark = mover),
        }
    }
}

/// An estimate, rounded so that it claims neither precision nor certainty.
fn percent(chance: f32) -> u8 {
    ((chance * 20.0).round() as u8).clamp(1, 19) * 5
}
