//! Typed data becomes sentences. Each is one whole message of a file in `assets/words/`.

mod arguments;
mod coach;
mod language;
mod locale;
mod notices;
#[macro_use]
mod phrase;

#[cfg(feature = "window")]
pub(crate) use self::arguments::forfeit;
pub use self::language::Language;
pub use self::locale::Locale;
pub(crate) use phrase::{Argument, Phrase, phrase};

#[cfg(test)]
pub mod tests;
