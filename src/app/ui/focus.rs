//! Which control has the keyboard. It is never lost, and never on something out of sight.

use bevy::ecs::system::SystemParam;
use bevy::input_focus::directional_navigation::{
    AutoNavigationConfig, DirectionalNavigationPlugin,
};
use bevy::input_focus::tab_navigation::{NavAction, TabIndex, TabNavigation};
use bevy::input_focus::{FocusCause, InputFocus, InputFocusVisible};
use bevy::prelude::*;
use bevy::ui::InteractionDisabled;
use bevy::ui::auto_directional_navigation::AutoDirectionalNavigation;
use bevy::ui_widgets::ScrollArea;

use super::controls::hide_what_is_out_of_sight;
use super::scroll::range;
use super::{Control, Modal, SetFlag};
use crate::app::steps::Step;

pub fn plugin(app: &mut App) {
    let update = (restore_focus, set_tab_stops).chain().after(hide_what_is_out_of_sight);
    app.add_plugins(DirectionalNavigationPlugin)
        // An arrow keeps to its row or column.
        .insert_resource(AutoNavigationConfig { min_alignment_factor: 0.2, ..default() })
        .init_resource::<Cursor>()
        .add_systems(Update, update.in_set(Step::Paint));
}

/// A control in the screen's grid. The whole grid is one stop for Tab; arrows move within it.
#[derive(Component, Default)]
pub struct Cell;

/// One of many in a list, which other keys reach.
#[derive(Component, Default)]
pub struct SkippedByTab;

/// Takes the focus when its sheet opens, or when there is no grid to take it.
#[derive(Component, Default)]
pub struct FirstFocus;

/// The cell that has the focus whenever the grid has it.
#[derive(Resource, Default)]
pub struct Cursor(Option<Entity>);

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    cursor: ResMut<'w, Cursor>,
    controls: Query<'w, 's, (&'static Control, Has<Cell>), With<TabIndex>>,
}

impl Focus<'_, '_> {
    /// The focused control, if it is in sight.
    pub fn current(&self) -> Option<Entity> {
        self.focus.get().filter(|&it| self.controls.get(it).is_ok_and(|it| it.0.is_in_sight()))
    }

    pub fn cursor(&self) -> Option<Entity> {
        self.cursor.0
    }

    pub fn is_on_grid(&self) -> bool {
        self.focus.get().is_some_and(|it| Some(it) == self.cursor.0)
    }

    /// Says whether the control could take the focus.
    pub fn go_to(&mut self, entity: Entity) -> bool {
        let Ok((Control { since: Some(_) }, is_cell)) = self.controls.get(entity) else {
            return false;
        };
        if is_cell {
            self.cursor.0 = Some(entity);
        }
        self.focus.set(entity, FocusCause::Navigated);
        true
    }

    /// The focus comes along only if it is on the grid.
    pub fn move_cursor(&mut self, cell: Entity) {
        if self.is_on_grid() {
            self.focus.set(cell, FocusCause::Navigated);
        }
        self.cursor.0 = Some(cell);
    }

    pub(super) fn tab(&self, tabs: &TabNavigation, action: NavAction) -> Option<Entity> {
        tabs.navigate(&self.focus, action).ok()
    }
}

/// When the focused control goes, the focus enters the sheet that covers it, returns to the
/// control that opened the sheet, or falls back to the grid.
pub(super) fn restore_focus(
    modal: Option<Single<Entity, With<Modal>>>,
    first: Query<Entity, With<FirstFocus>>,
    children: Query<&Children>,
    mut opener: Local<Option<Entity>>,
    mut focus: Focus,
) {
    if focus.current().is_none() {
        let choices: Vec<_> = match &modal {
            Some(modal) => first.iter().chain(children.iter_descendants(**modal)).collect(),
            None => opener.iter().copied().chain(focus.cursor()).chain(&first).collect(),
        };
        _ = choices.into_iter().any(|choice| focus.go_to(choice));
    }
    if modal.is_none() {
        *opener = focus.current();
    }
}

fn set_tab_stops(
    mut commands: Commands,
    focus: Res<InputFocus>,
    cursor: Res<Cursor>,
    modal: Option<Single<(), With<Modal>>>,
    parents: Query<&ChildOf>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    mut controls: Query<(
        Entity,
        &Control,
        &mut TabIndex,
        (Has<Cell>, Has<InteractionDisabled>, Has<SkippedByTab>, Has<AutoDirectionalNavigation>),
    )>,
) {
    // Arrows keep within a list that scrolls, whose hidden rows lie under the buttons around it.
    let scrolls = |it: &Entity| areas.get(*it).is_ok_and(|area| range(area) > 0.0);
    let list_of = |entity| parents.iter_ancestors(entity).find(scrolls);
    let list = focus.get().and_then(list_of);
    for (entity, control, mut index, (is_cell, disabled, skipped, had_arrows)) in &mut controls {
        let is_stop = if is_cell {
            cursor.0 == Some(entity)
        } else {
            !(disabled || skipped) || focus.get() == Some(entity)
        };
        index.set_if_neq(TabIndex(if is_stop && control.is_in_sight() { 0 } else { -1 }));
        let is_near = modal.is_some() && list.is_none_or(|list| list_of(entity) == Some(list));
        let has_arrows = control.is_in_sight() && (is_cell || is_near);
        if has_arrows != had_arrows {
            commands.entity(entity).set_flag::<AutoDirectionalNavigation>(has_arrows);
        }
    }
}

/// Which control should show that it has the focus: none, while a pointer is in use.
#[derive(SystemParam)]
pub struct VisibleFocus<'w> {
    focus: Res<'w, InputFocus>,
    visible: Res<'w, InputFocusVisible>,
}

impl VisibleFocus<'_> {
    pub fn get(&self) -> Option<Entity> {
        self.focus.get().filter(|_| self.visible.0)
    }
}
