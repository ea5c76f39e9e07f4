//! A separate solver for Ultimate: alpha-beta over the rules alone, with nothing of the engine's.

use std::collections::HashMap;

use crate::rules::{Move, Outcome, Position, Ultimate};

/// The result of every legal move, 1, 0 or -1, unless that takes more than `nodes` positions.
pub fn results(position: Position, nodes: u64) -> Option<Vec<(Move, i8)>> {
    let Position::Ultimate(root) = position else { return None };
    let mut solver = Solver { nodes, known: HashMap::default() };
    position.legal_moves().map(|mv| Some((mv, solver.of_move(root, mv, -1, 1)?))).collect()
}

struct Solver {
    nodes: u64,
    /// The least and the most that the side to move gets.
    known: HashMap<Ultimate, (i8, i8), fnv::FnvBuildHasher>,
}

impl Solver {
    fn of_move(&mut self, mut position: Ultimate, mv: Move, alpha: i8, beta: i8) -> Option<i8> {
        self.nodes = self.nodes.checked_sub(1)?;
        match position.play(mv.on_main_grid(), mv.square) {
            Some(outcome) => Some(i8::from(outcome != Outcome::Draw)),
            None => Some(-self.of_position(position, -beta, -alpha)?),
        }
    }

    fn of_position(&mut self, position: Ultimate, alpha: i8, beta: i8) -> Option<i8> {
        let (least, most) = self.known.get(&position).copied().unwrap_or((-1, 1));
        if least >= beta || least == most {
            return Some(least);
        } else if most <= alpha {
            return Some(most);
        }
        let moves = || {
            position.next_boards().iter().flat_map(move |board| {
                position.free(board).iter().map(move |square| Move { board: Some(board), square })
            })
        };
        let ends = |mv: Move| { position }.play(mv.on_main_grid(), mv.square);
        if moves().any(|mv| matches!(ends(mv), Some(Outcome::Won(_)))) {
            return Some(1);
        }
        let mut best = -1;
        for mv in moves() {
            best = best.max(self.of_move(position, mv, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        let least = if best > alpha { best } else { least };
        self.known.insert(position, (least, if best < beta { best } else { most }));
        Some(best)
    }
}
