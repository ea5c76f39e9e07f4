//! Hands the journal's changes to the platform, and takes in those of other tabs.

use super::{Journal, Notify, RoundsChanged};
use crate::app::prelude::*;
use crate::journal::{Entry, Found, Trouble};

pub fn plugin(app: &mut App) {
    app.init_resource::<SaveTrouble>()
        .add_systems(PostUpdate, save)
        .add_observer(catch_up)
        .add_observer(note_result);
}

/// For the platform to write, and to answer with [`SaveFinished`].
#[derive(Event)]
pub struct Save(pub Vec<Entry>);

#[derive(Event)]
pub struct SaveFinished(pub Result<(), Trouble>);

/// Why the last save failed, if it did.
#[derive(Resource, Default)]
pub struct SaveTrouble(pub Option<Trouble>);

/// For a platform that is not told when another window writes: read, and answer with [`CatchUp`].
#[derive(Event)]
pub struct ReadStorage;

/// What the platform has found in the storage.
#[derive(Event)]
pub struct CatchUp(pub Found);

fn save(mut commands: Commands, mut journal: ResMut<Journal>) {
    if journal.has_unsaved() {
        commands.trigger(Save(journal.bypass_change_detection().take_unsaved()));
    }
}

/// Only the first of a run of failures is worth a notice.
fn note_result(result: On<SaveFinished>, mut commands: Commands, mut last: ResMut<SaveTrouble>) {
    let trouble = result.0.err();
    if std::mem::replace(&mut last.0, trouble) != trouble
        && let Some(trouble) = trouble
    {
        commands.trigger(Notify(trouble.into()));
    }
}

fn catch_up(mut found: On<CatchUp>, mut commands: Commands, mut journal: ResMut<Journal>) {
    if let Some(trouble) = journal.catch_up(std::mem::take(&mut found.event_mut().0)) {
        commands.trigger(Notify(trouble.into()));
    }
    commands.trigger(RoundsChanged);
}
