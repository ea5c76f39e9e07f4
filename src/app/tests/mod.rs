//! The real game plugin, played headless through window events and Bevy's picking.

mod between;
mod character;
mod clock;
mod coach;
mod computer;
mod devices;
mod elsewhere;
mod friends;
mod history;
mod keyboard;
mod languages;
mod layout;
mod live;
mod loading;
mod network;
mod party;
mod party_server;
mod playing;
mod pressing;
mod puzzles;
mod reading;
mod requests;
mod review;
mod server;
mod storage;
mod storms;
mod study;
mod tester;
mod themes;
mod tour;
mod variants;
mod walk;
mod week;

use accesskit::Role;
use bevy::prelude::*;
use tester::Tester;

use super::board::Sound;
use super::game::CurrentRound;
use super::storage::Journal;
use super::ui::{Shape, Stroke};
use crate::engine::Level;
use crate::journal::Player;
use crate::journal::tests::Device;
use crate::rules::{Game, Mark, Move, Outcome, Variant};
use crate::words::{Phrase, phrase};

const X_WINS: &str = "1 4 2 5 3";
const TIE: &str = "5 1 9 3 2 8 4 6 7";

/// Controls are found by their message, so that no test depends on a language to press one.
fn level(level: Level) -> Phrase {
    phrase!("player-name", player = Player::Computer(level))
}

fn game(variant: Variant) -> Phrase {
    phrase!("game-name", game = variant)
}
