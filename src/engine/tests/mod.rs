//! The engine, checked against plain versions of what it claims.

mod endgames;
mod exhaustive;
mod levels;
mod puzzles;
mod reasons;
mod review;
mod search;
mod solver;

use super::*;
use crate::rules::tests::*;
use crate::rules::*;

/// Whether the long tests run at their full length, as `THOROUGH=1` asks.
fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some_and(|value| value == "1")
}

fn analyse(position: Position) -> Analysis {
    Thinker::resume(None, position, Level::Expert, 1).answer()
}

/// A move's value by trying everything, for up to `depth` moves.
fn minimax(position: Position, mv: Move, depth: u8) -> Value {
    let next = position.after(mv);
    match next.outcome() {
        Some(Outcome::Won(_)) => Value::Win(1),
        None if depth > 1 => {
            let replies = next.legal_moves().map(|reply| minimax(next, reply, depth - 1));
            replies.max().unwrap().one_ply_earlier()
        }
        _ => Value::Draw,
    }
}

/// The free squares of a Classic position that would give `mark` a line.
fn threats(position: Position, mark: Mark) -> Vec<Move> {
    let completes = |mv: &Move| {
        let mut grid = position.main_grid();
        grid.place(mark, mv.square);
        grid.has_line(mark)
    };
    position.legal_moves().filter(completes).collect()
}

fn running(variant: Variant) -> impl Iterator<Item = Position> {
    let positions = every_game(variant).into_iter().map(|game| game.position());
    positions.filter(|position| position.outcome().is_none())
}
