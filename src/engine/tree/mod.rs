//! Ultimate's best-first search tree. A step picks a line, and has the network judge the moves at
//! its end.
//!
//! The inner loops here and in the network use `while` and forced inlining: the web build is
//! optimised for size, and would otherwise make a call for every step of an iterator.

mod expand;
pub mod node;
mod prune;

use fearless_simd::dispatch;
pub use node::Node;
use node::{LOSS, WIN};

use super::network::{Network, Sums};
use crate::rules::{Move, Rules, Square, Ultimate};

/// 15 MB, so that a hint's tree fits beside the computer's. A full tree forgets its rarest lines.
const MAX_NODES: usize = 15_000_000 / size_of::<Node>();
/// How strongly a little-tried move is preferred to a good one.
const CURIOSITY: f32 = 0.09;

#[derive(Clone)]
pub struct Tree<'a> {
    network: &'a Network,
    vectors: fearless_simd::Level,
    /// For each side to move, as of the last position that was expanded.
    sums: [Sums; 2],
    /// Replies always lie after the move that they answer.
    nodes: Vec<Node>,
    room: usize,
    /// The move that led to `position`.
    root: usize,
    position: Ultimate,
}

impl<'a> Tree<'a> {
    /// A tree for searches of this many steps, from a game that is still running.
    pub fn new(network: &'a Network, position: Ultimate, steps: u32) -> Self {
        let room = (steps as usize).saturating_mul(64).clamp(8192, MAX_NODES);
        let mut nodes = Vec::with_capacity(room);
        let anywhere = Square::CENTRE;
        nodes.push(Node::new(anywhere, anywhere, [LOSS, WIN]));
        let (vectors, sums) = (fearless_simd::Level::new(), [Sums::EMPTY; 2]);
        let mut tree = Self { network, vectors, sums, nodes, room, root: 0, position };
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

    /// Leaves out some of `moves`, each of which must have an equal among those that stay.
    pub fn retain_moves(&mut self, keep: impl Fn(Move) -> bool) {
        let kept: Vec<_> = self.moves().iter().copied().filter(|node| keep(node.mv())).collect();
        let root = Node { reply_count: kept.len() as u8, ..self.nodes[self.root] };
        self.nodes[root.replies()].copy_from_slice(&kept);
        self.nodes[self.root] = root.given(&kept);
    }

    /// Whether the position's result is proven.
    pub fn is_settled(&self) -> bool {
        self.nodes[self.root].is_proven()
    }

    /// Makes one of `moves`, which must not end the game, and keeps what is known beyond it.
    pub fn advance(&mut self, place: usize) {
        self.root = self.nodes[self.root].replies().start + place;
        let Node { board, square, reply_count, .. } = self.nodes[self.root];
        self.position.play(board, square);
        if reply_count == 0 {
            self.make_room();
            self.expand(self.root, &{ self.position });
        }
    }

    /// The place among `moves` of the one to search next, in a position that is not settled.
    #[inline(always)]
    pub fn most_urgent(&self) -> usize {
        let root = &self.nodes[self.root];
        self.select(root, -root.ceiling)
    }

    /// Searches one step further behind one of `moves`, which must not be proven.
    pub fn step(&mut self, place: usize) {
        self.make_room();
        let mut position = self.position;
        let (mut path, mut depth) = ([self.root as u32; 82], 0);
        let mut index = self.nodes[self.root].replies().start + place;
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
        self.back_up(&path[..=depth]);
    }

    /// Of the replies that could do better than `alpha`, the one with the highest upper bound.
    #[inline(always)]
    fn select(&self, node: &Node, alpha: i8) -> usize {
        let replies = &self.nodes[node.replies()];
        let urge = CURIOSITY * rough_fourth_root(node.visits);
        // The place rides in the bound's lowest bits, so one branchless maximum finds both.
        let (mut best, mut place) = (0, 0);
        while place < replies.len() {
            let reply = &replies[place];
            let bound = 2.0 + reply.estimate() + urge * reply.doubt();
            let ranked = (bound.to_bits() & !127 | place as u32) * (reply.ceiling > alpha) as u32;
            best = if ranked > best { ranked } else { best };
            place += 1;
        }
        best as usize & 127
    }

    fn expand(&mut self, index: usize, position: &Ultimate) {
        let Self { network, sums, nodes, .. } = self;
        let (first, sums) = (nodes.len(), &mut sums[position.turn() as usize]);
        dispatch!(self.vectors, simd => expand::add_moves(simd, network, sums, position, nodes));
        let (first_reply, reply_count) = (first as u32, (nodes.len() - first) as u8);
        nodes[index] = Node { first_reply, reply_count, ..nodes[index] }.given(&nodes[first..]);
    }

    /// Tells the moves on the path what was found at its end.
    #[inline(always)]
    fn back_up(&mut self, path: &[u32]) {
        let mut depth = path.len() - 1;
        let leaf = &mut self.nodes[path[depth] as usize];
        let (mut estimate, mut is_news) = (leaf.count(leaf.best_line()), true);
        while depth > 0 {
            depth -= 1;
            let index = path[depth] as usize;
            if is_news {
                let old = self.nodes[index];
                let new = old.given(&self.nodes[old.replies()]);
                is_news =
                    (old.minimax, old.floor, old.ceiling) != (new.minimax, new.floor, new.ceiling);
                self.nodes[index] = new;
            }
            estimate = self.nodes[index].count(-estimate);
        }
    }
}

/// To within 6%, read from the float's bits.
#[inline(always)]
fn rough_fourth_root(number: f32) -> f32 {
    f32::from_bits((number.to_bits() >> 2) + 0x2fa0_0000)
}
