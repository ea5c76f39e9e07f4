//! What went wrong with a move, and what should have been played.

use super::ultimate::Ply;
use super::{Gain, Hint, Reason, Review, Sign};
use crate::engine::{Rated, Value, tactics};
use crate::rules::{Mark, Move, Position, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub mover: Mark,
    pub harm: Harm,
    /// In Ultimate, what the opponent then gets.
    pub gain: Option<Gain>,
    pub signs: Vec<Sign>,
    pub best: Rated,
    pub better: Better,
    /// The game's first move, when this was the reply to it.
    pub opening: Option<Kind>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Harm {
    MissedWinInOne,
    MissedWin,
    AllowedFork,
    /// A threat on the square of a mark that then vanishes.
    AllowedVanishingTrick,
    /// It lost, and the best move is proven not to.
    Lost,
    /// The best move may lose too, but that is not proven.
    AllowedForcedWin,
    /// The best move loses too, but later.
    AllowedWinInOne,
    SettledForTie,
    GaveBoard,
    MissedBoard,
    GaveChoice,
    /// It left these points to expect.
    Costly(f32),
}

/// What is known of the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Better {
    Blocks,
    Forks,
    OnlyThis,
    OnlyThisOr(Move),
    OnlyItsKind(Kind),
    AmongOthers,
    Unproven,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Centre,
    Corner,
    Side,
}

impl Kind {
    fn of(mv: Move) -> Self {
        match mv.square {
            Square::CENTRE => Self::Centre,
            square if square.index().is_multiple_of(2) => Self::Corner,
            _ => Self::Side,
        }
    }
}

impl Mistake {
    pub(super) fn new(review: &Review, step: usize, played: Rated, best: Rated) -> Self {
        let (harm, mut signs) = harm(review, step, played, best);
        let (gain, gain_signs) = Gain::at(review, step + 1).unzip();
        for sign in gain_signs.into_iter().flatten() {
            if !signs.contains(&sign) {
                signs.push(sign);
            }
        }
        let opening = (step == 1 && review.is_exact()).then(|| Kind::of(review.game.moves()[0]));
        let (mover, better) = (review.game.mover(step), better(review, step, best));
        Self { mover, harm, gain, signs, best, better, opening }
    }

    pub fn missed_a_win(&self) -> bool {
        matches!(self.harm, Harm::MissedWin | Harm::MissedWinInOne)
    }
}

fn harm(review: &Review, step: usize, played: Rated, best: Rated) -> (Harm, Vec<Sign>) {
    let position = review.position(step);
    if let Some(Value::Win(plies)) = best.value {
        let signs = Hint::explain(position, review.analysis(step), best).signs;
        return (if plies == 1 { Harm::MissedWinInOne } else { Harm::MissedWin }, signs);
    }
    let arrow: Vec<_> = Sign::destination(position, played.mv).into_iter().collect();
    let answer = Hint::new(review.position(step + 1), review.analysis(step + 1));
    if let (Some(Value::Loss(_)), Some(answer)) = (played.value, answer) {
        let harm = match answer.reason {
            _ if best.most == 0.0 => Harm::AllowedWinInOne,
            Reason::Forks => Harm::AllowedFork,
            Reason::UsesVanishing => Harm::AllowedVanishingTrick,
            _ if played.is_proven_worse_than(&best) => Harm::Lost,
            _ => Harm::AllowedForcedWin,
        };
        let mut signs = [arrow, vec![Sign::Reply(answer.mark, answer.mv)]].concat();
        signs.extend(answer.signs.into_iter().filter(|sign| !matches!(sign, Sign::Sends(_))));
        return (harm, signs);
    }
    let general =
        if played.value.is_some() { Harm::SettledForTie } else { Harm::Costly(played.chance) };
    let Position::Ultimate(rules) = position else { return (general, arrow) };
    let [played, best] = [played, best].map(|rated| Ply::new(rules, rated.mv));
    // A board that is on offer may be better left, and then it is not what the move cost.
    let reply = review.analysis(step + 1).choice;
    let is_taken = reply.is_some_and(|it| review.position(step + 1).board_won_by(it.mv).is_some());
    if is_taken && best.board_given_away().is_none() {
        (Harm::GaveBoard, arrow)
    } else if let (None, Some(line)) = (played.winning_line(), best.winning_line()) {
        (Harm::MissedBoard, vec![line])
    } else if played.gives_choice() && !best.gives_choice() {
        (Harm::GaveChoice, arrow)
    } else {
        (general, arrow)
    }
}

fn better(review: &Review, step: usize, best: Rated) -> Better {
    let (position, kind) = (review.position(step), Kind::of(best.mv));
    let as_good = review.analysis(step).moves.iter().filter(|rated| rated.chance == best.chance);
    let good: Vec<_> = as_good.map(|rated| rated.mv).collect();
    let of_its_kind = position.legal_moves().filter(|&mv| Kind::of(mv) == kind);
    match good[..] {
        _ if best.value.is_none() => Better::Unproven,
        _ if !review.is_exact() => Better::AmongOthers,
        _ if best.value == Some(Value::Draw) && tactics::blocks(position, best.mv) => {
            Better::Blocks
        }
        _ if tactics::forks(position, best.mv) => Better::Forks,
        [_] => Better::OnlyThis,
        _ if of_its_kind.eq(good.iter().copied()) => Better::OnlyItsKind(kind),
        [one, other] => Better::OnlyThisOr(if one == best.mv { other } else { one }),
        _ => Better::AmongOthers,
    }
}
