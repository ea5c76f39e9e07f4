//! Starts the game as the player left it.

use bevy::prelude::*;

use crate::{
    app::{
        keeping::{Notify, Rounds},
        players::Seeds,
    },
    journal::{Found, Journal, system_clock},
    words::Notice,
};

pub fn add_game(app: &mut App, found: Found, seed: u64) {
    let mut seeds = Seeds::new(seed);
    let (journal, trouble) = Journal::open(found, seeds.next(), system_clock);
    app.insert_resource(Rounds::new(journal))
        .insert_resource(seeds)
        .add_plugins(crate::app::plugin);
    if let Some(trouble) = trouble {
        app.world_mut().trigger(Notify(Notice::Trouble(trouble)));
    }
}
