//! The squares and lines that a reason is about.

use crate::rules::{Line, Mark, Move, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sign {
    /// A line that this side makes or threatens: on a small board, or else on the main grid.
    Line { mark: Mark, board: Option<Square>, line: Line },
    /// A move that this side could make next.
    Reply(Mark, Move),
    /// The mark here is about to vanish.
    Vanishes(Square),
    /// This move sends the opponent to the board that matches its square.
    Sends(Move),
}

impl Sign {
    /// The lines that have won the game, if any have.
    pub fn winning_lines(position: Position) -> Vec<Self> {
        let grid = position.main_grid();
        let sign = |line: Line| Some(Self::Line { mark: grid.at(line[0])?, board: None, line });
        grid.lines().filter_map(sign).collect()
    }

    /// Where a move sends the opponent, unless they have the choice.
    pub(super) fn destination(position: Position, mv: Move) -> Option<Self> {
        (position.after(mv).forced_board() == Some(mv.square)).then_some(Self::Sends(mv))
    }
}
