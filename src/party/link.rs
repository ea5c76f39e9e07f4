//! The link to a party: `https://example.org/#party/CODE`.

use super::short_code::{BadPartyCode, ShortCode};
use crate::room::{Address, Code, Invitation, first_word, split_link};

/// Either of a party's codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Key {
    Code(Code),
    Short(ShortCode),
}

/// A link to a party, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartyLink {
    pub server: Option<Address>,
    pub key: Result<Key, BadPartyCode>,
}

/// The link for a game whose page is at `page`.
pub fn link_to(party: &Invitation, page: Option<&Address>) -> String {
    party.link_to("party", page)
}

impl PartyLink {
    /// `None` if it is no link to a party. Whatever a chat app took into its end is dropped.
    pub fn read(link: &str) -> Option<Self> {
        let (server, fragment) = split_link(link)?;
        let rest = fragment.strip_prefix("party")?;
        let key = first_word(rest).0.parse().map(Key::Code);
        let key = key.or_else(|_| short_code_in(rest).map(Key::Short));
        Some(Self { server, key })
    }
}

/// A short code may have a space in it, and a sentence may go on after it.
fn short_code_in(text: &str) -> Result<ShortCode, BadPartyCode> {
    let read = |text: &str| text.trim_matches(|it: char| !it.is_alphanumeric()).parse();
    read(text).or_else(|_| read(text.split_whitespace().next().unwrap_or_default()))
}
