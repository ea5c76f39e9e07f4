//! The only code that needs a screen, a speaker, a file or a browser.

pub(super) mod bevy_parts;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod devices;
mod flat_pipeline;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod installed_languages;
mod mailbox;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
mod pacing;
mod start;
#[cfg(target_arch = "wasm32")]
pub mod web;

#[cfg(test)]
pub(super) use self::start::add_game;
