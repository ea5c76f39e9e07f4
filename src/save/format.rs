//! The save's JSON, described in `docs/formats.md`. Every later release must read version 1.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::MAX_SIZE;
use crate::{
    rules::{Game, Mark, Variant},
    session::{Opponent, Round, Scores, Seats, Session, Settings},
};

const VERSION: u64 = 1;

#[derive(Debug, PartialEq)]
pub enum Unreadable {
    Newer,
    /// Completes "The save was ...".
    Bad(&'static str),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Saved {
    version: u64,
    variant: Variant,
    settings: Settings,
    scores: Scores,
    rounds: BTreeMap<Variant, SavedRound>,
    waiting: BTreeMap<Variant, SavedRound>,
    explained: BTreeSet<Variant>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedRound {
    moves: String,
    opponent: Opponent,
    side: Mark,
    scored: bool,
    linked: bool,
}

pub fn write(session: &Session) -> String {
    let saved = Saved {
        version: VERSION,
        variant: session.variant(),
        settings: session.settings,
        scores: session.scores.clone(),
        rounds: session.shelved.values().chain([&session.round]).map(write_round).collect(),
        waiting: session.waiting.values().map(write_round).collect(),
        explained: session.explained.clone(),
    };
    serde_json::to_string(&saved).expect("every key of a save is a string")
}

pub fn read(bytes: &[u8]) -> Result<Session, Unreadable> {
    if is_newer(bytes) {
        return Err(Unreadable::Newer);
    }
    if bytes.len() > MAX_SIZE {
        return Err(Unreadable::Bad("over 1 MiB"));
    }
    let saved = parse(bytes);
    let saved = saved.filter(|saved: &Saved| saved.version == VERSION);
    let saved = saved.ok_or(Unreadable::Bad("damaged"))?;
    let mut shelved = read_rounds(saved.rounds)?;
    let opener = saved.settings.first_move.opener(Mark::X);
    let fresh = || Round::new(Game::new(saved.variant, opener), Seats::default());
    Ok(Session {
        settings: saved.settings,
        scores: saved.scores,
        round: shelved.remove(&saved.variant).unwrap_or_else(fresh),
        shelved,
        waiting: read_rounds(saved.waiting)?,
        explained: saved.explained,
    })
}

/// Looks at the version alone, since nothing else about a newer format is known.
pub fn is_newer(bytes: &[u8]) -> bool {
    #[derive(Deserialize)]
    struct Header {
        version: u64,
    }
    parse(bytes).is_some_and(|header: Header| header.version > VERSION)
}

/// Windows editors may add a byte order mark. Serde alone would also take a list for a struct.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    serde_json::from_slice(json).ok().filter(|_| json.starts_with(b"{"))
}

fn write_round(round: &Round) -> (Variant, SavedRound) {
    let saved = SavedRound {
        moves: round.game.to_string(),
        opponent: round.seats.opponent,
        side: round.seats.side,
        scored: round.scored,
        linked: round.linked,
    };
    (round.game.variant(), saved)
}

fn read_rounds(
    saved: BTreeMap<Variant, SavedRound>,
) -> Result<BTreeMap<Variant, Round>, Unreadable> {
    let mut rounds = BTreeMap::new();
    for (variant, saved) in saved {
        let game = Game::parse(variant, &saved.moves);
        let round = Round {
            game: game.map_err(|_| Unreadable::Bad("an illegal game"))?,
            seats: Seats { opponent: saved.opponent, side: saved.side },
            scored: saved.scored,
            linked: saved.linked,
        };
        rounds.insert(variant, round);
    }
    Ok(rounds)
}
