//! Show me: the coach plays out what a mistake allowed, or the win that it missed.

use std::time::Duration;

use crate::app::activities::thinking::Slice;
use crate::app::prelude::*;
use crate::engine::{Hint, Thinker, Value};

/// Between two moves. The last position stays three times as long.
const PACE: Duration = Duration::from_millis(900);
/// So many moves are shown after a mistake, unless a forced end is no further than `NEAR_END`.
const SHOWN: u8 = 3;
const NEAR_END: u8 = 17;

pub struct Demonstration {
    pub is_missed_win: bool,
    pub game: Game,
    /// The coach's last move.
    pub answer: Option<Hint>,
    /// How many more moves the coach makes.
    moves_left: u8,
    thinker: Thinker,
    next_at: Duration,
}

impl Demonstration {
    /// `game` ends with the mistake, or with the first move of the win.
    pub fn new(game: Game, is_missed_win: bool, now: Duration) -> Self {
        let thinker = Thinker::coach(game.position());
        Self { is_missed_win, game, answer: None, moves_left: SHOWN, thinker, next_at: now + PACE }
    }

    /// Says whether it has ended.
    pub fn advance(&mut self, now: Duration, slice: Slice) -> bool {
        if self.moves_left > 0 && slice.work(|| self.thinker.step()) && now >= self.next_at {
            self.play_answer(now);
        }
        self.moves_left == 0 && now >= self.next_at
    }

    fn play_answer(&mut self, now: Duration) {
        let (position, replies) = (self.game.position(), self.thinker.answer());
        let plies_to_end = replies.choice.and_then(|best| best.value).and_then(Value::plies);
        self.moves_left = match plies_to_end {
            Some(plies @ ..=NEAR_END) => plies.saturating_sub(1),
            _ => self.moves_left - 1,
        };
        self.answer = Hint::new(position, &replies);
        let is_played =
            self.answer.as_ref().is_some_and(|answer| self.game.play(answer.mv).is_ok());
        if !is_played {
            self.moves_left = 0;
        }
        self.thinker = Thinker::coach(self.game.position());
        self.next_at = now + if self.moves_left == 0 { PACE * 3 } else { PACE };
    }
}
