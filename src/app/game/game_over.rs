//! The `GameOver` state, and the reset UI that exists only while it lasts.

use bevy::prelude::*;

use super::GameOutcome;
use crate::{
    app::{
        keeping::NewRound,
        ui::{Style, bar_button, icons, row, triggers},
    },
    words::phrase,
};

pub fn plugin(app: &mut App) {
    app.add_computed_state::<GameOver>().add_systems(OnEnter(GameOver), spawn_reset_ui);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameOver;

impl ComputedStates for GameOver {
    type SourceStates = GameOutcome;
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(outcome: GameOutcome) -> Option<Self> {
        (outcome != GameOutcome::InProgress).then_some(Self)
    }
}

/// The node that the reset UI goes in. The screen decides where it is.
#[derive(Component)]
pub struct ResetUiSlot;

#[derive(Component)]
pub struct PlayAgain;

/// Asks the coach to go through the finished round.
#[derive(Event, Clone)]
pub struct ReviewRound;

fn spawn_reset_ui(mut commands: Commands, slot: Single<Entity, With<ResetUiSlot>>) {
    commands.spawn((
        Node { flex_grow: 1.0, ..row(8.0) },
        ChildOf(*slot),
        DespawnOnExit(GameOver),
        children![
            (bar_button(phrase!("review"), icons::LENS, Style::Plain), triggers(ReviewRound)),
            (
                PlayAgain,
                bar_button(phrase!("play-again"), icons::AGAIN, Style::Main),
                triggers(NewRound)
            ),
        ],
    ));
}
