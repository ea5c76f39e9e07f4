//! Reads `save.json`, which the first release wrote. Every later release must.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, de::DeserializeOwned};

use crate::{
    engine::Level,
    journal::{
        FirstMove, Motion, Origin, Player, Players, Round, Score, Theme, Trouble, store::page,
    },
    rules::{Game, Mark, Variant},
};

/// The largest one that the first release read, in bytes.
pub const MAX_SIZE: usize = 1 << 20;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Save {
    pub variant: Variant,
    pub settings: OldSettings,
    /// They include the points of the finished rounds below.
    pub scores: BTreeMap<Variant, BTreeMap<Player, Score>>,
    pub rounds: BTreeMap<Variant, OldRound>,
    /// The player's own rounds, while rounds from links had their place.
    pub waiting: BTreeMap<Variant, OldRound>,
    pub explained: BTreeSet<Variant>,
}

#[derive(Deserialize)]
#[serde(default)]
pub struct OldSettings {
    pub sound: bool,
    pub theme: Theme,
    pub motion: Motion,
    pub first_move: FirstMove,
    pub level: Level,
}

impl Default for OldSettings {
    fn default() -> Self {
        let (theme, motion) = (Theme::System, Motion::System);
        Self { sound: true, theme, motion, first_move: FirstMove::X, level: Level::Medium }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldRound {
    moves: String,
    pub opponent: Player,
    pub side: Mark,
    scored: bool,
    linked: bool,
}

impl OldRound {
    /// `None` if its moves are illegal.
    pub fn read(&self, variant: Variant) -> Option<Round> {
        let origin = match self {
            Self { linked: true, .. } => Origin::Link,
            Self { scored: true, .. } => Origin::New,
            _ => Origin::Retry,
        };
        let game = Game::parse(variant, &self.moves).ok()?;
        Some(Round::new(game, Players::new(self.side, self.opponent), origin))
    }
}

impl Save {
    pub fn read(bytes: &[u8]) -> Result<Self, Trouble> {
        #[derive(Deserialize)]
        struct Header {
            version: u64,
        }
        match parse(bytes).map(|header: Header| header.version) {
            Some(1) => parse(bytes).ok_or(Trouble::Damaged),
            Some(2..) => Err(Trouble::Newer),
            _ => Err(Trouble::Damaged),
        }
    }
}

/// Serde alone would also take a list for a struct.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let json = page::trim(bytes);
    serde_json::from_slice(json).ok().filter(|_| json.starts_with(b"{") && json.len() <= MAX_SIZE)
}
