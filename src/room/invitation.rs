//! The link to a room, `https://example.org/#join/CODE`, and the server that it names.

use std::{fmt, str::FromStr};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use super::Code;
use crate::rules::MAX_TEXT;

/// Where a server is, as a URL that ends in a slash: `https://example.org/play/`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Address(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a server's address is like https://example.org or 192.168.1.5:8080")]
pub struct BadAddress;

impl Address {
    /// Where its WebSocket is.
    pub fn socket(&self) -> String {
        format!("{}rooms", self.0.replacen("http", "ws", 1))
    }

    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }

    /// Whether it means another computer to everybody else.
    pub fn is_this_computer(&self) -> bool {
        let name = self.host().split(':').next().unwrap_or_default();
        name == "localhost" || name.starts_with("127.") || self.host().starts_with("[::1]")
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    /// With no scheme, a port means a home server's plain HTTP, and no port means HTTPS.
    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let text = text.trim().split(['?', '#']).next().unwrap_or_default();
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let port = host.rsplit_once(':').map(|(_, port)| port).filter(|_| !host.ends_with(']'));
        let scheme = match &*scheme.to_ascii_lowercase() {
            "http" | "ws" => "http",
            "" if port.is_some() => "http",
            "https" | "wss" | "" => "https",
            _ => return Err(BadAddress),
        };
        let is_host = !host.is_empty()
            && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:[]".contains(c))
            && port.is_none_or(|port| port.parse::<u16>().is_ok());
        if !is_host || text.len() > 200 || !path.chars().all(|c| c.is_ascii_graphic()) {
            return Err(BadAddress);
        }
        let path = path.trim_end_matches("index.html").trim_end_matches('/');
        let slash = if path.is_empty() { "" } else { "/" };
        Ok(Self(format!("{scheme}://{}/{path}{slash}", host.to_ascii_lowercase())))
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Invitation {
    pub server: Address,
    pub code: Code,
}

impl Invitation {
    /// The link for a game whose page is at `page`. If the server is elsewhere the link names it,
    /// for the native window, which loads no page.
    pub fn link(&self, page: Option<&Address>) -> String {
        let Self { server, code } = self;
        match page.filter(|&page| page != server) {
            Some(page) => {
                let server = utf8_percent_encode(&server.0, NON_ALPHANUMERIC);
                format!("{page}?server={server}#join/{code}")
            }
            None => format!("{server}#join/{code}"),
        }
    }

    /// The server that a link names, and what stands for the code in it. `None` if it is no
    /// invitation. Whatever a chat app took into its end is dropped.
    pub fn parts_of(link: &str) -> Option<(Option<Address>, String)> {
        let link = Some(link).filter(|link| link.len() <= MAX_TEXT)?;
        let (page, fragment) = link.trim().rsplit_once('#').unwrap_or(("", link.trim()));
        let fragment = percent_decode_str(fragment).decode_utf8_lossy().to_ascii_lowercase();
        let code = fragment.trim_start_matches(['/', ' ']).strip_prefix("join")?;
        let code = code.trim_start_matches(['/', ' ']).chars();
        // A sentence, or a bracket, may come before the link.
        let page = page.rsplit([' ', '\n', '\t', '(', '<', '"']).next().unwrap_or_default();
        let named = page.split(['?', '&']).find_map(|pair| pair.strip_prefix("server="));
        let server = percent_decode_str(named.unwrap_or_default()).decode_utf8_lossy();
        let server = server.parse().or_else(|_| page.parse()).ok();
        Some((server, code.take_while(char::is_ascii_alphanumeric).collect()))
    }
}
