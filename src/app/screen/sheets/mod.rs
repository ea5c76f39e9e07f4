//! The sheets that any activity can open over the game. Opening or dismissing one changes nothing.

mod games;
mod history;
mod ladder;
mod languages;
mod menu;
mod opponents;
mod question;
mod rules;
mod settings;
mod state;

use bevy::prelude::*;

pub use self::ladder::Ladder;
pub use self::question::spawn_question;
#[cfg(test)]
pub use self::rules::lessons;
pub use self::state::{OpenSheet, Sheet, closes_sheet};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, menu::plugin, games::plugin, opponents::plugin)).add_plugins((
        rules::plugin,
        settings::plugin,
        languages::plugin,
        history::plugin,
    ));
}
