//! What is drawn on the squares, and what a move sounds like.

mod celebration;
mod cursor;
mod lines;
mod marks;
mod miniature;
mod names;
mod signs;
mod sounds;
mod tiles;
mod ultimate;
mod verdicts;
mod view;

use bevy::prelude::*;

#[cfg(test)]
pub use self::signs::DrawnSign;
#[cfg(not(target_arch = "wasm32"))]
pub use self::sounds::Sound;
pub use self::{
    celebration::Cheer,
    miniature::Miniature,
    sounds::{Groan, PlaySound, SAMPLE_RATE},
    view::{BoardView, Exhibit, ShownHint},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((view::plugin, lines::plugin, tiles::plugin, marks::plugin, verdicts::plugin))
        .add_plugins((ultimate::plugin, names::plugin, cursor::plugin, celebration::plugin))
        .add_plugins((miniature::plugin, signs::plugin, sounds::plugin));
}
