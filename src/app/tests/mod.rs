//! The real game plugin, played headless through window events and Bevy's picking.

mod coach;
mod computer;
mod keeping;
mod keyboard;
mod layout;
mod looks;
mod playing;
mod reading;
mod storm;
mod table;
mod variants;

use bevy::prelude::*;
use table::Table;

use super::{
    action::Effect,
    look::{Shape, Stroke},
    sound::Sound,
};
use crate::{
    rules::{Game, Mark, Move, Outcome, Variant},
    session::Session,
};

const X_WINS: &str = "1 4 2 5 3";
const TIE: &str = "5 1 9 3 2 8 4 6 7";
