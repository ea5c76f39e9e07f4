//! What the coach draws on the board, besides the marks.

use crate::app::prelude::*;
use crate::engine::{Hint, Rated, Sign};

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Annotations {
    pub hint: Option<Move>,
    pub signs: Vec<Sign>,
    /// The move that was played next.
    pub played: Option<Move>,
    /// A better move, if `played` was a mistake.
    pub better: Option<Move>,
    /// What each move is worth.
    pub verdicts: Vec<Rated>,
    /// The verdicts are given with their distances and chances.
    pub shows_numbers: bool,
    /// Moves are only being tried, so a move that ends the round is not cheered.
    pub is_analysis: bool,
}

impl Annotations {
    pub fn of_hint(hint: &Hint) -> Self {
        Self { hint: Some(hint.mv), signs: hint.signs.clone(), ..default() }
    }

    /// The move to tint as the last one. The highlight takes its place, and so does `played`.
    pub(super) fn last_move(&self, round: &Round) -> Option<Move> {
        let is_wanted = round.end().is_none() && self.played.is_none();
        round.game.moves().last().copied().filter(|_| is_wanted)
    }

    pub(super) fn verdict(&self, mv: Move) -> Option<&Rated> {
        self.verdicts.iter().find(|rated| rated.mv == mv)
    }

    /// At a mistake, only that move and the better one are marked.
    pub(super) fn drawn_verdict(&self, mv: Move) -> Option<&Rated> {
        let is_marked = self.better.is_none() || [self.played, self.better].contains(&Some(mv));
        self.verdict(mv).filter(|_| is_marked)
    }
}
