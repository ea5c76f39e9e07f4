//! Which control has the keyboard. The whole board is one stop for Tab, and arrows move within it.

use bevy::{
    a11y::AccessibilityNode,
    ecs::system::SystemParam,
    input_focus::{
        FocusCause, InputFocus, InputFocusVisible,
        tab_navigation::{NavAction, TabIndex, TabNavigation},
    },
    picking::hover::Hovered,
    prelude::*,
};

use crate::{
    app::{
        Step,
        action::Action,
        look::{hide_what_is_out_of_reach, paint},
        rules::GameChanged,
        screen::Panel,
    },
    rules::{Move, Square},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Cursor(Square::CENTRE.into())).add_systems(
        Update,
        (lead_cursor, set_tab_stops, rescue_focus)
            .chain()
            .after(hide_what_is_out_of_reach)
            .before(paint)
            .in_set(Step::Paint),
    );
}

/// Anything that can be pressed: a button or a square.
#[derive(Component)]
#[require(Pickable, Hovered, TabIndex)]
pub struct Control {
    pub action: Action,
    pub enabled: bool,
}

impl Control {
    pub fn new(action: Action) -> Self {
        Self { action, enabled: true }
    }
}

/// The square that has the focus whenever the board has it.
#[derive(Resource)]
pub struct Cursor(Move);

#[derive(SystemParam)]
pub struct Focus<'w, 's> {
    focus: ResMut<'w, InputFocus>,
    visible: ResMut<'w, InputFocusVisible>,
    cursor: ResMut<'w, Cursor>,
    session: Res<'w, Session>,
    tabs: TabNavigation<'w, 's>,
    controls: Query<'w, 's, (Entity, &'static Control, &'static AccessibilityNode)>,
}

impl Focus<'_, '_> {
    /// Says whether the control could take the focus.
    pub fn go_to(&mut self, entity: Entity) -> bool {
        let reached = self.set(entity);
        self.visible.0 |= reached;
        reached
    }

    pub fn go_to_square(&mut self, mv: Move) {
        self.set_on_square(mv);
        self.visible.0 = true;
    }

    pub fn follow_pointer(&mut self, entity: Entity) {
        self.set(entity);
        self.hide();
    }

    pub fn hide(&mut self) {
        self.visible.0 = false;
    }

    pub fn navigate(&mut self, direction: NavAction) {
        if let Ok(next) = self.tabs.navigate(&self.focus, direction) {
            self.go_to(next);
        }
    }

    /// From a button, the first step only returns to the board.
    pub fn step_across_board(&mut self, step: IVec2) {
        let (row, column) = self.cursor.0.row_column();
        let add = |index: usize, step: i32| index.saturating_add_signed(step as isize);
        let next = self.session.variant().move_at(add(row, step.y), add(column, step.x));
        self.go_to_square(next.filter(|_| self.is_on_board()).unwrap_or(self.cursor.0));
    }

    /// What pressing the focused control does.
    pub fn press(&mut self) -> Option<Action> {
        self.visible.0 = true;
        self.current().filter(|control| control.enabled).map(|control| control.action)
    }

    fn reachable(&self, entity: Entity) -> Option<&Control> {
        let (_, control, node) = self.controls.get(entity).ok()?;
        (!node.is_hidden()).then_some(control)
    }

    fn current(&self) -> Option<&Control> {
        self.reachable(self.focus.get()?)
    }

    fn is_on_board(&self) -> bool {
        matches!(self.current(), Some(Control { action: Action::Play(_), .. }))
    }

    fn set(&mut self, entity: Entity) -> bool {
        let Some(control) = self.reachable(entity) else { return false };
        if let Action::Play(mv) = control.action {
            self.cursor.0 = mv;
        }
        self.focus.set(entity, FocusCause::Navigated);
        true
    }

    fn set_on_square(&mut self, mv: Move) {
        let square =
            self.controls.iter().find(|(_, control, _)| control.action == Action::Play(mv));
        if let Some((entity, ..)) = square {
            self.set(entity);
        }
    }
}

/// Keeps the cursor on a square of this variant, and on the small board that a person is sent to.
fn lead_cursor(mut changes: MessageReader<GameChanged>, mut focus: Focus) {
    if changes.read().count() == 0 {
        return;
    }
    let (round, cursor) = (&focus.session.round, focus.cursor.0);
    let position = round.game.position();
    let small_boards = position.variant().has_small_boards();
    let sent_to = position.forced_board().filter(|_| round.person_to_move().is_some());
    let board = small_boards.then(|| sent_to.or(cursor.board).unwrap_or(Square::CENTRE));
    if board != cursor.board {
        focus.cursor.0 = Move { board, square: Square::CENTRE };
        if focus.is_on_board() {
            focus.set_on_square(focus.cursor.0);
        }
    }
}

fn set_tab_stops(
    cursor: Res<Cursor>,
    focus: Res<InputFocus>,
    mut controls: Query<(Entity, &Control, &AccessibilityNode, &mut TabIndex)>,
) {
    for (entity, control, node, mut index) in &mut controls {
        let stop = match control.action {
            Action::Play(mv) => mv == cursor.0,
            _ => control.enabled || focus.get() == Some(entity),
        };
        index.0 = if stop && !node.is_hidden() { 0 } else { -1 };
    }
}

/// When the focused control goes, the focus enters the panel that covers it, returns to the
/// button that opened the panel, or falls back to the board.
fn rescue_focus(
    panel: Res<State<Panel>>,
    mut before_panel: Local<Option<Entity>>,
    mut focus: Focus,
) {
    if focus.current().is_none() {
        if panel.is_open() {
            let first = focus.tabs.navigate(&InputFocus::default(), NavAction::First);
            first.into_iter().for_each(|first| _ = focus.set(first));
        } else if !before_panel.is_some_and(|opener| focus.set(opener)) {
            focus.set_on_square(focus.cursor.0);
        }
    }
    if !panel.is_open() {
        *before_panel = focus.focus.get();
    }
}
