//! What the opponent gets from a mistake in Ultimate, by the best line after it.

use super::ultimate::Ply;
use super::{Review, Sign};
use crate::engine::Value;
use crate::rules::{Move, Position, Square};

/// A line is followed and drawn for so many moves, the opponent's first and last.
const DRAWN: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gain {
    /// The game, within this many of their moves.
    Game(u8),
    /// This small board, with their next move.
    Board(Square),
    /// This small board, a move or two later in the best line.
    LaterBoard(Square),
    /// A proven tie at least.
    Tie,
    /// The choice of a board.
    Choice,
    /// Two in a row on this small board.
    Threat(Square),
    /// None of those, but the better game by this reply.
    Reply(Move),
}

impl Gain {
    /// For the position at this step, which the mistake led to, with the signs that show it.
    pub(super) fn at(review: &Review, step: usize) -> Option<(Self, Vec<Sign>)> {
        let (position, best) = (review.position(step), review.analysis(step).choice?);
        let Position::Ultimate(rules) = position else { return None };
        let line = review.line(step);
        let reply = Sign::Reply(position.turn(), best.mv);
        let board_won = first_board_won(position, &line);
        Some(match (best.value, board_won) {
            (Some(Value::Win(plies)), _) if usize::from(plies) <= DRAWN => {
                (Self::Game(plies.div_ceil(2)), with_winning_line(position, &line))
            }
            (_, Some((0, board))) => (Self::Board(board), with_winning_line(position, &line[..1])),
            (_, Some((index, board))) => {
                (Self::LaterBoard(board), with_winning_line(position, &line[..=index]))
            }
            (Some(Value::Win(plies)), _) => (Self::Game(plies.div_ceil(2)), vec![reply]),
            _ if best.least == 0.5 => (Self::Tie, vec![reply]),
            _ if position.playable_boards().len() > 1 => (Self::Choice, vec![reply]),
            _ => match Ply::new(rules, best.mv).threat() {
                Some(threat) => (Self::Threat(best.mv.on_main_grid()), vec![reply, threat]),
                None => (Self::Reply(best.mv), vec![reply]),
            },
        })
    }
}

/// The place in the line of the first move by which the side to move wins a board, and that board.
fn first_board_won(mut position: Position, line: &[Move]) -> Option<(usize, Square)> {
    for (index, &mv) in line.iter().enumerate().take(DRAWN) {
        if let Some(board) = position.board_won_by(mv).filter(|_| index % 2 == 0) {
            return Some((index, board));
        }
        position = position.after(mv);
    }
    None
}

/// Each move as a pale mark, and the lines that the last one completes.
fn with_winning_line(mut position: Position, line: &[Move]) -> Vec<Sign> {
    let mut signs = Vec::new();
    for (index, &mv) in line.iter().enumerate() {
        let mark = position.turn();
        signs.push(Sign::Reply(mark, mv));
        if let (Position::Ultimate(rules), true) = (position, index + 1 == line.len()) {
            signs.extend(Ply::new(rules, mv).winning_line());
        }
        position = position.after(mv);
        signs.extend(position.main_grid().lines().map(|line| Sign::Line {
            mark,
            board: None,
            line,
        }));
    }
    signs
}
