//! The sheets that any activity can open over the game. Opening or dismissing one changes nothing.

mod character;
mod games;
mod history;
mod ladder;
mod languages;
mod link;
mod menu;
mod opponents;
mod qr_code;
mod question;
mod rooms;
mod rules;
mod settings;
mod state;

use bevy::prelude::*;

pub use self::character::{own_portrait, spawn_character_sheet};
pub use self::ladder::Ladder;
pub use self::link::LinkSheet;
pub use self::qr_code::qr_code_button;
pub use self::question::{spawn_choice_of_two, spawn_question};
#[cfg(test)]
pub use self::rules::lessons;
pub use self::state::{OpenSheet, Sheet, closes_sheet};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, menu::plugin, games::plugin, opponents::plugin)).add_plugins((
        rules::plugin,
        settings::plugin,
        languages::plugin,
        history::plugin,
        rooms::plugin,
        character::plugin,
        link::plugin,
        qr_code::plugin,
    ));
}
