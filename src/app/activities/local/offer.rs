//! The button for each next step.

use super::next_step::NextStep;
use crate::app::activities::requests::{FixMistake, OpenDailyPuzzle};
use crate::app::prelude::*;
use crate::app::screen::{ChooseGame, ChooseOpponent, Offer, Picture};
use crate::engine::Level;
use crate::journal::Player;

pub fn offer(step: NextStep) -> Offer {
    let against = |name: Phrase, level: Level| {
        let player = Player::Computer(level);
        Offer::new(name.with("player", player), Picture::Face(level.into()), ChooseOpponent(player))
    };
    match step {
        NextStep::DailyPuzzle => {
            Offer::new(phrase!("daily-puzzle"), Picture::Icon(icons::SUN), OpenDailyPuzzle)
        }
        NextStep::Computer(level) => against(phrase!("play-computer"), level),
        NextStep::HarderLevel(level) | NextStep::EasierLevel(level) => {
            against(phrase!("try-level"), level)
        }
        NextStep::FixMistake(puzzle) => {
            Offer::new(phrase!("fix-mistake"), Picture::Icon(icons::PIECE), FixMistake(puzzle))
        }
        NextStep::OtherGame(game) => {
            Offer::new(phrase!("try-game", game = game), Picture::Game(game), ChooseGame(game))
        }
    }
}
