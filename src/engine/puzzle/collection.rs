//! The course and the daily puzzles, from the file that the `puzzles` example writes.

use std::sync::OnceLock;

use super::Puzzle;
use crate::engine::assets::Asset;
use crate::engine::{Value, solver, tactics};
use crate::rules::{Move, Position, Variant};

/// One idea of the course.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lesson {
    TakeTheWin,
    Block,
    Fork,
    StopAFork,
    VanishingMark,
    SendWell,
    GiveUpABoard,
    WinByForce,
}

impl Lesson {
    pub const ALL: [Self; 8] = {
        use Lesson::*;
        [TakeTheWin, Block, Fork, StopAFork, VanishingMark, SendWell, GiveUpABoard, WinByForce]
    };

    pub fn word(self) -> &'static str {
        match self {
            Self::TakeTheWin => "take-the-win",
            Self::Block => "block",
            Self::Fork => "fork",
            Self::StopAFork => "stop-a-fork",
            Self::VanishingMark => "vanishing-mark",
            Self::SendWell => "send-well",
            Self::GiveUpABoard => "give-up-a-board",
            Self::WinByForce => "win-by-force",
        }
    }

    /// Whether a first move that reaches a puzzle's goal does so by this lesson's idea.
    pub fn is_applied_by(self, position: Position, mv: Move) -> bool {
        let next = position.after(mv);
        match self {
            Self::TakeTheWin => tactics::wins(position, mv),
            Self::Block => tactics::blocks(position, mv),
            Self::Fork => tactics::forks(position, mv),
            Self::VanishingMark => solver::values(position).contains(&(mv, Value::Win(3))),
            Self::GiveUpABoard => {
                next.legal_moves().any(|reply| next.board_won_by(reply).is_some())
            }
            // Here to reach the goal is the idea.
            Self::StopAFork | Self::SendWell | Self::WinByForce => true,
        }
    }
}

/// In the order in which they are taught. It is empty while a page has yet to download it.
pub fn course() -> &'static [(Lesson, Puzzle)] {
    static COURSE: OnceLock<Vec<(Lesson, Puzzle)>> = OnceLock::new();
    if Asset::Puzzles.bytes().is_none() {
        return &[];
    }
    COURSE.get_or_init(|| {
        let of = |lesson: Lesson| listed(lesson.word()).map(move |puzzle| (lesson, puzzle));
        Lesson::ALL.into_iter().flat_map(of).collect()
    })
}

/// For a day, counted from 1970. When a game's list has run out, it comes again turned or mirrored.
pub fn daily(variant: Variant, day: u32) -> Option<Puzzle> {
    let all: Vec<_> = lines_of(&format!("daily-{}", variant.word())).collect();
    let (round, index) = ((day as usize).checked_div(all.len())?, day as usize % all.len());
    all[index].parse::<Puzzle>().ok()?.images().nth(round % 8)
}

fn listed(word: &str) -> impl Iterator<Item = Puzzle> {
    lines_of(word).filter_map(|line| line.parse().ok())
}

/// A line of the file is a lesson's word or `daily-GAME`, a grade, and a puzzle. This gives the last.
fn lines_of(word: &str) -> impl Iterator<Item = &'static str> {
    let file = str::from_utf8(Asset::Puzzles.bytes().unwrap_or_default()).unwrap_or_default();
    let lines = file.lines().filter_map(move |line| line.strip_prefix(word)?.strip_prefix(' '));
    lines.filter_map(|line| Some(line.split_once(' ')?.1))
}
