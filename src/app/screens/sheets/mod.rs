//! The sheets that open over the game. Opening or dismissing one changes nothing.

mod confirm;
mod games;
mod history;
mod invite;
mod menu;
mod opponents;
mod rules;
mod server;
mod settings;
mod state;

use bevy::prelude::*;

#[cfg(test)]
pub use self::rules::lessons;
#[cfg(target_arch = "wasm32")]
pub use self::state::NeedsClick;
pub use self::state::{Open, Sheet};
#[cfg(not(target_arch = "wasm32"))]
pub use self::{
    history::PickFile,
    menu::{Paste, ShareGame},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, menu::plugin, games::plugin, opponents::plugin)).add_plugins((
        rules::plugin,
        settings::plugin,
        history::plugin,
        confirm::plugin,
        invite::plugin,
        server::plugin,
    ));
}
