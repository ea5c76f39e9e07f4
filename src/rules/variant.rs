//! Which game is played: its name, its squares and its rules in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Move, Square};

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Three in a row on nine squares.
    #[default]
    Classic,
    /// Each side keeps only its three newest marks.
    Vanishing,
    /// Nine small boards; each move picks the opponent's board.
    Ultimate,
}

impl Variant {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Vanishing, Self::Ultimate];

    pub(crate) fn has_small_boards(self) -> bool {
        self == Self::Ultimate
    }

    /// How many squares wide, and high, the playing area is.
    pub(crate) fn width(self) -> usize {
        if self.has_small_boards() { 9 } else { 3 }
    }

    /// Rows and columns count from 0, across the whole playing area.
    pub(crate) fn move_at(self, row: usize, column: usize) -> Option<Move> {
        if !self.has_small_boards() {
            return Square::at(row, column).map(Move::from);
        }
        Some(Move {
            board: Some(Square::at(row / 3, column / 3)?),
            square: Square::at(row % 3, column % 3)?,
        })
    }

    /// Every move that could ever be played, in the notation's order.
    pub(crate) fn moves(self) -> impl Iterator<Item = Move> {
        (0..self.width().pow(2)).map(move |index| Move {
            board: self.has_small_boards().then(|| Square::ALL[index / 9]),
            square: Square::ALL[index % 9],
        })
    }

    pub(crate) fn rules_in_words(self) -> &'static str {
        match self {
            Self::Classic => {
                "Take turns to mark a square. Three in a row, across, down or diagonally, wins. \
                 A full board with no line is a tie."
            }
            Self::Vanishing => {
                "Three in a row wins, but you keep only three marks. When you place a fourth, \
                 your oldest (shown faded) vanishes before lines are checked. After 60 moves it \
                 is a tie. The opener can force a win: can you find how?"
            }
            Self::Ultimate => {
                "Win a small board with three in a row, and the game with three boards in a row. \
                 The square you play sends your opponent to the matching board. If that board is \
                 won or full, they may play on any open one. No move left is a tie."
            }
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Classic => "Classic",
            Self::Vanishing => "Vanishing",
            Self::Ultimate => "Ultimate",
        })
    }
}
