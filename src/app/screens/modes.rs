//! A mode replaces a row and never adds one.

use bevy::prelude::*;

use crate::app::{coach::Reviewing, game::GameOver, keeping::Rounds, steps::Step, ui::set_shown};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_mode.in_set(Step::Present));
}

/// When a node is on the screen.
#[derive(Component)]
pub enum During {
    /// Whenever there is no review and no puzzle.
    Play,
    NoReview,
    Puzzle,
    Unsolved,
    Solved,
    /// Until the round is over.
    Round,
    Review,
    /// Outside a live room.
    Here,
    Room,
    /// In a room, once the round is over.
    RoomAtRest,
    NotRoomAtRest,
}

fn show_mode(
    (reviewing, rounds): (Res<Reviewing>, Res<Rounds>),
    game_over: Option<Res<State<GameOver>>>,
    mut nodes: Query<(&During, &mut Node)>,
) {
    let (in_room, solved) = (rounds.visit().is_some(), rounds.attempt().map(|it| it.is_solved));
    for (during, mut node) in &mut nodes {
        let shown = match during {
            During::Play => !reviewing.is_on() && solved.is_none(),
            During::NoReview => !reviewing.is_on(),
            During::Puzzle => solved.is_some(),
            During::Unsolved => solved == Some(false),
            During::Solved => solved == Some(true),
            During::Round => game_over.is_none(),
            During::Review => reviewing.is_on(),
            During::Here => !in_room,
            During::Room => in_room,
            During::RoomAtRest => in_room && game_over.is_some(),
            During::NotRoomAtRest => !in_room || game_over.is_none(),
        };
        set_shown(&mut node, shown);
    }
}
