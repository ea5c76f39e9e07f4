//! Typed data becomes sentences. Each is one whole message of a file in `assets/words/`.

mod arguments;
mod coach;
mod language;
mod locale;
mod notices;

use std::fmt;

#[cfg(not(target_arch = "wasm32"))]
pub use self::notices::Desktop;
pub use self::{arguments::Argument, language::Language, locale::Locale, notices::Notice};
use crate::rules::Move;

/// Something to say, in no language yet. It displays in English. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Phrase {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
}

/// `phrase!("turn-of", mark = Mark::X)`. A test holds the ids in the code to those in the file.
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Phrase::new($id)$(.with(stringify!($name), $value))*
    };
}
pub(crate) use phrase;

impl Phrase {
    pub fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// Gives the message a move, as `$board`, `$square`, `$row` and `$column`.
    pub fn at(self, Move { board, square }: Move) -> Self {
        let placed = self.with("board", board).with("square", square);
        placed.with("row", square.row() + 1).with("column", square.column() + 1)
    }

    /// Whether it is this message, with at least these arguments.
    #[cfg(test)]
    pub fn is_a(&self, other: &Self) -> bool {
        self.id == other.id && other.arguments.iter().all(|it| self.arguments.contains(it))
    }

    pub fn is_empty(&self) -> bool {
        self.id.is_empty()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}

#[cfg(test)]
pub mod tests;
