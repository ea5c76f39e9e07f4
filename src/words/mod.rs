//! Typed data becomes sentences. Each is one whole message of `assets/words/en.ftl`.

mod arguments;
mod coach;
mod notices;

use std::{fmt, sync::LazyLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

#[cfg(not(target_arch = "wasm32"))]
pub use self::notices::Desktop;
pub use self::{arguments::Argument, notices::Notice};
use crate::rules::Move;

const ENGLISH: &str = include_str!("../../assets/words/en.ftl");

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

/// The messages of one language.
pub struct Language(FluentBundle<FluentResource>);

impl Language {
    pub fn english() -> &'static Self {
        static LANGUAGE: LazyLock<Language> = LazyLock::new(|| Language::new("en", ENGLISH));
        &LANGUAGE
    }

    fn new(code: &str, messages: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        // The typeface has no glyphs for the marks that isolate an argument's direction.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(messages.into()).unwrap_or_else(|(read, _)| read);
        bundle.add_resource_overriding(resource);
        Self(bundle)
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let Some(pattern) = self.0.get_message(phrase.id).and_then(|message| message.value())
        else {
            return String::new();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &phrase.arguments {
            match argument {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Word(word) => arguments.set(*name, word.as_str()),
                Argument::Sentence(sentence) => arguments.set(*name, self.say(sentence)),
            }
        }
        let mut errors = Vec::new();
        let words = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{phrase:?}: {errors:?}");
        words.into()
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&Language::english().say(self))
    }
}

#[cfg(test)]
mod tests;
