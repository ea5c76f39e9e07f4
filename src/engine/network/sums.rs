//! The hidden layer's sums, carried from one position to the next by what differs.

use fearless_simd::Simd;

use super::{
    Network,
    inputs::{BOARD_FACTS, GAIN_ROWS, IN_PLAY_ROWS, INPUTS, Survey, Turn},
    lanes::{Lanes, Row},
};

#[derive(Clone)]
pub struct Sums {
    /// The facts whose rows make up `row`.
    facts: [u64; 10],
    row: Row,
}

impl Sums {
    pub const EMPTY: Self = Self { facts: [0; 10], row: Row::ZERO };

    #[inline(always)]
    pub fn move_to<S: Simd>(&mut self, simd: S, network: &Network, survey: &Survey) {
        let (mut lanes, mut group) = (Lanes::load(simd, &self.row), 0);
        while group < 10 {
            let facts = if group < 9 { survey.boards[group] } else { survey.deciding_boards() };
            lanes = self.mend(simd, network, lanes, group, facts);
            self.facts[group] = facts;
            group += 1;
        }
        lanes.store(&mut self.row);
    }

    /// The output, still to be squashed, for a survey that is one move on this board away.
    #[inline(always)]
    pub fn judge<S: Simd>(
        &self,
        simd: S,
        network: &Network,
        survey: &Survey,
        board: usize,
        turn: Turn,
    ) -> f32 {
        let mut lanes = Lanes::load(simd, &self.row)
            .plus(simd, &network.rows[IN_PLAY_ROWS + turn.in_play])
            .plus(simd, &network.safe[turn.safe as usize])
            .plus(simd, &network.quiet[turn.quiet as usize]);
        lanes = self.mend(simd, network, lanes, board, survey.boards[board]);
        lanes = self.mend(simd, network, lanes, 9, survey.deciding_boards());
        lanes = change(simd, lanes, &network.rows[GAIN_ROWS..], 0, turn.gains);
        network.output(turn.in_play, lanes.weigh(simd, &network.rows[INPUTS + turn.in_play]))
    }

    #[inline(always)]
    fn mend<S: Simd>(
        &self,
        simd: S,
        network: &Network,
        lanes: Lanes<S>,
        group: usize,
        facts: u64,
    ) -> Lanes<S> {
        change(simd, lanes, &network.rows[group * BOARD_FACTS..], self.facts[group], facts)
    }
}

#[inline(always)]
fn change<S: Simd>(simd: S, mut lanes: Lanes<S>, rows: &[Row], old: u64, new: u64) -> Lanes<S> {
    let (mut gained, mut lost) = (new & !old, old & !new);
    while gained != 0 {
        lanes = lanes.plus(simd, &rows[gained.trailing_zeros() as usize]);
        gained &= gained - 1;
    }
    while lost != 0 {
        lanes = lanes.minus(simd, &rows[lost.trailing_zeros() as usize]);
        lost &= lost - 1;
    }
    lanes
}
