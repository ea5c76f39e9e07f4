//! A player, as the command line names it.

use std::fmt;
use std::time::Duration;

use clap::ValueEnum;

use crate::engine::Level;
use crate::rules::{MAX_TEXT, Variant};

#[derive(Clone)]
pub enum PlayerSpec {
    Level(Level),
    /// Expert, with this many steps a move.
    Search(u32),
    Bot {
        text: String,
        words: Vec<String>,
        is_codingame: bool,
    },
}

impl PlayerSpec {
    pub fn is_codingame(&self) -> bool {
        matches!(self, Self::Bot { is_codingame: true, .. })
    }

    pub fn can_play(&self, variant: Variant) -> bool {
        variant == Variant::Ultimate || !self.is_codingame()
    }
}

pub fn parse_player(text: &str) -> Result<PlayerSpec, String> {
    let text = text.trim();
    if let Ok(level) = Level::from_str(text, true) {
        return Ok(PlayerSpec::Level(level));
    }
    if text.len() > MAX_TEXT {
        return Err("a command can be 4 KiB long at most".into());
    }
    if text.parse::<f64>().is_ok() {
        return Err("the levels run from 1 to 8".into());
    }
    let (command, is_codingame) = match text.split_once(':') {
        Some((protocol, command)) if protocol.trim().eq_ignore_ascii_case("codingame") => {
            (command, true)
        }
        _ => (text, false),
    };
    // A backslash in a Windows path escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.into() };
    match shlex::split(&escaped) {
        None => Err("the command has a quote that is not closed".into()),
        Some(words) if words.is_empty() => Err("a player is a level or a command".into()),
        Some(words) => Ok(PlayerSpec::Bot { text: text.into(), words, is_codingame }),
    }
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().trim_end_matches('s').trim_end().parse().ok();
    (seconds.filter(|seconds| (0.001..=3600.0).contains(seconds)))
        .map(Duration::from_secs_f64)
        .ok_or("it must be a number of seconds from 0.001 to 3600")
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Search(steps) => write!(f, "{steps} playouts"),
            Self::Bot { text, .. } => text.fmt(f),
        }
    }
}
