//! The eight levels: their names, their numbers and their order.

use std::{cmp::Ordering, fmt};

use serde::{Deserialize, Serialize};

/// How well the computer plays. Levels compare by strength: Easy, Novice, Medium, Keen, Sharp,
/// Hard, Master, Expert.
// The first four keep their places here, which casts and binary formats can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Level 1. Often overlooks a line.
    Easy,
    /// Level 3. Takes a win and usually blocks, but never sees a fork.
    Medium,
    /// Level 6. Sees forks, and slips now and then.
    Hard,
    /// Level 8. Perfect in Classic and Vanishing, and sets traps.
    Expert,
    /// Level 2. Sees a line more often than not.
    Novice,
    /// Level 4. Always blocks, and sometimes forks.
    Keen,
    /// Level 5. Forks, and often sees a fork coming.
    Sharp,
    /// Level 7. Stops every fork, and falls only for a deeper trap.
    Master,
}

impl Level {
    /// From the weakest.
    pub(crate) const ALL: [Self; 8] = {
        use Level::*;
        [Easy, Novice, Medium, Keen, Sharp, Hard, Master, Expert]
    };

    /// From 1 to 8.
    pub(crate) fn number(self) -> usize {
        Self::ALL.iter().take_while(|&&level| level != self).count() + 1
    }

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Novice => "Novice",
            Self::Medium => "Medium",
            Self::Keen => "Keen",
            Self::Sharp => "Sharp",
            Self::Hard => "Hard",
            Self::Master => "Master",
            Self::Expert => "Expert",
        }
    }
}

impl Ord for Level {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Level {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// On the command line a level is its name or its number.
#[cfg(not(target_arch = "wasm32"))]
impl clap::ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<clap::builder::PossibleValue> {
        let names = ["easy", "novice", "medium", "keen", "sharp", "hard", "master", "expert"];
        let (numbers, place) = (["1", "2", "3", "4", "5", "6", "7", "8"], self.number() - 1);
        Some(clap::builder::PossibleValue::new(names[place]).alias(numbers[place]))
    }
}
