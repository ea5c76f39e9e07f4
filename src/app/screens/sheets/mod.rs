//! The sheets that open over the game. Opening or dismissing one changes nothing.

mod confirm;
mod games;
mod history;
mod invite;
mod languages;
mod menu;
mod opponents;
mod puzzles;
mod rules;
mod server;
mod settings;
mod state;

use bevy::prelude::*;

#[cfg(test)]
pub use self::rules::lessons;
#[cfg(not(target_arch = "wasm32"))]
pub use self::{history::PickFile, menu::Paste};
pub use self::{
    menu::ShareGame,
    state::{NeedsClick, Open, Sheet},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, menu::plugin, games::plugin, opponents::plugin)).add_plugins((
        puzzles::plugin,
        rules::plugin,
        settings::plugin,
        languages::plugin,
        history::plugin,
        confirm::plugin,
        invite::plugin,
        server::plugin,
    ));
}
