//! The puzzle on the screen. It covers the table, and leaves no round in the history.

use serde::{Deserialize, Serialize};

use super::{Journal, Origin, Player, Players, Round, choices::LOCAL};
use crate::{
    engine::{Level, puzzle::Puzzle},
    rules::{IllegalMove, Move},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub puzzle: Puzzle,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    /// By its place there, from 0.
    Course(usize),
    /// By its day, counted from 1970.
    Daily(u32),
    /// One of the player's own mistakes.
    Own,
    Shared,
}

pub struct Attempt {
    pub task: Task,
    pub round: Round,
    pub is_solved: bool,
}

impl Attempt {
    /// How many moves both sides have made in it.
    pub fn length(&self) -> usize {
        self.round.game.moves().len() - self.task.puzzle.game.moves().len()
    }

    /// The player has moved, and has yet to hear whether that was right.
    pub fn awaits_judgement(&self) -> bool {
        !self.is_solved && self.length() % 2 == 1
    }
}

impl Journal {
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|_| !self.is_looking())
    }

    pub fn begin_puzzle(&mut self, task: Task) {
        self.leave_room();
        let players = Players::new(task.puzzle.side(), Player::Computer(Level::Expert));
        let round = Round::new(task.puzzle.game.clone(), players, Origin::Retry);
        (self.looking, self.attempt) = (None, Some(Attempt { task, round, is_solved: false }));
        self.note_attempt();
    }

    pub fn leave_puzzle(&mut self) {
        self.attempt = None;
        self.note_attempt();
    }

    pub(super) fn play_in_puzzle(&mut self, mv: Move) -> Result<(), IllegalMove> {
        let attempt = self.attempt.as_mut().filter(|attempt| !attempt.is_solved);
        let Attempt { task, round, .. } = attempt.ok_or(IllegalMove::GameOver)?;
        round.game.play(mv)?;
        if task.puzzle.is_met_by(&round.game) {
            self.solve_puzzle();
        }
        Ok(())
    }

    /// The move that awaits judgement.
    pub fn take_back_try(&mut self) {
        if let Some(attempt) = self.attempt.as_mut().filter(|it| it.awaits_judgement()) {
            attempt.round.game.truncate(attempt.round.game.moves().len() - 1);
        }
    }

    pub fn solve_puzzle(&mut self) {
        let Some(attempt) = &mut self.attempt else { return };
        attempt.is_solved = true;
        let task = attempt.task.clone();
        self.note_solved(&task);
        self.note_attempt();
    }

    /// By a wrong move, a hint or a skip.
    pub fn miss_puzzle(&mut self) {
        if let Some(attempt) = self.attempt().filter(|attempt| !attempt.is_solved) {
            self.note_missed(&attempt.task.clone());
        }
    }

    pub(super) fn last_task(&self) -> Option<Task> {
        self.choice(&format!("{LOCAL}puzzle"))
    }

    /// So that a restart comes back to the puzzle, or does not.
    fn note_attempt(&mut self) {
        let task = self.attempt.as_ref().filter(|it| !it.is_solved).map(|it| it.task.clone());
        if task.is_some() || self.last_task().is_some() {
            self.choose(&format!("{LOCAL}puzzle"), task);
        }
    }
}
