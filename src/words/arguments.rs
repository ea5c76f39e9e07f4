//! What a message can be given. Most things arrive as a key, from which it picks its own words.

use super::Phrase;
use crate::{
    engine::{
        Kind,
        puzzle::{Goal, Lesson},
    },
    journal::{Finish, Player},
    rules::{Mark, Square, Variant},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    Number(usize),
    Word(String),
    /// Only for setting whole sentences side by side.
    Sentence(Phrase),
}

macro_rules! arguments {
    ($($type:ty: |$it:ident| $argument:expr;)*) => {
        $(impl From<$type> for Argument {
            fn from($it: $type) -> Self {
                $argument
            }
        })*
    };
}

arguments! {
    usize: |number| Self::Number(number);
    u32: |number| Self::Number(number as usize);
    u8: |number| Self::Number(number.into());
    &str: |word| Self::Word(word.into());
    Phrase: |sentence| Self::Sentence(sentence);
    bool: |answer| Self::from(if answer { "yes" } else { "no" });
    Mark: |mark| Self::Word(mark.to_string());
    Variant: |variant| Self::Word(variant.word());
    Player: |player| key(player);
    Finish: |finish| key(finish);
    Square: |square| Self::from(SQUARES[square.index()]);
    Goal: |goal| Self::from(goal.word());
    Lesson: |lesson| Self::from(lesson.word());
    Kind: |kind| Self::from(match kind {
        Kind::Centre => "centre",
        Kind::Corner => "corner",
        Kind::Side => "side",
    });
}

impl<T: Into<Self>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Self {
        value.map_or("none".into(), T::into)
    }
}

/// The word that stands for it in the journal.
fn key(value: impl serde::Serialize) -> Argument {
    serde_json::json!(value).as_str().into()
}

const SQUARES: [&str; 9] = [
    "top-left",
    "top-middle",
    "top-right",
    "middle-left",
    "centre",
    "middle-right",
    "bottom-left",
    "bottom-middle",
    "bottom-right",
];
