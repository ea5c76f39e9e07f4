//! The tree's nodes, and one step of search: select, expand and backpropagate.

use fearless_simd::dispatch;

use super::node::{LOSS, Node, WIN};
use super::{expand, prune};
use crate::engine::network::{Accumulator, Network};
use crate::rules::{Move, Rules, Square, Ultimate};

/// 15 MB, so that a hint's tree fits beside the computer's. A full tree forgets its rarest branches.
const MAX_NODES: usize = 15_000_000 / size_of::<Node>();
/// How strongly a little-tried move is preferred to a good one.
const EXPLORATION: f32 = 0.09;
/// A line ends before a reply with fewer visits, which is little more than a guess.
const LINE_VISITS: f32 = 10.0;

#[derive(Clone)]
pub struct Tree<'a> {
    network: &'a Network,
    simd_level: fearless_simd::Level,
    /// For each side to move, as of the last position that was expanded.
    accumulators: [Accumulator; 2],
    /// Replies always lie after the move that they answer.
    nodes: Vec<Node>,
    capacity: usize,
    /// The move that led to `position`.
    root: usize,
    position: Ultimate,
}

impl<'a> Tree<'a> {
    /// A tree for searches of this many steps, from a game that is still running.
    pub fn new(network: &'a Network, position: Ultimate, steps: u32) -> Self {
        let capacity = (steps as usize).saturating_mul(64).clamp(8192, MAX_NODES);
        let mut nodes = Vec::with_capacity(capacity);
        let anywhere = Square::CENTRE;
        nodes.push(Node::new(anywhere, anywhere, [LOSS, WIN]));
        let (simd_level, accumulators) = (fearless_simd::Level::new(), [Accumulator::EMPTY; 2]);
        let mut tree =
            Self { network, simd_level, accumulators, nodes, capacity, root: 0, position };
        tree.expand(0, &position);
        tree
    }

    pub fn position(&self) -> &Ultimate {
        &self.position
    }

    /// The moves that can be played now.
    pub fn moves(&self) -> &[Node] {
        &self.nodes[self.nodes[self.root].replies()]
    }

    /// One of `moves`, and the best replies after it for as far as they were searched enough.
    pub fn line(&self, first: &Node) -> Vec<Move> {
        let best_reply = |node: &&Node| {
            let replies = self.nodes[node.replies()].iter();
            if node.is_proven() {
                return replies.max_by_key(|reply| (reply.floor, reply.value()));
            }
            let best = replies.max_by_key(|reply| (reply.ceiling > LOSS, reply.visits as u32));
            best.filter(|reply| reply.visits >= LINE_VISITS || reply.is_proven())
        };
        std::iter::successors(Some(first), best_reply).map(Node::mv).collect()
    }

    /// Leaves out some of `moves`, each of which must have an equal among those that stay.
    pub fn retain_moves(&mut self, keep: impl Fn(Move) -> bool) {
        let kept: Vec<_> = self.moves().iter().copied().filter(|node| keep(node.mv())).collect();
        let root = Node { reply_count: kept.len() as u8, ..self.nodes[self.root] };
        self.nodes[root.replies()].copy_from_slice(&kept);
        self.nodes[self.root] = root.with_replies(&kept);
    }

    /// Whether the position's result is proven.
    pub fn is_proven(&self) -> bool {
        self.nodes[self.root].is_proven()
    }

    /// Makes one of `moves`, which must not end the game, and keeps what is known beyond it.
    pub fn advance(&mut self, offset: usize) {
        self.root = self.nodes[self.root].replies().start + offset;
        let Node { board, square, reply_count, .. } = self.nodes[self.root];
        self.position.play(board, square);
        if reply_count == 0 {
            self.ensure_capacity();
            self.expand(self.root, &{ self.position });
        }
    }

    /// The index among `moves` of the one to search next, in a position that is not proven.
    #[inline(always)]
    pub fn select_move(&self) -> usize {
        let root = &self.nodes[self.root];
        self.select(root, -root.ceiling)
    }

    /// Searches one step further behind one of `moves`, which must not be proven.
    pub fn step(&mut self, offset: usize) {
        self.ensure_capacity();
        let mut position = self.position;
        let (mut path, mut depth) = ([self.root as u32; 82], 0);
        let mut index = self.nodes[self.root].replies().start + offset;
        // As in alpha-beta: only results between these two could change what is proven.
        let (mut alpha, mut beta) = (LOSS, WIN);
        loop {
            let node = &self.nodes[index];
            position.play(node.board, node.square);
            depth += 1;
            path[depth] = index as u32;
            if node.reply_count == 0 {
                break;
            }
            (alpha, beta) = (-beta.min(node.ceiling), -alpha.max(node.floor));
            index = node.replies().start + self.select(node, alpha);
        }
        self.expand(index, &position);
        self.backpropagate(&path[..=depth]);
    }

    /// Of the replies that could do better than `alpha`, the one with the highest upper bound.
    #[inline(always)]
    fn select(&self, node: &Node, alpha: i8) -> usize {
        let replies = &self.nodes[node.replies()];
        let exploration = EXPLORATION * rough_fourth_root(node.visits);
        // The index is kept in the bound's lowest bits, so one branchless maximum finds both.
        let (mut best, mut offset) = (0, 0);
        while offset < replies.len() {
            let reply = &replies[offset];
            let bound = 2.0 + reply.estimate() + exploration * reply.uncertainty();
            let ranked = (bound.to_bits() & !127 | offset as u32) * (reply.ceiling > alpha) as u32;
            best = if ranked > best { ranked } else { best };
            offset += 1;
        }
        best as usize & 127
    }

    /// Makes sure that one more position's moves fit.
    #[inline(always)]
    fn ensure_capacity(&mut self) {
        if self.nodes.len() + 81 > self.capacity {
            prune::shrink(&mut self.nodes, self.root, self.capacity / 2);
            self.root = 0;
        }
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let Self { network, accumulators, nodes, .. } = self;
        let (first, accumulator) = (nodes.len(), &mut accumulators[position.turn() as usize]);
        dispatch!(self.simd_level, simd => expand::add_moves(simd, network, accumulator, position, nodes));
        let (first_reply, reply_count) = (first as u32, (nodes.len() - first) as u8);
        nodes[index] =
            Node { first_reply, reply_count, ..nodes[index] }.with_replies(&nodes[first..]);
    }

    /// Updates every move on the path with what was found at its end.
    #[inline(always)]
    fn backpropagate(&mut self, path: &[u32]) {
        let mut depth = path.len() - 1;
        let leaf = &mut self.nodes[path[depth] as usize];
        let (mut estimate, mut changed) = (leaf.add_visit(leaf.minimax_value()), true);
        while depth > 0 {
            depth -= 1;
            let index = path[depth] as usize;
            if changed {
                let old = self.nodes[index];
                let new = old.with_replies(&self.nodes[old.replies()]);
                changed =
                    (old.minimax, old.floor, old.ceiling) != (new.minimax, new.floor, new.ceiling);
                self.nodes[index] = new;
            }
            estimate = self.nodes[index].add_visit(-estimate);
        }
    }
}

/// To within 6%, read from the float's bits.
#[inline(always)]
fn rough_fourth_root(number: f32) -> f32 {
    f32::from_bits((number.to_bits() >> 2) + 0x2fa0_0000)
}
