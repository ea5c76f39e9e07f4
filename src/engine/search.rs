//! The search of one Ultimate position: where its steps go, when it stops and what it reports.

use super::network::Network;
use super::style::Candidate;
use super::symmetry::Symmetry;
use super::tree::node::WIN;
use super::tree::{Node, Tree};
use super::{Rated, proof};
use crate::rules::{Move, Position, Rules, Ultimate, Variant};

/// What a search is for, and how many steps it may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// It stops as soon as more steps could hardly change the best move.
    Choose(u32),
    /// It stops only when every move is proven.
    RateAll(u32),
}

#[derive(Clone)]
pub struct Search {
    position: Ultimate,
    /// The tree holds the position transformed by this, so that mirror images are searched alike.
    orientation: Symmetry,
    /// The symmetries of the tree's position. Of moves that they make equal, one is searched.
    symmetries: Vec<Symmetry>,
    tree: Tree<'static>,
    goal: Goal,
    steps: u32,
    /// The goal's steps, or fewer once that will do.
    budget: u32,
}

impl Search {
    /// For a game that is still running. It reuses the tree of an earlier search of that game.
    pub fn new(position: Ultimate, goal: Goal, earlier: Option<Self>) -> Self {
        let (Goal::Choose(budget) | Goal::RateAll(budget)) = goal;
        let kept = earlier.filter(|it| it.goal == goal).and_then(|it| it.follow_to(&position));
        let (orientation, mut tree) = kept.unwrap_or_else(|| {
            let orientation = Symmetry::canonical_for(&position);
            (orientation, Tree::new(Network::trained(), orientation.of_position(&position), budget))
        });
        let symmetries = Symmetry::preserving(tree.position());
        tree.retain_moves(|mv| symmetries.iter().all(|it| mv <= it.of_move(mv)));
        Self { position, orientation, symmetries, tree, goal, steps: 0, budget }
    }

    /// The tree, moved on to a later position, unless that is of another game.
    fn follow_to(mut self, position: &Ultimate) -> Option<(Symmetry, Tree<'static>)> {
        let target = self.orientation.of_position(position);
        while *self.tree.position() != target {
            let mover = Some(self.tree.position().turn());
            let was_played = |node: &Node| target.mark_at(node.mv()) == mover;
            let index = self.tree.moves().iter().position(was_played)?;
            let Node { board, square, .. } = self.tree.moves()[index];
            let mut next = *self.tree.position();
            if next.play(board, square).is_some() {
                return None;
            }
            self.tree.advance(index);
        }
        Some((self.orientation, self.tree))
    }

    /// Takes up to `count` steps, and returns whether there is more to do.
    pub fn run(&mut self, count: u32) -> bool {
        let stop = self.steps.saturating_add(count);
        while self.steps < stop && self.steps < self.budget {
            match self.next_to_search() {
                Some(index) => {
                    self.tree.step(index);
                    self.steps += 1;
                }
                None => self.budget = self.steps,
            }
        }
        if matches!(self.goal, Goal::Choose(_)) && self.is_choice_clear() {
            self.budget = self.steps;
        }
        self.steps < self.budget
    }

    #[inline(always)]
    fn next_to_search(&mut self) -> Option<usize> {
        if !self.tree.is_proven() {
            return Some(self.tree.select_move());
        }
        if let Goal::Choose(steps) = self.goal {
            // Only a win can still be bettered, by a quicker one. That is worth a short look.
            let is_won = self.tree.moves().iter().any(|node| node.floor == WIN);
            self.budget = self.budget.min(self.steps + if is_won { steps / 32 } else { 0 });
        }
        let upper_bound = |node: &Node| node.estimate() + node.uncertainty();
        let open = self.tree.moves().iter().enumerate().filter(|(_, node)| !node.is_proven());
        let best = open.max_by(|(_, a), (_, b)| upper_bound(a).total_cmp(&upper_bound(b)));
        best.map(|(index, _)| index).filter(|_| self.steps < self.budget)
    }

    /// Whether the best move leads every rival by more visits than there are steps left.
    fn is_choice_clear(&self) -> bool {
        let moves = self.tree.moves();
        let best = moves.iter().max_by(|a, b| a.worth().total_cmp(&b.worth()));
        let Some(best) = best else { return true };
        let left = (self.budget - self.steps) as f32;
        let is_rival = |node: &Node| node.mv() != best.mv() && node.visits + left > best.visits;
        // Near the end, the steps are better spent on a proof.
        let is_open = |node: &Node| node.floor < 0 && node.ceiling > 0;
        is_open(best) && !moves.iter().any(|node| node.ceiling >= 0 && is_rival(node))
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn progress(&self) -> f32 {
        if self.budget == 0 { 1.0 } else { self.steps as f32 / self.budget as f32 }
    }

    /// A legal move, and the best replies that the tree has after it.
    pub fn line(&self, first: Move) -> Vec<Move> {
        let in_tree = |symmetry: &Symmetry, mv| symmetry.of_move(self.orientation.of_move(mv));
        let searched = self.symmetries.iter().find_map(|symmetry| {
            let node = self.tree.moves().iter().find(|it| it.mv() == in_tree(symmetry, first))?;
            Some((symmetry, node))
        });
        let Some((symmetry, node)) = searched else { return vec![first] };
        let on_board = |mv| Variant::Ultimate.moves().find(|&it| in_tree(symmetry, it) == mv);
        self.tree.line(node).into_iter().filter_map(on_board).collect()
    }

    /// Every legal move, in the notation's order.
    pub fn candidates(&self) -> Vec<Candidate> {
        let steps = match self.goal {
            Goal::Choose(_) if !self.tree.is_proven() => 0,
            Goal::Choose(steps) | Goal::RateAll(steps) => steps,
        };
        // A small part of what a search of this many steps costs, and a few milliseconds at most.
        let mut budget = steps.saturating_mul(8).min(300_000);
        let root = *self.tree.position();
        let shorten = |it: &Node| Some(proof::shorten(root, it.mv(), it.value()?, &mut budget));
        let values: Vec<_> = self.tree.moves().iter().map(shorten).collect();
        let rate = |mv: Move| {
            let oriented = self.orientation.of_move(mv);
            let searched = self.symmetries.iter().map(|it| it.of_move(oriented)).min()?;
            let mut known = self.tree.moves().iter().zip(&values);
            let (node, &value) = known.find(|(node, _)| node.mv() == searched)?;
            let [least, most] = [node.floor, node.ceiling].map(|it| f32::from(it + 1) / 2.0);
            let guess = Rated { mv, value, chance: node.chance(), least, most };
            Some(Candidate { rated: value.map_or(guess, |it| Rated::proven(mv, it)), node: *node })
        };
        Position::Ultimate(self.position).legal_moves().filter_map(rate).collect()
    }
}
