//! Finishing an Ultimate game with random moves, which is how the search rates a position.

use crate::{position::Ultimate, rules::Outcome};

#[inline(always)]
pub fn play_out(mut position: Ultimate, dice: &mut Dice) -> Outcome {
    loop {
        let (board, square) = position.pick_move(dice.roll());
        if let Some(outcome) = position.play(board, square) {
            return outcome;
        }
    }
}

/// A linear congruential generator. `fastrand` multiplies 128-bit numbers, which wasm does slowly.
pub struct Dice(pub u64);

impl Dice {
    #[inline(always)]
    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 32) as u32
    }
}
