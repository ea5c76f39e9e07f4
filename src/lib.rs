//! Classic, Vanishing and Ultimate tic-tac-toe, in a window, a browser or a terminal.
//!
//! [`run`] is the whole program. [`tic_tac_toe`] plays one game over any reader and writer.
//! [`Game`] and [`Computer`] let a program play its own.
//! `GamePlugin` adds a game of Classic to another Bevy app.
//!
//! The screen is the default feature `window`. Without it, nothing needs Bevy or a system library.

// The window is what uses most of the journal; the full build checks for dead code.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod journal;
// Only a server pairs and scores a party.
#[cfg_attr(any(not(feature = "server"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod party;
// Only a server makes rooms and their codes.
#[cfg_attr(any(not(feature = "server"), target_arch = "wasm32"), allow(dead_code, unused_imports))]
mod room;
mod rules;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod server;
#[cfg(not(target_arch = "wasm32"))]
mod socket;
#[cfg(not(target_arch = "wasm32"))]
mod text;
mod words;

#[cfg(feature = "window")]
pub use app::game::{Board, GameOutcome, GameOver, GamePlugin, ResetUiSlot, Turn};
pub use engine::{Computer, Level};
pub use rules::{Game, IllegalMove, Mark, Move, NotationError, Outcome, Variant};
#[cfg(not(target_arch = "wasm32"))]
pub use text::terminal::{TerminalError, tic_tac_toe};

/// What `tests/server` needs to connect as the window does. It is no part of the library's API.
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod for_tests {
    pub use crate::room::{Client, ClientEvent, Intent, TlsFailure};
    pub use crate::socket::Socket;
}

/// Runs the program: what the command line asks for, or in a browser the game on its page.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        all(target_arch = "wasm32", feature = "window") => app::platform::web::run(),
        target_arch = "wasm32" => std::process::ExitCode::FAILURE,
        _ => cli::run(),
    }
}
