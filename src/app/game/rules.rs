//! The rules system: who has a line, whether the round is over, and whose turn it is.

use bevy::prelude::*;

use crate::{
    app::{keeping::Rounds, steps::Step},
    rules::{Line, Mark},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Turn>()
        .init_resource::<WinningLines>()
        .init_resource::<Ending>()
        .init_state::<GameOutcome>()
        .add_systems(PreUpdate, check_lines.run_if(resource_changed::<Rounds>).in_set(Step::Check));
}

/// The side whose mark is placed next, and so is ghosted and lit.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Turn(pub Mark);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GameOutcome {
    #[default]
    InProgress,
    Won(Mark),
    Draw,
}

/// One move can complete two.
#[derive(Resource, Default, PartialEq)]
pub struct WinningLines(pub Vec<Line>);

/// What the outcome is to the people at this screen. Between two of them, somebody always wins.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Ending {
    #[default]
    None,
    Win,
    Loss,
    Tie,
}

/// The only writer of all four. It derives them from the round's moves, so they are as right
/// after an undo, a link or a restart as after a move.
fn check_lines(
    rounds: Res<Rounds>,
    mut lines: ResMut<WinningLines>,
    mut turn: ResMut<Turn>,
    mut ending: ResMut<Ending>,
    mut next: ResMut<NextState<GameOutcome>>,
) {
    let round = rounds.round();
    let position = round.game.position();
    let grid = position.main_grid();
    lines.set_if_neq(WinningLines(grid.lines().collect()));
    let by_line = lines.0.first().and_then(|&[square, ..]| grid.at(square));
    let outcome = match by_line.or(round.resigned.map(|loser| !loser)) {
        Some(winner) => GameOutcome::Won(winner),
        None if position.is_exhausted() => GameOutcome::Draw,
        None => GameOutcome::InProgress,
    };
    turn.set_if_neq(Turn(position.turn()));
    ending.set_if_neq(match outcome {
        GameOutcome::InProgress => Ending::None,
        GameOutcome::Won(mark) if round.players.you() == Some(!mark) => Ending::Loss,
        GameOutcome::Won(_) => Ending::Win,
        GameOutcome::Draw => Ending::Tie,
    });
    NextState::set_if_neq(&mut next, outcome);
}
