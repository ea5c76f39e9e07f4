//! Wins, blocks and forks, found by trying moves, so that they hold in every variant.

use crate::rules::{Move, Outcome, Position};

pub fn wins(position: Position, mv: Move) -> bool {
    position.check(mv).is_ok()
        && position.after(mv).outcome() == Some(Outcome::Won(position.turn()))
}

/// Whether the opponent could win on this square if it were left free.
pub fn blocks(position: Position, mv: Move) -> bool {
    (position.legal_moves()).any(|other| other != mv && wins(position.after(other), mv))
}

/// Whether the move threatens to win on two squares, and no reply deals with both.
pub fn forks(position: Position, mv: Move) -> bool {
    let next = position.after(mv);
    let winning_squares = |reply| {
        let then = next.after(reply);
        then.legal_moves().filter(move |&mv| wins(then, mv))
    };
    let mut threats = next.legal_moves().flat_map(winning_squares);
    let first = threats.next();
    threats.any(|other| Some(other) != first)
        && (next.legal_moves()).all(|reply| winning_squares(reply).next().is_some())
}
