//! Which puzzles were solved or missed, and when. Each fact is a choice with a name of its own, so
//! that tabs and devices only ever add to each other's.

use std::{cmp::Reverse, collections::BTreeSet};

use chrono::{DateTime, Local};

use super::{Journal, Origin, Record, Source, Task, Trail};
use crate::engine::puzzle::{self, Lesson, Puzzle};

/// A mistake that was missed as a puzzle comes back until it is solved on this many other days.
const SOLVES: usize = 2;

impl Journal {
    /// The local date, counted from 1970.
    pub fn today(&self) -> u32 {
        let time =
            DateTime::from_timestamp_millis((self.clock)().cast_signed()).unwrap_or_default();
        time.with_timezone(&Local).date_naive().to_epoch_days().try_into().unwrap_or_default()
    }

    pub fn daily_task(&self) -> Option<Task> {
        let day = self.today();
        Some(Task { puzzle: puzzle::daily(day)?, source: Source::Daily(day) })
    }

    pub fn has_solved_daily(&self, day: u32) -> bool {
        self.ledger.choice(&format!("puzzle/daily/{day}")).is_some()
    }

    /// Days in a row with the daily puzzle solved. Today does not break it before it is over.
    pub fn streak(&self) -> usize {
        let today = self.today();
        let earlier = (0..today).rev().take_while(|&day| self.has_solved_daily(day)).count();
        earlier + usize::from(self.has_solved_daily(today))
    }

    /// The lesson's places in the course, and whether each is solved.
    pub fn lesson(&self, lesson: Lesson) -> Vec<(usize, bool)> {
        let places = puzzle::course().iter().enumerate().filter(|(_, it)| it.0 == lesson);
        places.map(|(place, it)| (place, !self.days("solved", &it.1.name()).is_empty())).collect()
    }

    /// Its first puzzle that is not solved, or else its first.
    pub fn task_in(&self, lesson: Lesson) -> Option<Task> {
        let places = self.lesson(lesson);
        course_task(places.iter().find(|it| !it.1).or(places.first())?.0)
    }

    /// The next one in the same lesson that is not solved, or else simply the next.
    pub fn task_after(&self, place: usize) -> Option<Task> {
        let places = self.lesson(puzzle::course().get(place)?.0);
        let unsolved = places.iter().find(|&&(other, solved)| other > place && !solved);
        course_task(unsolved.map_or(place + 1, |it| it.0))
    }

    /// Finished rounds whose mistakes may not be among the puzzles yet, oldest first. The moves in
    /// a link may be anybody's.
    pub fn rounds_to_search(&self) -> Vec<Record> {
        let is_new = |record: &&Record| {
            let is_searched = self.ledger.choice(&searched(&record.trail)).is_some();
            record.finish().is_some() && record.origin != Origin::Link && !is_searched
        };
        self.history().into_iter().filter(is_new).rev().cloned().collect()
    }

    pub fn knows_mistake(&self, puzzle: &Puzzle) -> bool {
        self.ledger.choice(&format!("puzzle/found/{}", puzzle.name())).is_some()
    }

    pub fn keep_mistakes(&mut self, round: &Trail, puzzles: &[Puzzle]) {
        for puzzle in puzzles {
            if !self.knows_mistake(puzzle) {
                self.choose(&format!("puzzle/found/{}", puzzle.name()), puzzle);
            }
        }
        self.choose(&searched(round), true);
    }

    /// A mistake that is waiting today, turned or mirrored: one that was missed, or the newest.
    pub fn due_task(&self) -> Option<Task> {
        let today = self.today();
        let due = self.ledger.choices_under("puzzle/found/").filter_map(|(name, found)| {
            let (missed, solved) = (self.days("missed", name), self.days("solved", name));
            let is_rested = missed.union(&solved).all(|&day| day < today);
            (is_rested && !is_learnt(&missed, &solved))
                .then_some(((missed.is_empty(), Reverse(found.time)), found))
        });
        let puzzle: Puzzle = self.choice(&due.min_by_key(|it| it.0)?.1.name)?;
        let looks_new = |image: &Puzzle| image.game.position() != puzzle.game.position();
        let images: Vec<_> = puzzle.images().filter(looks_new).collect();
        let image = (today as usize).checked_rem(images.len()).map(|place| images[place].clone());
        Some(Task { puzzle: image.unwrap_or(puzzle), source: Source::Own })
    }

    pub fn will_come_back(&self, task: &Task) -> bool {
        let [missed, solved] =
            ["missed", "solved"].map(|fact| self.days(fact, &task.puzzle.name()));
        task.source == Source::Own && !is_learnt(&missed, &solved)
    }

    pub(super) fn note_solved(&mut self, task: &Task) {
        match task.source {
            Source::Daily(day) => self.choose(&format!("puzzle/daily/{day}"), true),
            Source::Course(_) | Source::Own => self.note_day("solved", &task.puzzle),
            Source::Shared => {}
        }
    }

    pub(super) fn note_missed(&mut self, task: &Task) {
        if task.source == Source::Own {
            self.note_day("missed", &task.puzzle);
        }
    }

    fn note_day(&mut self, fact: &str, puzzle: &Puzzle) {
        self.choose(&format!("puzzle/{fact}/{}/{}", puzzle.name(), self.today()), true);
    }

    fn days(&self, fact: &str, name: &str) -> BTreeSet<u32> {
        let prefix = format!("puzzle/{fact}/{name}/");
        self.ledger.choices_under(&prefix).filter_map(|(day, _)| day.parse().ok()).collect()
    }
}

fn is_learnt(missed: &BTreeSet<u32>, solved: &BTreeSet<u32>) -> bool {
    solved.difference(missed).count() >= if missed.is_empty() { 1 } else { SOLVES }
}

fn course_task(place: usize) -> Option<Task> {
    Some(Task { puzzle: puzzle::course().get(place)?.1.clone(), source: Source::Course(place) })
}

fn searched(round: &Trail) -> String {
    format!("puzzle/searched/{}.{}", round.last_leg(), round.steps())
}
