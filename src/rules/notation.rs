//! A game as text, such as `5 1 9`, `o 5 1` or `55-51-15`.

use std::fmt;

use super::written::{self, Word, is_separator};
use super::{Game, IllegalMove, Mark, Move, Variant};

/// The longest game, link or line of input that is read, in bytes.
pub const MAX_TEXT: usize = 4096;

/// Why a text is not a game. The message names the move and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NotationError(#[from] pub(crate) Fault);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("the text is longer than 4 KiB")]
    TooLong,
    #[error("move {0}: \"{1}\" is not a square from 1 to 9")]
    NotASquare(usize, String),
    #[error("move {0}: \"{1}\" is not two digits from 1 to 9, board then square, such as 55 51")]
    NotABoardAndSquare(usize, String),
    #[error("move {0}: {1}")]
    Illegal(usize, IllegalMove),
    #[error("move {0}: the numbers do not count the moves; write them as in 1. 5 1 2. 9 3")]
    Misnumbered(usize),
    #[error(
        "that is a position without its moves; give the moves in order, such as 5 1 9 or 55 51"
    )]
    Position,
    #[error("\"{0}\" is not classic, vanishing or ultimate")]
    UnknownVariant(String),
    #[error("it holds no game, such as #classic/5-1-9")]
    NoGame,
    #[error("the text is not UTF-8; save or send it as UTF-8")]
    NotUtf8,
}

impl NotationError {
    /// The number of the move that was refused, or 0.
    pub(super) fn move_number(&self) -> usize {
        use Fault::*;
        match self.0 {
            NotASquare(number, _) | NotABoardAndSquare(number, _) => number,
            Illegal(number, _) | Misnumbered(number) => number,
            _ => 0,
        }
    }
}

impl Game {
    /// Reads moves separated by spaces, commas or dashes. A leading `o` lets O open. The moves may
    /// be numbered, and a result may follow them: `1. 5-5 5-1 2. 1-9 9-5 0-1`.
    ///
    /// # Errors
    /// Refuses text over 4 KiB, a word that is not a move, and an illegal move.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, NotationError> {
        if text.len() > MAX_TEXT {
            return Err(Fault::TooLong.into());
        }
        let text = written::tidy(text);
        let cause = |fault| if written::is_a_position(&text) { Fault::Position } else { fault };
        Ok(read_game(variant, &text).map_err(cause)?)
    }
}

fn read_game(variant: Variant, text: &str) -> Result<Game, Fault> {
    let text = text.trim_start_matches(is_separator);
    let after_opener = text.strip_prefix(['o', 'O', 'x', 'X']);
    // The first letter of a word such as "one" names no opener.
    let moves = after_opener.filter(|it| !it.starts_with(char::is_alphabetic)).unwrap_or(text);
    let opener = if text.starts_with(['o', 'O']) { Mark::O } else { Mark::X };
    let mut game = Game::new(variant, opener);
    let mut numbering = Numbering::default();
    for word in written::words(moves.trim_start_matches(is_separator)) {
        match word {
            Word::Number(number) => numbering.count(number, game.moves().len())?,
            Word::Moves(moves) => {
                for digits in split_at_dashes(variant, moves) {
                    let number = game.moves().len() + 1;
                    let mv = read_move(variant, number, &digits)?;
                    game.play(mv).map_err(|why| Fault::Illegal(number, why))?;
                }
            }
        }
    }
    Ok(game)
}

/// In Ultimate one dash between two digits is inside a move. Any other dash is between moves.
fn split_at_dashes(variant: Variant, word: &str) -> Vec<String> {
    let parts: Vec<_> = word.split('-').filter(|part| !part.is_empty()).collect();
    match parts[..] {
        [board, square] if variant.has_small_boards() && board.len() == 1 && square.len() == 1 => {
            vec![parts.concat()]
        }
        _ => parts.into_iter().map(String::from).collect(),
    }
}

/// Checks that the numbers go up by one, at every move or at every second move. Otherwise one of
/// them may be a move, or a move may be missing.
#[derive(Default)]
struct Numbering {
    last: usize,
    moves_a_number: Option<usize>,
}

impl Numbering {
    fn count(&mut self, number: usize, moves_before: usize) -> Result<(), Fault> {
        let expected = match self.last {
            0 => 0,
            last => last * *self.moves_a_number.get_or_insert(moves_before.clamp(1, 2)),
        };
        self.last += 1;
        let is_right = number == self.last && moves_before == expected;
        is_right.then_some(()).ok_or(Fault::Misnumbered(moves_before + 1))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let opener = (self.opener() == Mark::O).then(|| "o".to_string());
        let moves = self.moves().iter().map(Move::to_string);
        let words: Vec<_> = opener.into_iter().chain(moves).collect();
        f.write_str(&words.join(" "))
    }
}

fn read_move(variant: Variant, number: usize, word: &str) -> Result<Move, Fault> {
    match (Move::from_digits(word), variant.has_small_boards()) {
        (Some(mv), has_boards) if mv.board.is_some() == has_boards => Ok(mv),
        (_, false) => Err(Fault::NotASquare(number, excerpt(word))),
        (_, true) => Err(Fault::NotABoardAndSquare(number, excerpt(word))),
    }
}

/// The start of a user's word, safe to print in a terminal and within the game's typeface.
pub fn excerpt(word: &str) -> String {
    let printable = |c: char| if c.is_ascii_graphic() { c } else { '?' };
    let mut excerpt: String = word.chars().take(10).map(printable).collect();
    if word.chars().nth(10).is_some() {
        excerpt.push_str("...");
    }
    excerpt
}
