//! The words under the board, and the offer or the progress bar that goes with them.

mod content;
mod details;
mod offer;
mod progress;
mod text;

use bevy::prelude::*;

pub use self::content::{Offer, Picture, Status, tip};
pub use self::text::status;

pub fn plugin(app: &mut App) {
    app.init_resource::<Status>().add_plugins((text::plugin, offer::plugin, progress::plugin));
}
