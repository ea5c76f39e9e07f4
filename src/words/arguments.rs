//! Converts values to arguments. Most become a key, by which a message selects its own words.

use super::{Argument, Phrase};
use crate::engine::puzzle::{Goal, Lesson};
use crate::engine::{Kind, Stake};
use crate::journal::{Finish, Player};
use crate::rules::{Mark, Square, Variant};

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
    Stake: |stake| Self::from(match stake {
        Stake::Nothing => "none",
        Stake::OwnLine => "own-line",
        Stake::TheirLine => "their-line",
    });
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

/// The `$resigned` of `round-result`: whether a round was given up, or lost on time.
#[cfg(feature = "window")]
pub fn forfeit(resigned: Option<Mark>, timed_out: bool) -> Argument {
    if timed_out { "time".into() } else { resigned.is_some().into() }
}

/// The name under which the journal stores this value.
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
