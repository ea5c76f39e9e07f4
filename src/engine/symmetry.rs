//! The eight ways to turn and mirror a position, none of which changes its worth.

use super::network::inputs::Survey;
use crate::rules::{Game, Move, Position, Rules, Square, Ultimate};

/// Its three bits flip the rows, flip the columns, and then swap rows with columns.
#[derive(Clone, Copy)]
pub struct Symmetry(u8);

impl Symmetry {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    /// The one that turns this position, and all its mirror images, into the same one.
    pub fn standard_for(position: &Ultimate) -> Self {
        Self::all().min_by_key(|it| essence(&it.of_position(position))).unwrap_or(Self(0))
    }

    /// Those that leave the position as it is.
    pub fn keeping(position: &Ultimate) -> Vec<Self> {
        let same = essence(position);
        Self::all().filter(|it| essence(&it.of_position(position)) == same).collect()
    }

    pub fn of_position(self, position: &Ultimate) -> Ultimate {
        position.rearranged(&Square::ALL.map(|square| self.of_square(square)))
    }

    pub fn of_game(self, game: &Game) -> Game {
        let mut image = Game::new(game.variant(), game.opener());
        game.moves().iter().for_each(|&mv| _ = image.play(self.of_move(mv)));
        image
    }

    pub fn of_move(self, mv: Move) -> Move {
        let board = mv.board.map(|board| self.of_square(board));
        Move { board, square: self.of_square(mv.square) }
    }

    fn of_square(self, square: Square) -> Square {
        let flip = |bit: u8, place| if self.0 & bit == 0 { place } else { 2 - place };
        let (row, column) = (flip(1, square.row()), flip(2, square.column()));
        Square::ALL[if self.0 & 4 == 0 { row * 3 + column } else { column * 3 + row }]
    }
}

/// The moves that Ultimate's search takes for this one.
pub fn twins(position: Position, mv: Move) -> Vec<Move> {
    let Position::Ultimate(rules) = position else { return vec![mv] };
    Symmetry::keeping(&rules).iter().map(|it| it.of_move(mv)).collect()
}

/// All that matters to the rest of the game, which the marks on a closed board do not.
fn essence(position: &Ultimate) -> ([u64; 9], usize) {
    (Survey::new(position, position.turn()).boards, position.next_boards().index())
}
