//! What the engine makes of each position that the player has stopped at.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::app::activities::thinking::Slice;
use crate::app::prelude::*;
use crate::engine::{Analysis, Hint, Thinker};
use crate::rules::Position;

/// A deep search rests after this many steps, or on a slow device after this long.
const DEEP_STEPS: u32 = 2_000_000;
const DEEP_TIME: Duration = Duration::from_secs(8);
/// The share of its steps after which it first reports. It reports again at each doubling.
const FIRST_REPORT: f32 = 1.0 / 256.0;
/// The same, where it must first do better than a hint's search has done.
const FIRST_REPORT_AFTER_HINT: f32 = 1.0 / 8.0;
/// So many moves of the best line are shown.
const LINE: usize = 9;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Depth {
    /// A deep search is still under way, or was left.
    Partial,
    Hint,
    Deep,
}

pub struct Evaluation {
    pub analysis: Analysis,
    pub best: Option<Hint>,
    pub line: Vec<Move>,
    depth: Depth,
}

/// By the nodes of the review's tree.
#[derive(Default)]
pub struct Evaluations {
    known: BTreeMap<usize, Evaluation>,
    search: Option<Search>,
}

struct Search {
    node: usize,
    depth: Depth,
    thinker: Thinker,
    next_report: f32,
    time_taken: Duration,
}

impl Evaluations {
    pub fn of(&self, node: usize) -> Option<&Evaluation> {
        self.known.get(&node)
    }

    /// From 0 to 1, while this node is being searched.
    pub fn progress(&self, node: usize) -> Option<f32> {
        let search = self.search.as_ref().filter(|search| search.node == node)?;
        Some(search.thinker.progress().max(search.time_taken.div_duration_f32(DEEP_TIME)).min(1.0))
    }

    pub fn stop(&mut self) {
        self.search = None;
    }

    /// Works until the node is known this deeply, and says whether there was anything to do.
    pub fn think(&mut self, node: usize, position: Position, depth: Depth, slice: Slice) -> bool {
        let known = self.of(node).map(|it| it.depth);
        self.search.take_if(|search| (search.node, search.depth) != (node, depth));
        if known >= Some(depth) {
            return false;
        }
        let search = self.search.get_or_insert_with(|| {
            let (thinker, next_report) = match depth {
                Depth::Deep => (
                    Thinker::rating_all(position, DEEP_STEPS, 0),
                    if known == Some(Depth::Hint) { FIRST_REPORT_AFTER_HINT } else { FIRST_REPORT },
                ),
                _ => (Thinker::coach(position), f32::INFINITY),
            };
            Search { node, depth, thinker, next_report, time_taken: Duration::ZERO }
        });
        let has_ended = slice.work(|| search.thinker.step());
        if depth == Depth::Deep {
            search.time_taken += slice.frame;
        }
        if has_ended || search.time_taken >= DEEP_TIME {
            self.known.insert(node, search.report(position, depth));
            self.search = None;
        } else if search.thinker.progress() >= search.next_report {
            search.next_report = 2.0 * search.thinker.progress();
            self.known.insert(node, search.report(position, known.unwrap_or(Depth::Partial)));
        }
        true
    }
}

impl Search {
    fn report(&mut self, position: Position, depth: Depth) -> Evaluation {
        let analysis = self.thinker.answer_so_far();
        let mut line = analysis.choice.map_or(Vec::new(), |best| self.thinker.line(best));
        line.truncate(LINE);
        Evaluation { best: Hint::new(position, &analysis), line, analysis, depth }
    }
}
