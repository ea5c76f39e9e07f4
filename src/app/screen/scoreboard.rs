//! Who is playing, and how the score stands.

use super::characters::Character;
use super::clock::ClockFace;
use crate::app::prelude::*;
use crate::journal::{Player, Players, Score};
use crate::rules::PerMark;

/// The activity writes this in `Step::Describe`. The chips show it, and the headline and the
/// opponent picker go by its players.
#[derive(Resource, Default, PartialEq)]
pub struct Scoreboard {
    pub players: Players,
    pub score: Score,
    /// Whether the round on the board counts towards the score.
    pub is_scored: bool,
    /// Whether the player has ever beaten this level in this game.
    pub has_beaten: bool,
    /// In a live room. Elsewhere only the computer has one.
    pub characters: Option<PerMark<Character>>,
    /// The two meet for one round only, so there is no score, and they go by their characters' names.
    pub is_single_round: bool,
    pub clocks: Option<PerMark<ClockFace>>,
    /// The sides whose players are not connected.
    pub away: PerMark<bool>,
}

impl Scoreboard {
    /// Whether the player is in the middle of this round against a friend online.
    pub fn is_playing_live(&self, round: &Round) -> bool {
        let has_seat = self.players.you().is_some();
        has_seat && self.players.opponent() == Player::Online && round.is_under_way()
    }
}
