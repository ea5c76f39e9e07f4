//! The code that is read off the wall and typed.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::room::ALPHABET;

/// What may be typed for a letter or digit: its Latin, Cyrillic and Greek look-alikes.
const LOOK_ALIKES: [(&str, char); 16] = [
    ("oОоΟο", '0'),
    ("il|ІіΙι", '1'),
    ("Зз", '3'),
    ("АаΑα", 'a'),
    ("ВвΒβ", 'b'),
    ("Сс", 'c'),
    ("ЕеΕε", 'e'),
    ("НнΗ", 'h'),
    ("КкΚκ", 'k'),
    ("МмΜ", 'm'),
    ("Ν", 'n'),
    ("РрΡρ", 'p'),
    ("ТтΤτ", 't'),
    ("u", 'v'),
    ("ХхΧχ", 'x'),
    ("УуΥ", 'y'),
];
/// The Arabic, Persian and Devanagari zeros, each of which the other nine digits follow.
const ZEROS: [u32; 3] = [0x660, 0x6f0, 0x966];
/// Dashes of all kinds, what a Japanese keyboard gives for one, and marks that cannot be seen.
const SEPARATORS: &str = "-_.‐‑‒–—−ーｰ・\u{200b}\u{200e}\u{200f}\u{feff}";

/// 30 random bits. It displays as it is shown on the wall: `K7M-2QX`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ShortCode(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a party's code is 6 letters and digits, or 16 in its link")]
pub struct BadPartyCode;

impl ShortCode {
    pub const LENGTH: usize = 6;

    pub fn new(random: [u8; Self::LENGTH]) -> Self {
        let letter = |byte| char::from(ALPHABET[usize::from(byte) % ALPHABET.len()]);
        Self(random.into_iter().map(letter).collect())
    }

    /// In lower case, with no dash.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for ShortCode {
    type Err = BadPartyCode;

    fn from_str(text: &str) -> Result<Self, BadPartyCode> {
        let typed = text.chars().map(as_meant);
        let typed = typed.filter(|&it| !it.is_whitespace() && !SEPARATORS.contains(it));
        let code: String = typed.take(Self::LENGTH + 1).collect();
        let is_code = code.len() == Self::LENGTH && code.bytes().all(|it| ALPHABET.contains(&it));
        is_code.then_some(Self(code)).ok_or(BadPartyCode)
    }
}

fn as_meant(typed: char) -> char {
    let number = u32::from(typed);
    let digit = ZEROS.iter().find_map(|&zero| char::from_digit(number.checked_sub(zero)?, 10));
    let plain = match typed {
        // The full-width forms are in the order of ASCII.
        '！'..='～' => char::from_u32(number - 0xfee0),
        _ => digit,
    };
    let plain = plain.unwrap_or(typed).to_ascii_lowercase();
    LOOK_ALIKES.iter().find(|(others, _)| others.contains(plain)).map_or(plain, |&(_, meant)| meant)
}

impl TryFrom<String> for ShortCode {
    type Error = BadPartyCode;

    fn try_from(text: String) -> Result<Self, BadPartyCode> {
        text.parse()
    }
}

impl fmt::Display for ShortCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let code = self.0.to_ascii_uppercase();
        let (first, second) = code.split_at(Self::LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}
