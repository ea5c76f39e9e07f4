//! The round on the board, whose turn it is, and how the game's user changes them.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::rules::{Mark, PerMark, Position, Round};

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentRound>().init_resource::<Turn>().init_resource::<Sides>();
}

/// The round on the board. Its list of moves is the only truth: the marks, the outcome and the
/// highlight all follow from it.
#[derive(Resource, Default, Deref)]
pub struct CurrentRound(pub(super) Round);

impl CurrentRound {
    pub fn position(&self) -> Position {
        self.game.position()
    }
}

/// The side whose mark is placed next.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Turn(pub(super) Mark);

/// What each side is to the people at this screen.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Sides {
    /// The sides for which a click places a mark.
    pub clickable: PerMark<bool>,
    /// The player's side, if just one person plays here. The other side's win is then a loss.
    pub own: Option<Mark>,
}

impl Default for Sides {
    /// Two people share the screen.
    fn default() -> Self {
        Self { clickable: PerMark { x: true, o: true }, own: None }
    }
}

impl Sides {
    /// Whether a click could place a mark in this round now.
    pub fn can_move_in(&self, round: &Round) -> bool {
        round.turn().is_some_and(|mark| self.clickable[mark])
    }
}

/// Tells the game what to show.
#[derive(SystemParam)]
pub struct ShowRound<'w> {
    round: ResMut<'w, CurrentRound>,
    turn: ResMut<'w, Turn>,
    sides: ResMut<'w, Sides>,
}

impl ShowRound<'_> {
    /// Showing what is already there changes nothing, so a system may call this in every frame.
    pub fn show(&mut self, round: &Round, sides: Sides) {
        if self.round.0 != *round {
            self.round.0.clone_from(round);
        }
        self.turn.set_if_neq(Turn(round.game.position().turn()));
        self.sides.set_if_neq(sides);
    }

    pub fn current(&self) -> &Round {
        &self.round
    }
}
