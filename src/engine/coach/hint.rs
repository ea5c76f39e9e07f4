//! A move, with a true reason for it.

use super::{Sign, boards, lines};
use crate::{
    engine::{Analysis, Rated, Value, proof},
    rules::{Mark, Move, Position},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Hint {
    pub mark: Mark,
    pub mv: Move,
    pub reason: Reason,
    pub signs: Vec<Sign>,
    /// It is proven to win, though its reason does not say so.
    pub also_wins: bool,
}

/// `docs/command-line.md` says what each claims.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    Wins,
    Blocks,
    Forks,
    UsesVanishing,
    /// Within this many of the player's own moves.
    ForcesWin(u8),
    StopsFork,
    KeepsTie,
    HoldsOut,
    Lost,
    OnlyMove,
    WinsBoard(Stake),
    BlocksBoard(Stake),
    ThreatensBoard(Stake),
    GivesUpBoard,
    OnlySafe,
    SendsIntoTrap,
    SendsSafely,
    SendsHarmlessly,
    /// With these points to expect.
    LooksBest(f32),
}

/// What hangs on a small board, besides itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stake {
    Nothing,
    OwnLine,
    TheirLine,
}

impl Reason {
    /// Programs read these, so they never change.
    pub fn word(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Blocks => "blocks",
            Self::Forks => "forks",
            Self::UsesVanishing => "uses-vanishing",
            Self::ForcesWin(_) => "forces-win",
            Self::StopsFork => "stops-fork",
            Self::KeepsTie => "keeps-tie",
            Self::HoldsOut => "holds-out",
            Self::Lost => "lost",
            Self::OnlyMove => "only-move",
            Self::WinsBoard(_) => "wins-board",
            Self::BlocksBoard(_) => "blocks-board",
            Self::ThreatensBoard(_) => "threatens-board",
            Self::GivesUpBoard => "gives-up-board",
            Self::OnlySafe => "only-safe",
            Self::SendsIntoTrap => "sends-into-trap",
            Self::SendsSafely => "sends-safely",
            Self::SendsHarmlessly => "sends-harmlessly",
            Self::LooksBest(_) => "looks-best",
        }
    }
}

impl Hint {
    /// For the analysis's choice, unless the game is over.
    pub fn new(position: Position, analysis: &Analysis) -> Option<Self> {
        Some(Self::explain(position, analysis, analysis.choice?))
    }

    /// For any of its moves that is about as good as the best.
    pub fn explain(position: Position, analysis: &Analysis, rated: Rated) -> Self {
        let mv = rated.mv;
        let (reason, signs) = match (rated.value, position) {
            (Some(Value::Win(1)), _) => (Reason::Wins, Sign::winning_lines(position.after(mv))),
            _ if analysis.moves.len() == 1 => (Reason::OnlyMove, Vec::new()),
            (Some(Value::Loss(plies)), _) if lasts_longest(position, analysis, mv, plies) => {
                (Reason::HoldsOut, lines::threats(position, !position.turn()))
            }
            (Some(Value::Loss(_)), _) => (Reason::Lost, Vec::new()),
            (_, Position::Ultimate(rules)) => boards::explain(rules, analysis, rated),
            _ => lines::explain(position, rated),
        };
        let also_wins = mv.board.is_some()
            && rated.least == 1.0
            && !matches!(reason, Reason::Wins | Reason::ForcesWin(_));
        Self { mark: position.turn(), mv, reason, signs, also_wins }
    }
}

/// A search's proof may take a detour, so its length is only an upper bound until checked.
fn lasts_longest(position: Position, analysis: &Analysis, mv: Move, plies: u8) -> bool {
    let is_no_longer = |other: &Rated| other.value.is_some_and(|it| it <= Value::Loss(plies));
    analysis.moves.iter().all(is_no_longer)
        && match position {
            Position::Ultimate(rules) => proof::lasts(rules, mv, plies),
            _ => true,
        }
}
