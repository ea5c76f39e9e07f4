//! The log, on standard error.

use std::env;
use std::io::{self, IsTerminal};

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::fmt;
use tracing_subscriber::prelude::*;

/// `RUST_LOG` is a level for our own messages. The libraries stay silent at every level, because
/// theirs quote the messages on the wire, secrets included.
pub fn start(default: LevelFilter) {
    let chosen = env::var("RUST_LOG").ok().filter(|level| !level.is_empty());
    let level = chosen.and_then(|level| level.parse().ok()).unwrap_or(default);
    let layer = fmt::layer()
        .with_writer(io::stderr)
        .with_ansi(io::stderr().is_terminal())
        .with_target(false)
        .log_internal_errors(false);
    let ours = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    // A program that calls this library may have a log already.
    let _ = tracing::subscriber::set_global_default(
        tracing_subscriber::registry().with(layer).with(ours),
    );
}
