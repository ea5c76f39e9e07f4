//! Classic: marks stay, and a full board ends the game.

use super::{Grid, Mark, Move, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Classic {
    grid: Grid,
    turn: Mark,
}

impl Classic {
    pub fn new(opener: Mark) -> Self {
        Self { grid: Grid::default(), turn: opener }
    }
}

impl Rules for Classic {
    fn turn(&self) -> Mark {
        self.turn
    }

    fn main_grid(&self) -> Grid {
        self.grid
    }

    fn is_exhausted(&self) -> bool {
        self.grid.of(Mark::X).len() + self.grid.of(Mark::O).len() == 9
    }

    fn apply(&mut self, mv: Move) {
        self.grid.place(self.turn, mv.square);
        self.turn = !self.turn;
    }

    fn key(&self) -> Option<usize> {
        Some(self.grid.of(self.turn).index() * 512 + self.grid.of(!self.turn).index())
    }
}
