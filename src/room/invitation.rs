//! The links to a room, such as `https://example.org/#join/CODE`, and the server that they name.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::{Address, Code, Secret};
use crate::rules::MAX_TEXT;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Invitation {
    pub server: Address,
    pub code: Code,
}

/// What a link to a room is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkKind {
    /// `#join/CODE`
    Join,
    /// `#watch/CODE`
    Watch,
    /// `#seat/CODE/SECRET`, which brings a seat to another device. It has no secret if that was cut
    /// short or mistyped.
    Seat(Option<Secret>),
}

/// A link to a room, as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomLink {
    pub server: Option<Address>,
    /// It is still to be checked.
    pub code: String,
    pub kind: LinkKind,
}

impl Invitation {
    /// The link for a game whose page is at `page`. If the server is elsewhere the link names it,
    /// for the native window, which loads no page.
    pub fn link(&self, page: Option<&Address>) -> String {
        self.link_to("join", page)
    }

    pub fn watch_link(&self, page: Option<&Address>) -> String {
        self.link_to("watch", page)
    }

    /// The secret is in the fragment, which a browser sends to no server.
    pub fn seat_link(&self, page: Option<&Address>, secret: &Secret) -> String {
        format!("{}/{}", self.link_to("seat", page), secret.for_link())
    }

    /// A link that ends in `#VERB/CODE`.
    pub fn link_to(&self, verb: &str, page: Option<&Address>) -> String {
        let Self { server, code } = self;
        match page.filter(|&page| page != server) {
            Some(page) => {
                let server = utf8_percent_encode(&server.to_string(), NON_ALPHANUMERIC).to_string();
                format!("{page}?server={server}#{verb}/{code}")
            }
            None => format!("{server}#{verb}/{code}"),
        }
    }
}

impl RoomLink {
    /// `None` if it is no link to a room. Whatever a chat app took into its end is dropped.
    pub fn read(link: &str) -> Option<Self> {
        let (server, fragment) = split_link(link)?;
        let verb = ["join", "watch", "seat"].into_iter().find(|it| fragment.starts_with(it))?;
        let (code, rest) = first_word(fragment.strip_prefix(verb)?);
        let kind = match verb {
            "join" => LinkKind::Join,
            "watch" => LinkKind::Watch,
            _ => LinkKind::Seat(Secret::from_link(first_word(rest).0)),
        };
        Some(Self { server, code: code.into(), kind })
    }
}

/// The server that a link names, and its fragment in lower case. `None` if it is too long.
pub fn split_link(link: &str) -> Option<(Option<Address>, String)> {
    let link = Some(link).filter(|link| link.len() <= MAX_TEXT)?;
    let (page, fragment) = link.trim().rsplit_once('#').unwrap_or(("", link.trim()));
    let fragment = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
    // A sentence, or a bracket, may come before the link.
    let page = page.rsplit([' ', '\n', '\t', '(', '<', '"']).next().unwrap_or_default();
    let named = page.split(['?', '&']).find_map(|pair| pair.strip_prefix("server="));
    let server = percent_decode_str(named.unwrap_or_default()).decode_utf8_lossy();
    let server = server.parse().or_else(|_| page.parse()).ok();
    Some((server, fragment.trim_start_matches(['/', ' ']).into()))
}

/// The letters and digits after any slashes, and what follows them.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(['/', ' ']);
    text.split_at(text.find(|it: char| !it.is_ascii_alphanumeric()).unwrap_or(text.len()))
}
