//! A player that has been started, and can be asked for moves.

use std::io;
use std::time::Duration;

use super::bot::{Bot, BotError};
use super::codingame::Contestant;
use super::spec::PlayerSpec;
use crate::engine::{Computer, Level};
use crate::rules::{Game, Move, excerpt};

pub enum Player {
    Computer(Computer),
    /// It reads a game a line, and answers with a move a line. It has this long for each.
    Bot(Bot, Duration),
    Contestant(Contestant),
}

impl Player {
    pub fn start(spec: &PlayerSpec, seed: u64, timeout: Duration) -> io::Result<Self> {
        Ok(match *spec {
            PlayerSpec::Level(level) => Self::Computer(Computer::new(level, seed)),
            PlayerSpec::Search(steps) => {
                Self::Computer(Computer::with_steps(Level::Expert, steps, seed))
            }
            PlayerSpec::Bot { ref words, is_codingame: true, .. } => {
                Self::Contestant(Contestant::new(Bot::start(words)?, timeout))
            }
            PlayerSpec::Bot { ref words, .. } => Self::Bot(Bot::start(words)?, timeout),
        })
    }

    /// A legal move, in a game that is still running.
    pub fn choose(&mut self, game: &Game) -> Result<Move, BotError> {
        let answer = match self {
            Self::Computer(computer) => computer.choose(game).ok_or(BotError::Closed),
            Self::Bot(bot, timeout) => bot.ask(format!("{game}\n"), *timeout).and_then(|word| {
                Move::from_digits(&word).ok_or_else(|| BotError::NotAMove(excerpt(&word)))
            }),
            Self::Contestant(contestant) => contestant.choose(game),
        };
        let check = |mv| game.position().check(mv).map_err(|why| BotError::Illegal(mv, why));
        let answer = answer.and_then(|mv| check(mv).map(|()| mv));
        // Whatever else a bot has written must not be taken for its next answer.
        match self {
            Self::Bot(bot, _) if answer.is_err() => bot.stop(),
            Self::Contestant(contestant) if answer.is_err() => contestant.stop(),
            _ => {}
        }
        answer
    }

    pub fn end_round(&mut self) {
        if let Self::Contestant(contestant) = self {
            contestant.stop();
        }
    }
}
