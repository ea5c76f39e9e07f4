//! Which round a record belongs to, and which earlier records of it it replaces.

use std::{fmt, hash::Hasher, str::FromStr};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(u64);

impl Id {
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        Self(rng.u64(..))
    }

    /// The same for the same bytes, on every platform and in every release.
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(bytes.as_ref());
        Self(hasher.finish())
    }
}

/// A round's way through the tabs that changed it. Each leg is one tab's run of changes: an id
/// that only that tab uses, and how many changes it made. The first leg's id is the round's.
///
/// It does the job of a version vector. When two tabs continue one record, neither trail leads
/// through the other, and the round has two *lines*.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Trail {
    earlier: Vec<(Id, u32)>,
    last: (Id, u32),
}

impl Trail {
    pub(super) fn new(round: Id, steps: u32) -> Self {
        Self { earlier: Vec::new(), last: (round, steps) }
    }

    pub(super) fn round(&self) -> Id {
        self.earlier.first().unwrap_or(&self.last).0
    }

    pub(super) fn last_leg(&self) -> Id {
        self.last.0
    }

    /// Along its last leg.
    pub(super) fn steps(&self) -> u32 {
        self.last.1
    }

    pub(super) fn a_step_further(&self) -> Self {
        Self { earlier: self.earlier.clone(), last: (self.last.0, self.last.1.saturating_add(1)) }
    }

    pub(super) fn with_leg(&self, leg: Id) -> Self {
        Self { earlier: self.legs().collect(), last: (leg, 1) }
    }

    /// Whether it is `other`, or was made from it.
    pub(super) fn leads_through(&self, other: &Self) -> bool {
        let mut legs = self.legs();
        other.earlier.iter().all(|&leg| legs.next() == Some(leg))
            && legs.next().is_some_and(|(leg, steps)| leg == other.last.0 && steps >= other.last.1)
    }

    fn legs(&self) -> impl Iterator<Item = (Id, u32)> {
        self.earlier.iter().copied().chain([self.last])
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for Id {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl TryFrom<String> for Id {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Trail {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let leg = |text: &str| -> Result<_, Self::Error> {
            let (id, steps) = text.split_once('.').unwrap_or((text, ""));
            Ok((id.parse()?, steps.parse()?))
        };
        let mut legs = text.split('/');
        let last = leg(legs.next_back().unwrap_or_default())?;
        Ok(Self { earlier: legs.map(leg).collect::<Result<_, _>>()?, last })
    }
}

impl From<Trail> for String {
    fn from(trail: Trail) -> Self {
        trail.legs().map(|(id, steps)| format!("{id}.{steps}")).collect::<Vec<_>>().join("/")
    }
}
