//! The rules system: whose turn it is, and whether the round is over.

use bevy::prelude::*;

use super::Step;
use crate::{
    rules::{Game, Mark, Outcome},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Turn>()
        .init_state::<GameOutcome>()
        .add_computed_state::<GameOver>()
        .add_message::<GameChanged>()
        .add_systems(PreUpdate, check_lines.in_set(Step::Check));
}

/// The side to move.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Turn(pub Mark);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameOutcome {
    #[default]
    InProgress,
    Won(Mark),
    Draw,
}

/// Entering it spawns the reset UI and starts the highlight.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameOver;

impl ComputedStates for GameOver {
    type SourceStates = GameOutcome;

    fn compute(outcome: GameOutcome) -> Option<Self> {
        (outcome != GameOutcome::InProgress).then_some(Self)
    }
}

/// The board holds another position, so whatever was worked out for the last one is stale.
#[derive(Message)]
pub struct GameChanged;

/// The only writer of [`Turn`] and [`GameOutcome`]. It derives both from the round's moves, so
/// they are as right after an undo, a link or a restart as after a move.
fn check_lines(
    session: Res<Session>,
    mut checked: Local<Option<Game>>,
    mut turn: ResMut<Turn>,
    mut outcome: ResMut<NextState<GameOutcome>>,
    mut changed: MessageWriter<GameChanged>,
) {
    let game = session.game();
    if checked.as_ref() == Some(game) {
        return;
    }
    *checked = Some(game.clone());
    turn.0 = game.position().turn();
    outcome.set(match game.outcome() {
        None => GameOutcome::InProgress,
        Some(Outcome::Won(mark)) => GameOutcome::Won(mark),
        Some(Outcome::Draw) => GameOutcome::Draw,
    });
    changed.write(GameChanged);
}
