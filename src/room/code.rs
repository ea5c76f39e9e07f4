//! A room's name, and the proof that a seat is one's own.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// No i, l, o or u, which are misread.
pub const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";

fn encode(random: &[u8]) -> String {
    random.iter().map(|&byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()])).collect()
}

/// 80 random bits. Whoever knows it can watch.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Code(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room's code is 16 letters and digits")]
pub struct BadCode;

impl Code {
    pub const LENGTH: usize = 16;

    pub fn new(random: [u8; Self::LENGTH]) -> Self {
        Self(encode(&random))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Enough to tell rooms apart in a log, and far too little to join one.
    pub fn prefix(&self) -> &str {
        &self.0[..4]
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(text: &str) -> Result<Self, BadCode> {
        let code = text.trim().to_ascii_lowercase();
        let is_code = code.len() == Self::LENGTH && code.bytes().all(|it| ALPHABET.contains(&it));
        is_code.then_some(Self(code)).ok_or(BadCode)
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(text: String) -> Result<Self, BadCode> {
        text.parse()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// 160 random bits. It has no `Display`, and its `Debug` hides it, so that it cannot be logged.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(String);

impl Secret {
    pub fn new(random: [u8; 32]) -> Self {
        Self(encode(&random))
    }

    /// `None` unless it has the form of a secret.
    pub(super) fn from_link(text: &str) -> Option<Self> {
        let is_secret = text.len() == 32 && text.bytes().all(|it| ALPHABET.contains(&it));
        is_secret.then(|| Self(text.into()))
    }

    pub(super) fn for_link(&self) -> &str {
        &self.0
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad("Secret(..)")
    }
}
