//! Resetting, erasing, exporting and importing.

use bevy::prelude::*;

use super::{Notify, Rounds};
use crate::{journal::Trail, words::Notice};

pub fn plugin(app: &mut App) {
    app.add_observer(|it: On<Erase>, mut rounds: ResMut<Rounds>| rounds.0.erase(&it.0))
        .add_observer(|_: On<EraseHistory>, mut rounds: ResMut<Rounds>| rounds.0.erase_history())
        .add_observer(reset_scores)
        .add_observer(export)
        .add_observer(import);
}

#[derive(Event, Clone)]
pub struct ResetScores;

#[derive(Event)]
pub struct Erase(pub Trail);

#[derive(Event)]
pub struct EraseHistory;

#[derive(Event, Clone)]
pub struct Export;

/// For the platform to hand to the player as a file.
#[derive(Event)]
pub struct WriteExport(pub Vec<u8>);

/// The file that the player chose.
#[derive(Event)]
pub struct Import(pub Vec<u8>);

fn reset_scores(_: On<ResetScores>, mut commands: Commands, mut rounds: ResMut<Rounds>) {
    rounds.0.reset_scores();
    commands.trigger(Notify(Notice::ScoresReset));
}

fn export(_: On<Export>, mut commands: Commands, rounds: Res<Rounds>) {
    commands.trigger(WriteExport(rounds.export()));
}

fn import(file: On<Import>, mut commands: Commands, mut rounds: ResMut<Rounds>) {
    commands.trigger(Notify(Notice::Imported(rounds.0.import(&file.0))));
}
