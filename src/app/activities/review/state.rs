//! The round under review, its variations, and the position that is on the board.

use super::demonstration::Demonstration;
use super::evaluation::{Depth, Evaluation, Evaluations};
use super::tree::MoveTree;
use crate::app::activities::thinking::Slice;
use crate::app::prelude::*;
use crate::engine::{Comment, Mistake, Review, Reviewer};
use crate::journal::Players;

#[derive(Resource)]
pub struct Reviewing {
    pub round: Round,
    pub players: Players,
    pub tree: MoveTree,
    /// The node on the board.
    pub at: usize,
    /// The end of the line that Next move follows. Stepping back leaves it where it is.
    pub line_end: usize,
    /// It works through the round, and then gives way to `review`.
    pub reviewer: Option<Reviewer>,
    pub review: Option<Review>,
    /// On the round's next move, or at its end on the whole round.
    pub comment: Option<Comment>,
    /// A closer look has changed whether the move on the screen counts as a mistake.
    pub is_revised: bool,
    /// A finished round opens with this, and the player's first step ends it.
    pub summary: Option<Summary>,
    pub demonstration: Option<Demonstration>,
    pub shows_numbers: bool,
    pub evaluations: Evaluations,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Summary {
    /// The board stays at the end until the turning point is sure, so that it moves only once.
    Coming,
    Shown,
}

/// What the status and the board are about.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    /// The round's next move, as the coach sees it.
    NextMove,
    /// The position, as the engine sees it.
    Position,
    /// How the round ended.
    Result,
    /// Nothing is left to say at the end of a variation.
    Nothing,
}

/// Goes to another position.
#[derive(Event, Clone, Copy, PartialEq)]
pub enum ReviewStep {
    Previous,
    Next,
    NextMistake,
    /// To where the line on the board left the round.
    BackToRound,
    /// Adds the engine's best line as a variation, and makes its first move.
    BestLine,
    /// To a node, and onto its own line.
    To(usize),
}

impl Reviewing {
    /// At the last position.
    pub fn new(round: Round, players: Players) -> Self {
        let tree = MoveTree::new(&round.game);
        Self {
            at: tree.round_end(),
            line_end: tree.round_end(),
            reviewer: Some(Reviewer::new(round.game.clone())),
            review: None,
            comment: None,
            is_revised: false,
            summary: None,
            demonstration: None,
            shows_numbers: false,
            evaluations: default(),
            tree,
            round,
            players,
        }
    }

    /// Without a demonstration's moves.
    pub fn game(&self) -> Game {
        self.tree.game_at(self.at)
    }

    /// The node that Next move goes to.
    pub fn next(&self) -> Option<usize> {
        self.tree.next_towards(self.at, self.line_end)
    }

    /// The move of the round that comes next, unless the line leaves the round here.
    pub fn played_next(&self) -> Option<Move> {
        let is_on_round = self.next().is_some_and(|next| self.tree.is_on_round(next));
        self.round.game.moves().get(self.at).copied().filter(|_| is_on_round)
    }

    pub fn is_in_variation(&self) -> bool {
        !self.tree.is_on_round(self.line_end)
    }

    pub fn subject(&self) -> Subject {
        let wants_numbers = self.shows_numbers && self.summary.is_none();
        let is_over = self.game().outcome().is_some();
        let is_result = self.at == self.tree.round_end() && self.round.end().is_some();
        if self.played_next().is_some() && !wants_numbers {
            Subject::NextMove
        } else if is_result && (is_over || !wants_numbers) {
            Subject::Result
        } else if is_over {
            Subject::Nothing
        } else {
            Subject::Position
        }
    }

    pub fn evaluation(&self) -> Option<&Evaluation> {
        self.evaluations.of(self.at).filter(|_| self.subject() == Subject::Position)
    }

