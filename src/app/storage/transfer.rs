//! Export and Import.

use super::{Journal, Notify, RoundsChanged};
use crate::app::prelude::*;
use crate::journal::EXPORT_NAME;

pub fn plugin(app: &mut App) {
    app.add_observer(export).add_observer(import);
}

#[derive(Event, Clone)]
pub struct Export;

/// For the platform to hand to the player as a file.
#[derive(Event, Clone)]
pub struct WriteExport {
    pub name: &'static str,
    pub extension: &'static str,
    pub bytes: Vec<u8>,
}

/// The file that the player chose.
#[derive(Event)]
pub struct Import(pub Vec<u8>);

fn export(_: On<Export>, mut commands: Commands, journal: Res<Journal>) {
    commands.trigger(WriteExport {
        name: EXPORT_NAME,
        extension: "jsonl",
        bytes: journal.export(),
    });
}

fn import(file: On<Import>, mut commands: Commands, mut journal: ResMut<Journal>) {
    commands.trigger(Notify(journal.import(&file.0).map_or_else(Phrase::from, Phrase::from)));
    commands.trigger(RoundsChanged);
}
