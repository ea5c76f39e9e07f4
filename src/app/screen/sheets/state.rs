//! Which sheet is open.

use bevy::ui::{Checkable, Checked};

use crate::app::prelude::*;
use crate::app::screen::layout::{Layout, choose_layout};
use crate::app::screen::{Hosting, OpenLink};

pub fn plugin(app: &mut App) {
    // A page may hear of its server late, and can then offer Invite.
    let is_outdated = resource_changed::<Layout>.or_eager(resource_changed::<Hosting>);
    app.insert_state(Sheet::NONE)
        .add_observer(open_sheet)
        .add_observer(close_for_link)
        .add_observer(dismiss)
        .add_systems(PreUpdate, respawn.run_if(is_outdated).after(choose_layout));
}

/// An activity names its own sheets with [`Sheet::new`], and spawns each on entering its state.
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sheet {
    name: &'static str,
    /// The sheet that comes back when this one is dismissed.
    parent: Option<&'static Self>,
    depends_on_layout: bool,
}

impl Sheet {
    pub const NONE: Self = Self::new("none");
    pub const MENU: Self = Self::new("menu");
    pub const GAMES: Self = Self::new("games").depending_on_layout();
    pub const OPPONENTS: Self = Self::new("opponents").depending_on_layout();
    pub const RULES: Self = Self::new("rules").depending_on_layout();
    pub const LANGUAGES: Self = Self::new("languages").depending_on_layout();
    pub const QR_CODE: Self = Self::new("qr code").depending_on_layout();
    pub const SETTINGS: Self = Self::new("settings");
    pub const HISTORY: Self = Self::new("history");

    pub const fn new(name: &'static str) -> Self {
        Self { name, parent: None, depends_on_layout: false }
    }

    /// It is spawned afresh when the window changes, so it must hold nothing that the player typed.
    pub const fn depending_on_layout(self) -> Self {
        Self { depends_on_layout: true, ..self }
    }

    pub const fn returning_to(self, parent: &'static Self) -> Self {
        Self { parent: Some(parent), ..self }
    }

    pub fn spawn(self, commands: &mut Commands, title: Phrase, widest: f32) -> SheetParts {
        let parts = spawn_sheet(commands, title, widest);
        commands.entity(parts.root).insert(DespawnOnExit(self));
        parts
    }
}

#[derive(Event, Clone)]
pub struct OpenSheet(pub Sheet);

fn open_sheet(open: On<OpenSheet>, mut next: ResMut<NextState<Sheet>>) {
    next.set(open.0);
}

/// A sheet would hide the link's round, or why it has none.
fn close_for_link(_: On<OpenLink>, mut next: ResMut<NextState<Sheet>>) {
    next.set(Sheet::NONE);
}

fn dismiss(_: On<Dismiss>, sheet: Res<State<Sheet>>, mut next: ResMut<NextState<Sheet>>) {
    next.set(*sheet.parent.unwrap_or(&Sheet::NONE));
}

fn respawn(sheet: Res<State<Sheet>>, mut next: ResMut<NextState<Sheet>>) {
    if sheet.depends_on_layout && matches!(*next, NextState::Unchanged) {
        next.set(**sheet);
    }
}

/// The observer of a choice that one tap applies.
pub fn closes_sheet() -> impl Bundle {
    triggers(OpenSheet(Sheet::NONE))
}

/// Marks one of a sheet's choices as the present one or not. The present one takes the focus.
pub(super) fn mark_choice(choice: &mut EntityCommands, is_present: bool) {
    choice.insert((Checkable, closes_sheet()));
    choice.set_flag::<Checked>(is_present);
    choice.set_flag::<FirstFocus>(is_present);
}
