//! Classic, Vanishing and Ultimate tic-tac-toe, in a window, a browser or a terminal.
//!
//! [`run`] is the whole program. [`tic_tac_toe`] plays one game over any reader and writer.
//! [`Game`] and [`Computer`] let a program play its own.

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod engine;
mod rules;
mod save;
mod session;
#[cfg(not(target_arch = "wasm32"))]
mod text;

pub use engine::{Computer, Level};
pub use rules::{Game, IllegalMove, Mark, Move, NotationError, Outcome, Variant};
#[cfg(not(target_arch = "wasm32"))]
pub use text::terminal::{TerminalError, tic_tac_toe};

/// Runs the program: what the command line asks for, or in a browser the game on its page.
pub fn run() -> std::process::ExitCode {
    cfg_select! {
        target_arch = "wasm32" => app::platform::web::run(),
        _ => cli::run(),
    }
}
