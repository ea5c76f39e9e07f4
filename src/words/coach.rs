//! The message for each thing that the rules and the engine know.

use super::{Phrase, phrase};
use crate::engine::{Better, Comment, Gain, Harm, Hint, Mistake, Rated, Reason, Value};
use crate::journal::{Player, Players};
use crate::rules::{Mark, Move, Reminder};

impl From<Reminder> for Phrase {
    fn from(reminder: Reminder) -> Self {
        match reminder {
            Reminder::MovesLeft(count) => phrase!("moves-left", count = count),
            Reminder::Board(board) => phrase!("play-on-board", board = board),
            Reminder::AnyBoard => phrase!("play-on-any-board"),
        }
    }
}

impl From<&Hint> for Phrase {
    fn from(hint: &Hint) -> Self {
        phrase!("hint-move").with_reason(hint)
    }
}

impl From<&Rated> for Phrase {
    fn from(rated: &Rated) -> Self {
        phrase!("verdict").rated(Some(rated))
    }
}

impl Phrase {
    /// Gives the message a move, as `$board`, `$square`, `$row` and `$column`.
    pub fn at(self, Move { board, square }: Move) -> Self {
        let placed = self.with("board", board).with("square", square);
        placed.with("row", square.row() + 1).with("column", square.column() + 1)
    }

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

    /// A move's worth in a few words: its result and how many moves that takes, or else its chance.
    pub fn worth(rated: &Rated) -> Self {
        let moves = rated.value.and_then(Value::plies).map(|plies| plies.div_ceil(2));
        phrase!("worth", chance = rated.percent(), count = moves).rated(Some(rated))
    }

    /// Gives the message a side, as `$mark` and as `$who` it is to the people at this screen.
    pub fn of_side(self, mark: Mark, players: Players) -> Self {
        let who = match (players.of(mark), players.you()) {
            (Player::Computer(_), _) => "computer",
            (_, None) => "person",
            (Player::Person, _) => "you",
            (Player::Online, _) => "friend",
        };
        self.with("mark", mark).with("who", who)
    }

    /// Gives the message a move and its `$reason`, with whatever that reason holds.
    pub fn with_reason(self, &Hint { mark, mv, reason, also_wins, .. }: &Hint) -> Self {
        use Reason::*;
        let phrase = self.at(mv).with("reason", reason.word()).with("opponent", !mark);
        let phrase = phrase.with("wins", also_wins);
        match reason {
            ForcesWin(count) => phrase.with("count", count),
            LooksBest(chance) => phrase.with("percent", percent(chance)),
            WinsBoard(stake) | BlocksBoard(stake) | ThreatensBoard(stake) => {
                phrase.with("stake", stake)
            }
            _ => phrase,
        }
    }

    /// Somebody's move, and why.
    pub fn answer(hint: &Hint) -> Self {
        phrase!("answer", mark = hint.mark).with_reason(hint)
    }

    pub fn comment(comment: &Comment, players: Players) -> Self {
        match *comment {
            Comment::NothingDecisive => phrase!("review-nothing-decisive"),
            Comment::NothingYet => phrase!("review-nothing-yet"),
            Comment::FaultlessTie => phrase!("review-faultless-tie"),
            Comment::ForcedFromTheStart(mark) => phrase!("review-forced").of_side(mark, players),
            Comment::Sound(number, ref hint) => phrase!("review-sound", number = number)
                .with_reason(hint)
                .of_side(hint.mark, players),
            Comment::Mistake(number, ref it) => {
                let first = mistake(it).with("number", number).of_side(it.mover, players);
                match it.gain {
                    Some(it_gives) => {
                        let second = gain(it_gives).with("opponent", !it.mover);
                        phrase!("two-sentences", first = first, second = second)
                    }
                    None => first,
                }
            }
        }
    }
}

fn mistake(&Mistake { harm, best, better, opening, .. }: &Mistake) -> Phrase {
    let phrase = match harm {
        Harm::MissedWinInOne => phrase!("review-missed-win-in-one"),
        Harm::MissedWin => phrase!("review-missed-win"),
        Harm::AllowedFork => phrase!("review-allowed-fork"),
        Harm::AllowedVanishingTrick => phrase!("review-allowed-trick"),
        Harm::Lost => phrase!("review-lost"),
        Harm::AllowedForcedWin => phrase!("review-allowed-forced-win"),
        Harm::AllowedWinInOne => phrase!("review-allowed-win-in-one"),
        Harm::SettledForTie => phrase!("review-settled"),
        Harm::GaveBoard => phrase!("review-gave-board"),
        Harm::MissedBoard => phrase!("review-missed-board"),
        Harm::GaveChoice => phrase!("review-gave-choice"),
        Harm::Costly(chance) => phrase!("review-costly", percent = percent(chance)),
    };
    let phrase = phrase.at(best.mv).with("wins", best.least == 1.0).with("opening", opening);
    match better {
        Better::Blocks => phrase.with("better", "blocks"),
        Better::Forks => phrase.with("better", "forks"),
        Better::OnlyThis => phrase.with("better", "only"),
        Better::OnlyThisOr(other) => phrase.with("better", "two").with("other", other.square),
        Better::OnlyItsKind(kind) => phrase.with("better", "kind").with("kind", kind),
        Better::AmongOthers => phrase.with("better", "some"),
        Better::Unproven => phrase.with("better", "unproven"),
    }
}

fn gain(gain: Gain) -> Phrase {
    match gain {
        Gain::Game(count) => phrase!("then-game", count = count),
        Gain::Board(board) => phrase!("then-board", board = board),
        Gain::LaterBoard(board) => phrase!("then-later-board", board = board),
        Gain::Tie => phrase!("then-tie"),
        Gain::Choice => phrase!("then-choice"),
        Gain::Threat(board) => phrase!("then-threat", board = board),
        Gain::Reply(mv) => phrase!("then-reply").at(mv),
    }
}

/// An estimate, rounded so that it claims neither precision nor certainty.
fn percent(chance: f32) -> u8 {
    ((chance * 20.0).round() as u8).clamp(1, 19) * 5
}
