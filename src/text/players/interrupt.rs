//! Ctrl+C, for a command that has players.

use std::io;

/// Runs `before_exit` on another thread, kills the bots and exits. Call it before any bot starts.
#[cfg(unix)]
pub fn on_interrupt(before_exit: impl Fn() + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    let watch = move || {
        if let Some(signal) = signals.forever().next() {
            before_exit();
            // Ctrl+C reaches only the terminal's own group, which the bots have left.
            super::group::kill_all();
            _ = emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(watch).map(drop)
}

/// Runs `before_exit` on another thread, and exits. The bots share the console, and get the same key.
#[cfg(not(unix))]
pub fn on_interrupt(before_exit: impl Fn() + Send + 'static) -> io::Result<()> {
    let handler = move || {
        before_exit();
        std::process::exit(130);
    };
    ctrlc::set_handler(handler).map_err(io::Error::other)
}
