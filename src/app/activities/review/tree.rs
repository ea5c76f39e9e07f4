//! A round's moves, and the variations that branch from them.

use std::iter::successors;

use crate::app::prelude::*;

/// A node is a position, named by its index. The round's come first: node 0 is the empty board, and
/// node `n` is the position after `n` moves.
pub struct MoveTree {
    empty_board: Game,
    round_length: usize,
    nodes: Vec<TreeNode>,
}

#[derive(Default)]
struct TreeNode {
    /// The node before it, and the move that leads here.
    from: Option<(usize, Move)>,
    /// In the order in which they were tried.
    children: Vec<usize>,
}

/// Moves that follow each other in the list, each as the node that it leads to.
pub struct Run {
    /// 0 for the round, 1 for a variation of it, and so on.
    pub depth: usize,
    pub nodes: Vec<usize>,
}

impl MoveTree {
    pub fn new(round: &Game) -> Self {
        let empty_board = Game::new(round.variant(), round.opener());
        let mut tree =
            Self { empty_board, round_length: round.moves().len(), nodes: vec![default()] };
        tree.add_line(0, round.moves());
        tree
    }

    pub fn contains(&self, node: usize) -> bool {
        node < self.nodes.len()
    }

    pub fn round_end(&self) -> usize {
        self.round_length
    }

    pub fn is_on_round(&self, node: usize) -> bool {
        node <= self.round_length
    }

    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.nodes[node].from?.0)
    }

    /// The node itself, and each before it.
    fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        successors(Some(node), |&node| self.parent(node))
    }

    pub fn game_at(&self, node: usize) -> Game {
        let moves: Vec<_> = self.ancestors(node).filter_map(|it| self.nodes[it].from).collect();
        let mut game = self.empty_board.clone();
        moves.into_iter().rev().for_each(|(_, mv)| _ = game.play(mv));
        game
    }

    /// Where this node's line leaves the round.
    pub fn branch_point(&self, node: usize) -> usize {
        self.ancestors(node).find(|&it| self.is_on_round(it)).unwrap_or(0)
    }

    /// The node after `from` on the way to `to`, if that way leads through it.
    pub fn next_towards(&self, from: usize, to: usize) -> Option<usize> {
        self.ancestors(to).find(|&it| self.parent(it) == Some(from))
    }

    /// The first move that was tried here. Nothing continues the round itself past its end.
    fn continuation(&self, node: usize) -> Option<usize> {
        self.nodes[node].children.first().copied().filter(|_| node != self.round_length)
    }

    pub fn end_of_line(&self, node: usize) -> usize {
        successors(Some(node), |&node| self.continuation(node)).last().unwrap_or(node)
    }

    /// Adds those of these legal moves that are new, and gives the node after the last.
    pub fn add_line(&mut self, from: usize, moves: &[Move]) -> usize {
        moves.iter().fold(from, |parent, &mv| {
            let from = Some((parent, mv));
            let mut children = self.nodes[parent].children.iter().copied();
            if let Some(known) = children.find(|&child| self.nodes[child].from == from) {
                return known;
            }
            let child = self.nodes.len();
            self.nodes.push(TreeNode { from, children: Vec::new() });
            self.nodes[parent].children.push(child);
            child
        })
    }

    /// Each move that is not the round's, with the node that it was tried at, oldest first.
    pub fn tried_moves(&self) -> impl Iterator<Item = (usize, Move)> {
        self.nodes.iter().skip(self.round_length + 1).filter_map(|node| node.from)
    }

    /// As chess books print it: a move, then the variations in its place, then the moves after it.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        if let Some(first) = self.continuation(0) {
            self.list_line(first, 0, &mut runs);
        }
        for &first in &self.nodes[self.round_length].children {
            self.list_line(first, 1, &mut runs);
        }
        runs.retain(|run| !run.nodes.is_empty());
        runs
    }

    fn list_line(&self, first: usize, depth: usize, runs: &mut Vec<Run>) {
        let mut nodes = Vec::new();
        for node in successors(Some(first), |&node| self.continuation(node)) {
            nodes.push(node);
            let parent = self.parent(node).filter(|&it| self.continuation(it) == Some(node));
            for &other in parent.iter().flat_map(|&it| &self.nodes[it].children[1..]) {
                runs.push(Run { depth, nodes: std::mem::take(&mut nodes) });
                self.list_line(other, depth + 1, runs);
            }
        }
        runs.push(Run { depth, nodes });
    }
}
