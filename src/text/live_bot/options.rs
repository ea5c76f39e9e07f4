//! What `bot` can be asked for.

use std::time::Duration;

use clap::value_parser;

use crate::party::{Key, PartyLink};
use crate::room::{Address, Code, LinkKind, RoomLink, Secret};
use crate::text::options::GameOptions;
use crate::text::players::{PlayerSpec, parse_player, parse_seconds};

#[derive(clap::Args)]
pub struct Options {
    /// Ask for rematches until this many rounds are played, and then leave. Without it, it stays
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rounds: Option<u32>,
    /// How long a command may take over a move, up to 3600
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// A level's name or number, a command in quotes, or codingame:COMMAND
    #[arg(value_name = "PLAYER", value_parser = parse_player)]
    pub player: PlayerSpec,
    /// An invitation, or a party's link. With only a server's address, it opens a room for --variant and prints the link
    #[arg(value_name = "LINK", value_parser = parse_link)]
    pub link: Link,
    #[command(flatten)]
    pub game: GameOptions,
}

#[derive(Clone)]
pub struct Link {
    pub server: Address,
    pub to: Target,
}

#[derive(Clone, PartialEq)]
pub enum Target {
    NewRoom,
    /// The secret is from a link that brings a seat.
    Room(Code, Option<Secret>),
    Party(Key),
}

fn parse_link(text: &str) -> Result<Link, String> {
    const FORM: &str = "an invitation is like https://example.org/#join/7k2m9x4qhw0c5t8b";
    if let Some(PartyLink { server, key }) = PartyLink::read(text) {
        let server = server.ok_or(format!("it names no server; {FORM}"))?;
        return Ok(Link { server, to: Target::Party(key.map_err(|error| error.to_string())?) });
    }
    match RoomLink::read(text) {
        Some(RoomLink { server: Some(server), code, kind }) => {
            let code = code.parse::<Code>().map_err(|error| error.to_string())?;
            let secret = match kind {
                LinkKind::Join => None,
                LinkKind::Watch => return Err(format!("it is only for watching; {FORM}")),
                LinkKind::Seat(secret) => Some(secret.ok_or("its end is cut short or mistyped")?),
            };
            Ok(Link { server, to: Target::Room(code, secret) })
        }
        Some(_) => Err(format!("it names no server; {FORM}")),
        None if text.contains('#') => Err(format!("it is not to a live room; {FORM}")),
        None => match text.parse::<Address>() {
            Ok(server) => Ok(Link { server, to: Target::NewRoom }),
            Err(error) => Err(format!("{FORM}, and {error}")),
        },
    }
}
