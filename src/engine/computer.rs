//! The computer player, for programs that can wait for its move.

use fastrand::Rng;

use super::{Level, Thinker};
use crate::rules::{Game, Move};

/// A computer player for any variant.
///
/// ```
/// use tic_tac_toe::{Computer, Game, Level, Variant};
///
/// let game = Game::parse(Variant::Classic, "1 4 2 5")?;
/// let reply = Computer::new(Level::Expert, 7).choose(&game);
/// assert_eq!(reply.map(|mv| mv.to_string()).as_deref(), Some("3"));
/// # Ok::<(), tic_tac_toe::NotationError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Computer {
    level: Level,
    rng: Rng,
}

impl Computer {
    /// The same seed gives the same moves, within one release.
    pub fn new(level: Level, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self { level, rng }
    }

    /// Its move for the side whose turn it is, or `None` after the end.
    pub fn choose(&mut self, game: &Game) -> Option<Move> {
        let thinker = Thinker::new(game.position(), self.level, self.rng.u64(..));
        thinker.finish().choice.map(|rated| rated.mv)
    }
}
