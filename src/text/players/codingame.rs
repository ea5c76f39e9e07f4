//! The protocol of CodinGame's contest in Ultimate. A bot there keeps the board itself, and is told
//! only its opponent's last move and the moves that it may make.

use std::time::Duration;

use super::bot::{Bot, BotError};
use crate::rules::{Game, Move, Variant, excerpt};

/// As in the contest, the first move has ten times as long, but never more than this extra.
const MOST_EXTRA_TIME: Duration = Duration::from_secs(10);

pub struct Contestant {
    bot: Bot,
    timeout: Duration,
    /// The moves on the process's own board, of which the last is its own.
    known: Vec<Move>,
}

impl Contestant {
    pub fn new(bot: Bot, timeout: Duration) -> Self {
        Self { bot, timeout, known: Vec::new() }
    }

    /// The next move is asked of a new process.
    pub fn stop(&mut self) {
        self.bot.stop();
        self.known.clear();
    }

    pub fn choose(&mut self, game: &Game) -> Result<Move, BotError> {
        let moves = game.moves();
        if !moves.starts_with(&self.known) {
            self.stop();
        }
        // The protocol cannot set up a position. So each move that was made for the bot is put to it
        // as its only legal one.
        let first_unknown = match self.known.len() {
            0 => moves.len() % 2,
            known => known + 1,
        };
        for step in (first_unknown..moves.len()).step_by(2) {
            if self.ask(&moves[..step], vec![moves[step]])? != moves[step] {
                return Err(BotError::IgnoresList);
            }
        }
        self.ask(moves, game.legal_moves())
    }

    fn ask(&mut self, played: &[Move], mut legal: Vec<Move>) -> Result<Move, BotError> {
        let line = |mv: &Move| {
            let (row, column) = mv.row_column();
            format!("{row} {column}\n")
        };
        legal.sort_by_key(|mv| mv.row_column());
        let last = played.last().map_or("-1 -1\n".into(), line);
        let list: String = legal.iter().map(line).collect();
        let extra = match self.known[..] {
            [] => MOST_EXTRA_TIME.min(9 * self.timeout),
            _ => Duration::ZERO,
        };
        let answer =
            self.bot.ask(format!("{last}{}\n{list}", legal.len()), self.timeout + extra)?;
        let mv = read_move(&answer).ok_or_else(|| BotError::NotRowAndColumn(excerpt(&answer)))?;
        self.known = [played, &[mv]].concat();
        Ok(mv)
    }
}

/// A remark may follow the row and the column.
fn read_move(answer: &str) -> Option<Move> {
    let mut numbers = answer.split_whitespace().map(|word| word.parse().ok());
    let place = (numbers.next()??, numbers.next()??);
    Variant::Ultimate.moves().find(|mv| mv.row_column() == place)
}
