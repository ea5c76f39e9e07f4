//! The `match` command: a series of rounds between two players, each a level or a bot.

mod bot;
mod options;
mod process;
mod report;

use std::{
    io::{self, Write},
    time::Instant,
};

use bot::{Bot, Foul};
use fastrand::Rng;
use indicatif::{ProgressBar, ProgressStyle};
use options::Entrant;
pub use options::{Options, STEPS};
use report::Tally;

use crate::{
    engine::{Computer, Level},
    rules::{Game, Mark, Move, Outcome, Variant},
};

pub struct Series {
    options: Options,
    entrants: [Entrant; 2],
    variant: Variant,
    seed: u64,
}

enum Player {
    Computer(Computer),
    Bot(Bot),
}

impl Series {
    /// Refuses options that do not go together.
    pub fn new(options: Options, variant: Variant, seed: u64) -> Result<Self, String> {
        Ok(Self { entrants: options.entrants(variant)?, options, variant, seed })
    }

    pub fn play(self, output: impl Write) -> io::Result<()> {
        let mut rng = Rng::with_seed(self.seed);
        let [first, second] = self.entrants.each_ref().map(|it| self.seat(it, rng.u64(..)));
        let mut players = [first?, second?];
        let mut tally = Tally::new(self.entrants.each_ref().map(Entrant::to_string));
        let progress = ProgressBar::new(self.options.rounds.into());
        if let Ok(style) = ProgressStyle::with_template("{wide_bar} {pos}/{len}, {msg}, {eta} left")
        {
            progress.set_style(style);
        }
        let mut opening = Game::new(self.variant, Mark::X);
        for round in 0..self.options.rounds {
            progress.set_message(tally.standing());
            // The same opening serves two rounds, so that each player has each side of it.
            let side = Mark::ALL[round as usize % 2];
            if side == Mark::X {
                opening = self.opening(&mut rng);
            }
            let outcome = play_round(opening.clone(), &mut players, side, &mut tally);
            tally.count(outcome, side);
            progress.inc(1);
        }
        progress.finish_and_clear();
        drop(players);
        let write = if self.options.json { Tally::write_json } else { Tally::write };
        write(&tally, self.variant, self.seed, output)
    }

    fn seat(&self, entrant: &Entrant, seed: u64) -> io::Result<Player> {
        Ok(match entrant {
            Entrant::Level(level) => Player::Computer(Computer::new(*level, seed)),
            Entrant::Search(steps) => {
                Player::Computer(Computer::with_steps(Level::Expert, *steps, seed))
            }
            Entrant::Command { words, .. } => Player::Bot(Bot::start(words, self.options.timeout)?),
        })
    }

    /// Random moves that leave the game running.
    fn opening(&self, rng: &mut Rng) -> Game {
        loop {
            let mut game = Game::new(self.variant, Mark::X);
            for _ in 0..self.options.openings {
                rng.choice(game.legal_moves()).map(|mv| game.play(mv));
            }
            if game.outcome().is_none() {
                return game;
            }
        }
    }
}

/// The first player takes `side`.
fn play_round(mut game: Game, players: &mut [Player; 2], side: Mark, tally: &mut Tally) -> Outcome {
    while let Some(turn) = game.turn() {
        let (player, start) = (usize::from(turn != side), Instant::now());
        let answer = players[player].choose(&game);
        tally.time(player, start.elapsed());
        if let Err(foul) = answer.and_then(|mv| game.play(mv).map_err(|why| Foul::Illegal(mv, why)))
        {
            players[player].start_afresh();
            tally.forfeit(player, &game, &foul);
            return Outcome::Won(!turn);
        }
    }
    game.outcome().unwrap_or(Outcome::Draw)
}

impl Player {
    fn choose(&mut self, game: &Game) -> Result<Move, Foul> {
        match self {
            Self::Computer(computer) => computer.choose(game).ok_or(Foul::Closed),
            Self::Bot(bot) => bot.ask(game),
        }
    }

    /// After a foul, whatever else a bot has said must not be taken for its next answer.
    fn start_afresh(&mut self) {
        if let Self::Bot(bot) = self {
            bot.stop();
        }
    }
}