    /// What was wrong with the move that is being discussed, if anything.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.comment.as_ref()?.mistake().filter(|_| self.subject() == Subject::NextMove)
    }

    /// The player's, or between two people either's. After the last comes the first.
    pub fn next_mistake(&self) -> Option<usize> {
        let review = self.review.as_ref()?;
        let is_mine = |step| self.players.you().is_none_or(|you| review.game.mover(step) == you);
        let mut mine =
            (0..self.tree.round_end()).filter(|&step| is_mine(step) && review.is_mistake(step));
        if self.summary.is_some() {
            return mine.next();
        }
        mine.clone().find(|&step| step > self.at).or(mine.find(|&step| step < self.at))
    }

    pub fn go(&mut self, to: ReviewStep) {
        let was_demonstrating = self.demonstration.take().is_some();
        let node = match to {
            // From a demonstration, a step back only returns to the move that it is about.
            ReviewStep::Previous if was_demonstrating => None,
            ReviewStep::Previous => self.tree.parent(self.at),
            // The summary shows the turning point, and the first step on explains it.
            ReviewStep::Next if self.summary.is_some() => None,
            ReviewStep::Next => self.next(),
            ReviewStep::NextMistake => self.next_mistake().map(|step| self.follow(step)),
            ReviewStep::BackToRound => Some(self.follow(self.tree.branch_point(self.line_end))),
            ReviewStep::BestLine => {
                let line = self.evaluation().map_or(Vec::new(), |it| it.line.clone());
                self.add_line(&line)
            }
            ReviewStep::To(node) => self.tree.contains(node).then(|| self.follow(node)),
        };
        self.summary = None;
        self.show(node.unwrap_or(self.at));
    }

    /// The player has tried a move. In a demonstration, the moves before it are kept too.
    pub fn play(&mut self, mv: Move) {
        if let Some(shown) = self.demonstration.take() {
            let made = &shown.game.moves()[self.at..];
            self.at = self.tree.add_line(self.at, made);
        }
        self.summary = None;
        let node = self.add_line(&[mv]);
        self.show(node.unwrap_or(self.at));
    }

    /// Makes these moves the line, from the position on the board. Gives the node after the first.
    fn add_line(&mut self, moves: &[Move]) -> Option<usize> {
        let last = self.tree.add_line(self.at, moves);
        // A line that already leads through them is kept whole.
        if self.tree.next_towards(last, self.line_end).is_none() {
            self.follow(last);
        }
        self.next().filter(|_| !moves.is_empty())
    }

    /// Makes this node's own line the one that is followed, and gives the node back.
    fn follow(&mut self, node: usize) -> usize {
        self.line_end = self.tree.end_of_line(node);
        node
    }

    pub fn show(&mut self, node: usize) {
        (self.at, self.is_revised) = (node, false);
        let review = self.review.as_ref().filter(|_| self.tree.is_on_round(node));
        self.comment = review.map(|review| review.comment(node));
    }

    /// What is on the screen comes first, and then the rest of the round. Says whether there was
    /// anything to do.
    pub fn think(&mut self, slice: Slice) -> bool {
        if self.subject() == Subject::Position {
            let depth = if self.shows_numbers { Depth::Deep } else { Depth::Hint };
            if self.evaluations.think(self.at, self.game().position(), depth, slice) {
                return true;
            }
        }
        self.evaluations.stop();
        if let Some(done) = self.reviewer.take_if(|reviewer| slice.work(|| reviewer.step())) {
            self.review = Some(done.finish());
            self.show(self.at);
            return true;
        }
        match self.summary {
            _ if self.reviewer.is_some() => true,
            Some(Summary::Coming) => self.find_turning_point(slice),
            None if self.subject() == Subject::NextMove => self.look_closer(slice),
            _ => false,
        }
    }

    /// A closer look can clear the move that seemed to be the turning point.
    fn find_turning_point(&mut self, slice: Slice) -> bool {
        let Some(review) = &mut self.review else { return false };
        match review.turning_point() {
            Some(step) if review.unsure_near(step).is_some() => {
                slice.work(|| review.look_closer(step));
            }
            found => {
                self.summary = found.map(|_| Summary::Shown);
                self.show(found.unwrap_or(self.at));
            }
        }
        true
    }

    fn look_closer(&mut self, slice: Slice) -> bool {
        let step = self.at;
        let Some(review) = self.review.as_mut().filter(|it| it.unsure_near(step).is_some()) else {
            return false;
        };
        let was_mistake = review.is_mistake(step);
        slice.work(|| review.look_closer(step));
        self.is_revised |= review.is_mistake(step) != was_mistake;
        self.comment = Some(review.comment(step));
        true
    }
}
