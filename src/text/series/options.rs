//! What `match` can be asked for.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use crate::text::options::{GameOptions, STEPS};
use crate::text::players::{PlayerSpec, parse_player, parse_seconds};

#[derive(clap::Args)]
pub struct Options {
    /// How many rounds, from 1 to 1000000
    #[arg(long, value_name = "N", default_value_t = 100,
          value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub rounds: u32,
    /// Start each pair of rounds from this many random moves, from 0 to 8
    #[arg(long, value_name = "MOVES", default_value_t = 0,
          value_parser = value_parser!(u8).range(0..=8))]
    pub openings: u8,
    /// How long a command may take over a move, up to 3600
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    pub timeout: Duration,
    /// In Ultimate, put a search of this many steps in place of the first player that is a level.
    /// Given twice, it replaces both
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(STEPS))]
    playouts: Vec<u32>,
    /// Add each round to this file as it ends, as a line of JSON. "-" is standard output
    #[arg(long, value_name = "FILE")]
    pub games: Option<PathBuf>,
    /// Give the result as one line of JSON
    #[arg(long)]
    pub json: bool,
    /// A level's name or number, a command in quotes, or codingame:COMMAND. The score is this player's
    #[arg(value_name = "PLAYER", value_parser = parse_player)]
    first: PlayerSpec,
    /// Its opponent: a level or a command
    #[arg(value_name = "PLAYER", value_parser = parse_player)]
    second: PlayerSpec,
    #[command(flatten)]
    pub game: GameOptions,
}

impl Options {
    /// The two players. Refuses options that do not go together.
    pub fn specs(&self) -> Result<[PlayerSpec; 2], String> {
        let variant = self.game.variant;
        if !self.playouts.is_empty() && !variant.has_small_boards() {
            return Err(format!("--playouts is for --variant ultimate, since {variant} is solved"));
        }
        if !self.first.can_play(variant) || !self.second.can_play(variant) {
            return Err("a codingame: player needs --variant ultimate".into());
        }
        let mut budgets = self.playouts.iter().copied();
        let specs = [&self.first, &self.second].map(|spec| match spec {
            PlayerSpec::Level(_) => budgets.next().map_or(spec.clone(), PlayerSpec::Search),
            _ => spec.clone(),
        });
        match budgets.next() {
            Some(_) => Err("each --playouts needs a player that is a level, to replace".into()),
            None => Ok(specs),
        }
    }
}
