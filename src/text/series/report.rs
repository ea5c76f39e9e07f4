//! The running score of a series, and its result, for people or as JSON.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::options::Options;
use crate::rules::{Game, Mark, Outcome, Variant};
use crate::text::escape;
use crate::text::players::BotError;

/// Only so many forfeits are described. All are counted.
const MAX_DESCRIBED: usize = 1000;

pub struct PlayedRound {
    /// From 1.
    pub number: u32,
    pub game: Game,
    /// How many of its moves were random ones.
    pub opening: usize,
    /// The first player's.
    pub side: Mark,
    pub outcome: Outcome,
    /// Why the side to move lost before the end.
    pub forfeit: Option<BotError>,
    /// How many moves each player was asked for, and the time that they took.
    pub thinking: [(u32, Duration); 2],
}

impl PlayedRound {
    /// The index of the player who was to move when it stopped.
    pub fn last_mover(&self) -> usize {
        usize::from(self.game.position().turn() != self.side)
    }
}

/// Results are the first player's.
#[derive(Default)]
pub struct Tally {
    variant: Variant,
    seed: u64,
    is_json: bool,
    planned_rounds: u32,
    players: [Record; 2],
    wins: u32,
    ties: u32,
    losses: u32,
    /// A hash of each different game, since a million of the games themselves would fill memory.
    games: HashSet<u64>,
    forfeits: Vec<Forfeit>,
    is_written: bool,
}

#[derive(Default)]
struct Record {
    name: String,
    moves: u32,
    time: Duration,
    forfeits: u32,
}

#[derive(Serialize)]
struct Forfeit {
    round: u32,
    /// 1 or 2.
    player: usize,
    game: String,
    reason: String,
}

impl Tally {
    pub fn new(names: [String; 2], options: &Options) -> Self {
        Self {
            variant: options.game.variant,
            seed: options.game.seed,
            is_json: options.json,
            planned_rounds: options.rounds,
            players: names.map(|name| Record { name, ..Record::default() }),
            ..Self::default()
        }
    }

    pub fn count(&mut self, round: &PlayedRound) {
        match round.outcome {
            Outcome::Won(winner) if winner == round.side => self.wins += 1,
            Outcome::Won(_) => self.losses += 1,
            Outcome::Draw => self.ties += 1,
        }
        self.games.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(round.game.moves()));
        for (player, (moves, time)) in self.players.iter_mut().zip(round.thinking) {
            player.moves += moves;
            player.time += time;
        }
        let Some(error) = &round.forfeit else { return };
        let player = round.last_mover();
        self.players[player].forfeits += 1;
        if self.forfeits.len() < MAX_DESCRIBED {
            let (game, reason) = (round.game.to_string(), error.to_string());
            self.forfeits.push(Forfeit { round: round.number, player: player + 1, game, reason });
        }
    }

    pub fn standing(&self) -> String {
        format!("won {}, tied {}, lost {}", self.wins, self.ties, self.losses)
    }

    fn rounds(&self) -> u32 {
        self.wins + self.ties + self.losses
    }

    /// From 0 to 1, with a tie as a half. There is none before the first round has ended.
    fn score(&self) -> Option<f64> {
        let points = f64::from(self.wins) + f64::from(self.ties) / 2.0;
        (self.rounds() > 0).then(|| points / f64::from(self.rounds()))
    }

    /// Half the width of a 95% interval. A repeated game is no further evidence, so the results are
    /// scaled down to the number of different games. As in Agresti and Coull's interval, two wins
    /// and two losses are added, so that a short or one-sided series does not claim to be certain.
    fn margin(&self) -> f64 {
        let scale = self.games.len() as f64 / f64::from(self.rounds().max(1));
        let [wins, ties, losses] =
            [self.wins, self.ties, self.losses].map(|it| f64::from(it) * scale);
        let (wins, losses) = (wins + 2.0, losses + 2.0);
        let rounds = wins + ties + losses;
        let mean = (wins + ties / 2.0) / rounds;
        1.96 * (((wins + ties / 4.0) / rounds - mean * mean) / rounds).sqrt()
    }

    /// To standard output. Ctrl+C may come just after the end, and then adds nothing.
    pub fn write_once(&mut self) -> io::Result<()> {
        match std::mem::replace(&mut self.is_written, true) {
            true => Ok(()),
            false if self.is_json => self.write_json(io::stdout().lock()),
            false => self.write(io::stdout().lock()),
        }
    }

    fn write_json(&self, mut output: impl Write) -> io::Result<()> {
        let rounded = |number: f64| (number * 10_000.0).round() / 10_000.0;
        let players = self.players.each_ref().map(|it| {
            let (time, forfeits) = (rounded(it.milliseconds_a_move()), it.forfeits);
            json!({ "name": it.name, "moves": it.moves, "ms_per_move": time, "forfeits": forfeits })
        });
        let report = json!({
            "variant": self.variant, "seed": self.seed, "rounds": self.rounds(), "players": players,
            "wins": self.wins, "ties": self.ties, "losses": self.losses,
            "score": self.score().map(rounded), "margin": rounded(self.margin()),
            "distinct": self.games.len(), "interrupted": self.rounds() < self.planned_rounds,
            "forfeits": self.forfeits,
        });
        writeln!(output, "{}", escape(report))
    }

    fn write(&self, mut output: impl Write) -> io::Result<()> {
        for Forfeit { round, player, game, reason } in &self.forfeits {
            let (name, reason) = (escape(&self.players[player - 1].name), escape(reason));
            writeln!(output, "{name} loses round {round} at \"{game}\": {reason}.")?;
        }
        let [first, second] = self.players.each_ref().map(|player| escape(&player.name));
        writeln!(output, "{first} against {second} in {}, with seed {}", self.variant, self.seed)?;
        let (rounds, distinct) = (self.rounds(), self.games.len());
        if rounds < self.planned_rounds {
            writeln!(output, "Stopped after {rounds} of {} rounds.", self.planned_rounds)?;
        }
        writeln!(output, "Wins: {}, ties: {}, losses: {}", self.wins, self.ties, self.losses)?;
        if let Some(score) = self.score() {
            writeln!(output, "Score: {:.1}% +/- {:.1}", 100.0 * score, 100.0 * self.margin())?;
        }
        if distinct < rounds as usize {
            writeln!(
                output,
                "Distinct games: {distinct} of {rounds}. Repeats do not narrow the margin; \
                 --openings varies the games."
            )?;
        }
        let [our_time, their_time] = self.players.each_ref().map(Record::milliseconds_a_move);
        writeln!(output, "Time a move: {first} {our_time:.3} ms, {second} {their_time:.3} ms")
    }
}

impl Record {
    fn milliseconds_a_move(&self) -> f64 {
        1000.0 * self.time.as_secs_f64() / f64::from(self.moves.max(1))
    }
}
