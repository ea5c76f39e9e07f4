//! The best line: the moves that follow one move when both sides play as well as is known.

use super::{Value, proof, solver};
use crate::rules::{Move, Position};

/// To the game's end, in a variant that is solved.
pub fn solved(mut position: Position, first: Move) -> Vec<Move> {
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(mv) = next {
        line.push(mv);
        position = position.after(mv);
        // Of equal moves it takes the first, and `max_by_key` gives the last.
        let values = solver::values(position).into_iter().rev();
        next = values.max_by_key(|&(_, value)| value).map(|(mv, _)| mv);
    }
    line
}

/// To the game's end, for a move of Ultimate that is proven to win or lose soon. The search's own
/// line may be longer than the move's value says, since its proof need not be the shortest.
pub fn proven(position: Position, first: Move, value: Value) -> Option<Vec<Move>> {
    let Position::Ultimate(after) = position.after(first) else { return None };
    let rest = proof::line(after, value.plies()? - 1)?;
    Some([vec![first], rest].concat())
}
