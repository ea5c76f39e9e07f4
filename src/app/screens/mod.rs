//! The one screen: everything around the board, and the sheets that open over it.

mod bar;
mod faces;
mod goal;
mod graph;
mod header;
mod heads;
mod layout;
mod modes;
mod notices;
mod page;
mod scoreboard;
mod sheets;
mod spoken;
mod status;

use bevy::prelude::*;

#[cfg(target_arch = "wasm32")]
pub use self::sheets::NeedsClick;
#[cfg(not(target_arch = "wasm32"))]
pub use self::sheets::{Paste, PickFile, ShareGame};
#[cfg(test)]
pub use self::{
    faces::{Character, Mood, Portrait},
    graph::Plot,
    layout::Region,
    sheets::{Sheet, lessons},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((page::plugin, layout::plugin, modes::plugin, header::plugin, bar::plugin))
        .add_plugins((scoreboard::plugin, faces::plugin, goal::plugin, graph::plugin))
        .add_plugins((status::plugin, notices::plugin, spoken::plugin, sheets::plugin));
}
