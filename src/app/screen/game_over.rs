//! The reset UI, which exists only while the round is over.

use bevy::prelude::*;

use super::bars::{Bar, Bars};
use crate::app::{
    action::Action,
    look::buttons::{Style, button},
    rules::GameOver,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameOver), spawn_reset_ui);
}

fn spawn_reset_ui(mut commands: Commands, bars: Single<Entity, With<Bars>>) {
    commands.spawn((
        Bar::GameOver,
        ChildOf(*bars),
        DespawnOnExit(GameOver),
        children![
            button("Undo", Style::Plain, Action::Undo),
            button("Review", Style::Plain, Action::Review),
            button("Play again", Style::Main, Action::NewRound),
        ],
    ));
}
