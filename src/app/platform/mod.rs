//! The only code that needs a screen, a speaker, a file or a browser.

pub(super) mod engine;
mod mailbox;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pacing;
#[cfg(target_arch = "wasm32")]
pub mod web;

use bevy::prelude::*;

use super::{screen::Notice, thinking::Dice};
use crate::{
    save::{self, Storage, Trouble},
    session::Session,
};

/// Adds the game as the player left it, and returns the storage if it may be written to.
fn add_game<S: Storage>(app: &mut App, storage: std::io::Result<S>, seed: u64) -> Option<S> {
    let (session, storage) = match storage {
        Ok(storage) => (save::open(&storage), Some(storage)),
        Err(error) => (Err(error.into()), None),
    };
    let trouble = session.as_ref().err().cloned();
    app.insert_resource(session.unwrap_or_else(|_| Session::default()))
        .insert_resource(Dice::new(seed))
        .insert_resource(Notice(trouble.as_ref().map(Trouble::to_string)))
        .add_plugins((super::plugin, pacing::plugin));
    storage.filter(|_| !trouble.as_ref().is_some_and(Trouble::forbids_saving))
}
