//! What the player is doing. Each activity is a folder with its own state, status, buttons and
//! sheets. It listens to the game, and tells it what to show.
//!
//! An activity has these parts, which `local/` shows most plainly:
//!
//! - a resource with its state, which lasts for as long as the activity is open
//! - `OnEnter`, a system that fills the screen's regions
//! - in `Step::Show`, a system that shows its round
//! - in `Step::Describe`, a system that writes the status
//!
//! Activities do not import each other. They meet in `navigation.rs` and `requests.rs`.

mod connections;
#[cfg(not(target_arch = "wasm32"))]
mod field_sheet;
mod hint;
mod live_round;
mod local;
mod navigation;
mod online;
mod party;
mod puzzle;
mod requests;
mod review;
mod routing;
#[cfg(not(target_arch = "wasm32"))]
mod server_sheet;
mod thinking;

use bevy::prelude::*;

pub use self::connections::{
    AnyClient, Connect, ConnectionId, Disconnect, Follow, Received, ReceivedOfParty, Send,
};
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::local::TakeOverOpening;
pub use self::online::{Alerts, Notification, Title};
pub use self::thinking::Seeds;
#[cfg(test)]
pub use self::{
    navigation::Activity,
    review::{Plot, ReviewStep},
};

/// Needs the [`Seeds`] resource.
pub fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, routing::plugin, hint::plugin, connections::plugin))
        .add_plugins((
            local::plugin,
            online::plugin,
            party::plugin,
            puzzle::plugin,
            review::plugin,
        ));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(server_sheet::plugin);
}
