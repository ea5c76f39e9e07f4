//! Which sheet is open.

use bevy::{
    prelude::*,
    ui::{Checkable, Checked},
    ui_widgets::{Activate, observe},
};

use crate::{
    app::{
        keeping::OpenLink,
        screens::layout::{Layout, choose_layout},
        ui::{Dismiss, FirstFocus, SetFlag, SheetParts, spawn_sheet},
    },
    words::Phrase,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Sheet>()
        .add_observer(|it: On<Open>, mut next: ResMut<NextState<Sheet>>| next.set(it.0))
        // A sheet would hide the link's round, or why it has none.
        .add_observer(|_: On<OpenLink>, mut commands: Commands| commands.trigger(Open(Sheet::None)))
        .add_observer(dismiss)
        .add_systems(PreUpdate, refit.run_if(resource_changed::<Layout>).after(choose_layout));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Sheet {
    #[default]
    None,
    Menu,
    Games,
    Opponents,
    Invite,
    Server,
    Rules,
    Puzzles,
    Settings,
    Languages,
    History,
    ConfirmReset,
    ConfirmErase,
    ConfirmResign,
}

#[derive(Event, Clone)]
pub struct Open(pub Sheet);

/// A browser does these only from within a click, so there the page does them itself.
#[derive(Component, Clone, Copy, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NeedsClick {
    Share,
    Import,
}

impl Sheet {
    pub(super) fn spawn(self, commands: &mut Commands, title: Phrase, widest: f32) -> SheetParts {
        let parts = spawn_sheet(commands, title, widest);
        commands.entity(parts.root).insert(DespawnOnExit(self));
        parts
    }
}

fn dismiss(_: On<Dismiss>, sheet: Res<State<Sheet>>, mut next: ResMut<NextState<Sheet>>) {
    next.set(match **sheet {
        Sheet::ConfirmReset => Sheet::Settings,
        Sheet::ConfirmErase => Sheet::History,
        _ => Sheet::None,
    });
}

/// A sheet is laid out for the window as it opens, so another window opens it afresh.
fn refit(sheet: Res<State<Sheet>>, mut next: ResMut<NextState<Sheet>>) {
    if matches!(*next, NextState::Unchanged) {
        next.set(**sheet);
    }
}

/// The observer of a choice that one tap applies.
pub(super) fn closes_sheet() -> impl Bundle {
    observe(|_: On<Activate>, mut commands: Commands| commands.trigger(Open(Sheet::None)))
}

/// Marks one of a sheet's choices as the present one or not. The present one takes the focus.
pub(super) fn mark_choice(choice: &mut EntityCommands, is_present: bool) {
    choice.insert((Checkable, closes_sheet()));
    choice.set_flag::<Checked>(is_present);
    choice.set_flag::<FirstFocus>(is_present);
}
