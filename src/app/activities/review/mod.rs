//! A board to study on: stepping through a round with the coach, and trying variations with the engine.

mod demonstration;
mod evaluation;
mod events;
mod graph;
mod move_list;
mod opening;
mod retry;
mod state;
mod status;
mod top;
mod tree;
mod view;

use bevy::prelude::*;

#[cfg(test)]
pub use self::{graph::Plot, state::ReviewStep};

pub fn plugin(app: &mut App) {
    app.add_plugins((opening::plugin, events::plugin, view::plugin, top::plugin)).add_plugins((
        graph::plugin,
        move_list::plugin,
        retry::plugin,
    ));
}
