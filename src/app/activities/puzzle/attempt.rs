//! The puzzle on the screen, and the moves made in it. It leaves no round in the history.

use std::time::Duration;

use crate::app::game::Sides;
use crate::app::prelude::*;
use crate::app::storage::Journal;
use crate::engine::puzzle::{self, Judgement, Lesson};
use crate::engine::{Analysis, Thinker};
use crate::journal::{Source, Task, keys};
use crate::rules::PerMark;

#[derive(Resource)]
pub struct Attempt {
    pub task: Task,
    pub game: Game,
    pub is_solved: bool,
    /// The search for the replies to the player's move, and when that move may be judged.
    pub search: Option<(Thinker, Duration)>,
    /// Why the last move was taken back, until the next one.
    pub rejection: Option<Judgement>,
    /// The rejected move with its answer, and until when the board shows them.
    pub refutation: Option<(Game, Duration)>,
}

impl Attempt {
    pub fn new(task: Task) -> Self {
        let game = task.puzzle.game.clone();
        Self { task, game, is_solved: false, search: None, rejection: None, refutation: None }
    }

    /// How many moves both sides have made in it.
    pub fn length(&self) -> usize {
        self.game.moves().len() - self.task.puzzle.game.moves().len()
    }

    /// The player has moved, and has yet to hear whether that was right.
    pub fn awaits_judgement(&self) -> bool {
        !self.is_solved && self.length() % 2 == 1
    }

    pub fn lesson(&self) -> Option<Lesson> {
        let Source::Course(place) = self.task.source else { return None };
        Some(puzzle::course().get(place)?.0)
    }

    /// Judges the player's move by the replies to it. In a lesson, the first must apply its idea.
    pub fn judge(&self, replies: &Analysis) -> Judgement {
        let start = &self.task.puzzle.game;
        let misses_idea = match (self.lesson(), &self.game.moves()[start.moves().len()..]) {
            (Some(lesson), &[first]) => !lesson.is_applied_by(start.position(), first),
            _ => false,
        };
        match self.task.puzzle.judge(&self.game, replies) {
            Judgement::Right(_) | Judgement::Solved if misses_idea => Judgement::OtherIdea,
            judgement => judgement,
        }
    }

    pub fn sides(&self) -> Sides {
        let side = self.task.puzzle.side();
        let mut clickable = PerMark::default();
        clickable[side] = !self.is_solved;
        Sides { clickable, own: Some(side) }
    }

    pub fn shown_game(&self) -> &Game {
        self.refutation.as_ref().map_or(&self.game, |(game, _)| game)
    }

    pub fn solve(&mut self, journal: &mut Journal) {
        self.is_solved = true;
        journal.note_solved(&self.task);
        journal.set_bookmark(keys::OPEN_PUZZLE, None);
    }

    /// By a wrong move, a hint or a skip.
    pub fn miss(&self, journal: &mut Journal) {
        if !self.is_solved {
            journal.note_missed(&self.task);
        }
    }
}
