//! Reasons in the games that have one board, where every value is proven.

use super::{Reason, Sign};
use crate::engine::{Rated, Value, tactics};
use crate::rules::{Line, Mark, Position, Square};

/// For a move that does not lose, and does not win at once.
pub fn explain(position: Position, Rated { mv, value, .. }: Rated) -> (Reason, Vec<Sign>) {
    let (mover, next) = (position.turn(), position.after(mv));
    let (mut made, blocked) = (threats(next, mover), threats(position, !mover));
    match value {
        Some(Value::Win(3)) if tactics::forks(position, mv) => (Reason::Forks, made),
        // One threat wins only if the square that would block it is not yet free.
        Some(Value::Win(3)) if let Some(gone) = next.next_to_vanish(!mover) => {
            made.push(Sign::Vanishes(gone));
            (Reason::UsesVanishing, made)
        }
        Some(Value::Win(plies)) => (Reason::ForcesWin(plies.div_ceil(2)), [made, blocked].concat()),
        _ if tactics::blocks(position, mv) => (Reason::Blocks, blocked),
        _ if let Some(fork) = possible_fork(position) => {
            // A threat of its own is one way to stop a fork.
            (Reason::StopsFork, [fork, made].concat())
        }
        _ => (Reason::KeepsTie, Vec::new()),
    }
}

/// The lines on the main grid that this side could complete with its next move.
pub fn threats(position: Position, mark: Mark) -> Vec<Sign> {
    let mut grid = position.main_grid();
    if position.variant().has_small_boards() {
        return Vec::new();
    }
    // The mover's oldest mark frees its square before the other side plays.
    if mark != position.turn() {
        position.next_to_vanish(!mark).into_iter().for_each(|gone| grid.remove(!mark, gone));
    }
    position.next_to_vanish(mark).into_iter().for_each(|gone| grid.remove(mark, gone));
    let is_free = |square: &Square| {
        grid.at(*square).is_none() && position.next_to_vanish(mark) != Some(*square)
    };
    let sign = |line: Line| Sign::Line { mark, board: None, line };
    let gaps = Square::ALL.into_iter().filter(is_free);
    gaps.flat_map(|gap| grid.lines_with(mark, gap)).map(sign).collect()
}

/// A fork that some other move would allow.
fn possible_fork(position: Position) -> Option<Vec<Sign>> {
    let mut forks = position.legal_moves().flat_map(|mv| {
        let next = position.after(mv);
        let replies = next.legal_moves().filter(move |&reply| tactics::forks(next, reply));
        replies.map(move |reply| (reply, next.after(reply)))
    });
    let (reply, forked) = forks.next()?;
    let them = !position.turn();
    Some([vec![Sign::Reply(them, reply)], threats(forked, them)].concat())
}
