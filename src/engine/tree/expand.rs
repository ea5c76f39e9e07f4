//! Adds every move of a position to the tree, proven where that is plain and judged otherwise.

use fearless_simd::Simd;

use super::node::{LOSS, Node, WIN};
use crate::{
    engine::network::{Network, Sums, inputs::Survey, squash},
    rules::{Rules, Square, Ultimate},
};

#[inline(always)]
pub fn add_moves<S: Simd>(
    simd: S,
    network: &Network,
    sums: &mut Sums,
    position: &Ultimate,
    nodes: &mut Vec<Node>,
) {
    // Each move is judged by what the opponent can expect after it.
    let (mover, mut place) = (position.turn(), nodes.len());
    let mut survey = Survey::new(position, !mover);
    sums.move_to(simd, network, &survey);
    let mut boards = position.next_boards();
    while !boards.is_empty() {
        let board = boards.nth(0);
        boards = boards.without(board);
        let mut squares = position.free(board).index();
        while squares != 0 {
            let square = Square::ALL[squares.trailing_zeros() as usize];
            squares &= squares - 1;
            let mut grid = position.small_grid(board);
            grid.place(mover, square);
            survey.set(board, grid, !mover);
            let (mut output, mut plies) = (0.0, 0);
            let [can_lose, can_win] = survey.hopes();
            let mut bounds = [-(can_lose as i8), can_win as i8];
            if survey.has_lost() {
                (bounds, plies) = ([WIN; 2], 1);
            } else if can_lose || can_win {
                match survey.turn(Some(square)) {
                    Some(turn) => output = sums.judge(simd, network, &survey, board.index(), turn),
                    None => (bounds, plies) = ([LOSS; 2], 2),
                }
            }
            nodes.push(Node { mean: output, plies, ..Node::new(board, square, bounds) });
        }
        survey.set(board, position.small_grid(board), !mover);
    }
    // Roots and divisions are slow. In a loop of their own, the processor overlaps them.
    while place < nodes.len() {
        let node = &mut nodes[place];
        node.start_at(-squash(node.mean));
        place += 1;
    }
}
