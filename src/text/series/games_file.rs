//! The file of `match --games`: each round as a line of JSON.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::report::PlayedRound;
use crate::rules::{Mark, Standing};
use crate::text::escape;

pub struct GamesFile {
    output: Box<dyn Write + Send>,
    name: String,
}

impl GamesFile {
    /// It adds to a file that is there, so that no earlier series is lost.
    pub fn open(path: &Path) -> io::Result<Self> {
        let name = path.display().to_string();
        if name == "-" {
            return Ok(Self { output: Box::new(io::stdout()), name });
        }
        let file = File::options().append(true).create(true).open(path);
        Ok(Self { output: Box::new(file.map_err(|error| cannot_write(&name, error))?), name })
    }

    /// `names` has the first player's first.
    pub fn add(&mut self, round: &PlayedRound, names: [&str; 2]) -> io::Result<()> {
        let name_of = |mark| names[usize::from(mark != round.side)];
        let line = json!({
            "round": round.number, "variant": round.game.variant(), "moves": round.game.to_string(),
            "opening": round.opening, "players": { "x": name_of(Mark::X), "o": name_of(Mark::O) },
            "outcome": Standing::from(Some(round.outcome)),
            "forfeit": round.forfeit.as_ref().map(ToString::to_string),
        });
        // In one write, so that a reader never sees half a line.
        let written = self.output.write_all((escape(line) + "\n").as_bytes());
        written.map_err(|error| cannot_write(&self.name, error))
    }
}

fn cannot_write(name: &str, error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write to {name}: {error}"))
}
