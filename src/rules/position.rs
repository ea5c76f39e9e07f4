//! The one interface behind which every variant stands.

use std::ops::Deref;

use super::{
    Grid, IllegalMove, Mark, Move, Outcome, Square, Squares, Ultimate, Variant, classic::Classic,
    vanishing::Vanishing,
};

/// What a variant must say about a position. The defaults suit a single board.
pub trait Rules {
    fn turn(&self) -> Mark;

    /// The grid whose lines win the game: of marks, or of won small boards.
    fn main_grid(&self) -> Grid;

    /// Whether play has stopped even if nobody has a line.
    fn is_exhausted(&self) -> bool;

    /// Plays a move that is known to be legal.
    fn apply(&mut self, mv: Move);

    fn mark_at(&self, mv: Move) -> Option<Mark> {
        self.main_grid().at(mv.square)
    }

    /// The variant's own objection to a move, beyond a taken square or a finished game.
    fn objection(&self, _: Move) -> Option<IllegalMove> {
        None
    }

    /// The small boards on which the next move may be.
    fn playable_boards(&self) -> Squares {
        Squares::NONE
    }

    /// The mark that this side loses with its next move.
    fn next_to_vanish(&self, _: Mark) -> Option<Square> {
        None
    }

    /// How many moves remain before a limit makes the game a tie.
    fn moves_left(&self) -> Option<u8> {
        None
    }

    /// For a variant small enough to solve, a number that stands for this position as the side
    /// to move sees it, whatever `moves_left` is. The solver uses it to index a table.
    fn key(&self) -> Option<usize> {
        None
    }
}

/// A position of any variant. It dereferences to its [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    Classic(Classic),
    Vanishing(Vanishing),
    Ultimate(Ultimate),
}

impl Position {
    pub fn new(variant: Variant, opener: Mark) -> Self {
        match variant {
            Variant::Classic => Self::Classic(Classic::new(opener)),
            Variant::Vanishing => Self::Vanishing(Vanishing::new(opener)),
            Variant::Ultimate => Self::Ultimate(Ultimate::new(opener)),
        }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Classic(_) => Variant::Classic,
            Self::Vanishing(_) => Variant::Vanishing,
            Self::Ultimate(_) => Variant::Ultimate,
        }
    }

    /// The position after a move that is known to be legal.
    pub fn after(mut self, mv: Move) -> Self {
        match &mut self {
            Self::Classic(rules) => rules.apply(mv),
            Self::Vanishing(rules) => rules.apply(mv),
            Self::Ultimate(rules) => rules.apply(mv),
        }
        self
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let won = self.main_grid().winner().map(Outcome::Won);
        won.or_else(|| self.is_exhausted().then_some(Outcome::Draw))
    }

    pub fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        if mv.board.is_some() != self.variant().has_small_boards() {
            Err(IllegalMove::NoSuchSquare(mv))
        } else if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.mark_at(mv).is_some() {
            Err(IllegalMove::Taken(mv))
        } else {
            self.objection(mv).map_or(Ok(()), Err)
        }
    }

    pub fn legal_moves(self) -> impl Iterator<Item = Move> {
        let running = self.outcome().is_none();
        (self.variant().moves())
            .filter(move |&mv| running && self.mark_at(mv).is_none())
            .filter(move |&mv| self.objection(mv).is_none())
    }

    /// The small board that the next move must be on, when there is no choice.
    pub fn forced_board(&self) -> Option<Square> {
        let boards = self.playable_boards();
        (boards.len() == 1).then(|| boards.nth(0))
    }

    /// Whether this square's mark is the next of its side to vanish.
    pub fn is_vanishing(&self, mv: Move) -> bool {
        self.outcome().is_none()
            && self.mark_at(mv).and_then(|mark| self.next_to_vanish(mark)) == Some(mv.square)
    }

    /// What the side to move should know besides the marks: where to play, or the countdown.
    pub fn reminder(&self) -> Option<Reminder> {
        match (self.moves_left(), self.forced_board()) {
            _ if self.outcome().is_some() => None,
            (Some(left @ ..=10), _) => Some(Reminder::MovesLeft(left)),
            (_, Some(board)) => Some(Reminder::Board(board)),
            _ => (!self.playable_boards().is_empty()).then_some(Reminder::AnyBoard),
        }
    }

    /// The marks on a small board: none, in a variant that has no such boards.
    pub fn small_grid(&self, board: Square) -> Grid {
        match self {
            Self::Ultimate(rules) => rules.small_grid(board),
            _ => Grid::default(),
        }
    }

    /// The winner of this move's small board, whose mark stands for all of it.
    pub fn covering_mark(&self, mv: Move) -> Option<Mark> {
        self.main_grid().at(mv.board?)
    }

    /// The small board that this legal move would win.
    pub fn board_won_by(&self, mv: Move) -> Option<Square> {
        mv.board.filter(|&board| self.after(mv).main_grid().at(board).is_some())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reminder {
    MovesLeft(u8),
    Board(Square),
    AnyBoard,
}

impl Deref for Position {
    type Target = dyn Rules;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Classic(rules) => rules,
            Self::Vanishing(rules) => rules,
            Self::Ultimate(rules) => rules,
        }
    }
}
