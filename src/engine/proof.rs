//! The exact length and line of a proven Ultimate result: the search's proof may not be the shortest.

use super::Value;
use crate::rules::{Move, Outcome, Position, Ultimate};

/// The move's value with the winner's quickest play, or as given if the budget runs out first.
/// The budget is how many more positions may be tried.
pub fn shorten(mut position: Ultimate, mv: Move, value: Value, budget: &mut u32) -> Value {
    if *budget == 0 {
        return value;
    }
    position.play(mv.on_main_grid(), mv.square);
    match value {
        Value::Win(plies) => (3..plies)
            .step_by(2)
            .find(|&plies| loses_within(&position, plies - 1, budget))
            .map_or(value, Value::Win),
        Value::Loss(plies) => (2..plies)
            .step_by(2)
            .find(|&plies| wins_within(&position, plies - 1, budget))
            .map_or(value, Value::Loss),
        Value::Draw => value,
    }
}

/// Whether a lost move is proven to last this many moves, itself included.
pub fn lasts(mut position: Ultimate, mv: Move, plies: u8) -> bool {
    position.play(mv.on_main_grid(), mv.square);
    let mut budget = 1_000_000;
    // If the budget ran out, finding no quicker win proves nothing.
    plies <= 2 || (!wins_within(&position, plies - 3, &mut budget) && budget > 0)
}

/// The moves of a game that ends in a win after at most this many, unless they take long to find.
/// The side to move is the winner if the number is odd.
pub fn line(mut position: Ultimate, plies: u8) -> Option<Vec<Move>> {
    let (mut line, mut budget) = (Vec::new(), 100_000);
    for left in (1..=plies).rev() {
        let mut moves = Position::Ultimate(position).legal_moves().map(|mv| {
            let mut next = position;
            let outcome = next.play(mv.on_main_grid(), mv.square);
            (mv, next, outcome)
        });
        let (mv, next, outcome) = if left % 2 == 1 {
            moves.find(|(_, next, outcome)| match outcome {
                Some(outcome) => *outcome != Outcome::Draw,
                None => left > 1 && loses_within(next, left - 1, &mut budget),
            })?
        } else {
            moves
                .max_by_key(|(_, next, _)| left < 4 || !wins_within(next, left - 3, &mut budget))?
        };
        line.push(mv);
        position = next;
        if outcome.is_some() {
            break;
        }
    }
    (budget > 0).then_some(line)
}

fn wins_within(position: &Ultimate, plies: u8, budget: &mut u32) -> bool {
    successors(position).any(|(next, outcome)| {
        *budget = budget.saturating_sub(1);
        match outcome {
            Some(outcome) => outcome != Outcome::Draw,
            None => plies > 1 && *budget > 0 && loses_within(&next, plies - 1, budget),
        }
    })
}

fn loses_within(position: &Ultimate, plies: u8, budget: &mut u32) -> bool {
    successors(position).all(|(next, end)| end.is_none() && wins_within(&next, plies - 1, budget))
}

fn successors(position: &Ultimate) -> impl Iterator<Item = (Ultimate, Option<Outcome>)> {
    position.next_boards().iter().flat_map(move |board| {
        position.free(board).iter().map(move |square| {
            let mut next = *position;
            let outcome = next.play(board, square);
            (next, outcome)
        })
    })
}
