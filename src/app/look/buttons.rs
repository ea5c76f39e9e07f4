//! Buttons and rows of options, each with its name for screen readers.

use accesskit::Role;
use bevy::{
    a11y::AccessibilityNode,
    input_focus::{InputFocus, InputFocusVisible},
    picking::hover::Hovered,
    prelude::*,
};

use super::{
    Edge, Fill, Ink, Look, Shape, Stroke, paint,
    widgets::{self, role, set_text},
};
use crate::app::{Step, action::Action, input::Control};

/// The least height and width of a button: a fingertip.
pub const TOUCH: f32 = 44.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (dress_buttons.before(paint), ring_focus.after(paint)).in_set(Step::Paint),
    );
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    /// The one button that most players want next.
    Main,
    /// One of a row of options, and whether it is the chosen one.
    Option(bool),
}

/// What a button shows. Systems change this, and [`dress_buttons`] does the rest.
#[derive(Component)]
#[require(Fill(|_| Color::NONE), Edge(|_| Color::NONE), Outline::new(px(2), px(1), Color::NONE))]
pub struct Face {
    pub label: String,
    pub style: Style,
}

/// What screen readers need of anything that can be pressed.
pub fn pressable(action: Action) -> (Control, AccessibilityNode) {
    let mut node = role(Role::Button, "");
    node.add_action(accesskit::Action::Click);
    node.add_action(accesskit::Action::Focus);
    (Control::new(action), node)
}

pub fn button(label: &str, style: Style, action: Action) -> impl Bundle + use<> {
    (frame(label, style, action, 1.0), children![widgets::label("", 14.0, |palette| palette.text)])
}

pub fn icon_button(label: &str, shape: Shape, action: Action) -> impl Bundle + use<> {
    let node = Node { width: px(24), height: px(24), ..default() };
    let icon = (node, Stroke::new(shape, Color::NONE), Ink(|palette| palette.text));
    (frame(label, Style::Plain, action, 0.0), children![icon])
}

/// A row of options, of which one is chosen.
pub fn options<L: ToString, const N: usize>(
    name: &str,
    choices: [(L, Action); N],
) -> impl Bundle + use<L, N> {
    let node = Node { flex_grow: 1.0, border_radius: BorderRadius::all(px(12)), ..default() };
    let buttons =
        choices.map(|(label, action)| button(&label.to_string(), Style::Option(false), action));
    (
        node,
        role(Role::Group, name),
        Fill(|palette| palette.surface),
        Children::spawn(SpawnIter(buttons.into_iter())),
    )
}

fn frame(label: &str, style: Style, action: Action, grow: f32) -> impl Bundle + use<> {
    // A border in the button's own colour would show as a seam.
    let border = if style == Style::Main { 0.0 } else { 2.0 };
    let node = Node {
        min_width: px(TOUCH),
        height: px(TOUCH),
        flex_grow: grow,
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(6.0 - border)),
        border: UiRect::all(px(border)),
        border_radius: BorderRadius::all(px(12)),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    (node, Face { label: label.into(), style }, pressable(action))
}

fn dress_buttons(
    mut buttons: Query<(
        &Face,
        &Control,
        &Hovered,
        &Children,
        &mut Fill,
        &mut Edge,
        &mut AccessibilityNode,
    )>,
    mut labels: Query<(&mut Ink, Option<&mut Text>)>,
) {
    for (face, control, hovered, children, mut fill, mut edge, mut accessible) in &mut buttons {
        let hovered = hovered.get() && control.enabled;
        fill.0 = match (face.style, hovered) {
            (Style::Main, false) => |palette| palette.accent,
            (Style::Main, true) => |palette| palette.accent.mix(&palette.text, 0.25),
            (Style::Option(true), _) => |palette| palette.raised,
            (_, true) => |palette| palette.surface.mix(&palette.text, 0.08),
            (_, false) => |palette| palette.surface,
        };
        edge.0 = match face.style {
            Style::Option(true) => |palette| palette.accent,
            Style::Plain if control.enabled && !hovered => |palette| palette.edge,
            _ => fill.0,
        };
        if let Ok((mut ink, text)) = labels.get_mut(children[0]) {
            ink.0 = match face.style {
                _ if !control.enabled => |palette| palette.surface.mix(&palette.muted, 0.5),
                Style::Main => |palette| palette.background,
                Style::Option(true) => |palette| palette.accent,
                Style::Option(false) => |palette| palette.muted,
                Style::Plain => |palette| palette.text,
            };
            text.into_iter().for_each(|mut text| set_text(&mut text, &face.label));
        }
        accessible.set_label(face.label.as_str());
        if let Style::Option(chosen) = face.style {
            accessible.set_toggled(chosen.into());
        }
        if control.enabled {
            accessible.clear_disabled();
        } else {
            accessible.set_disabled();
        }
    }
}

fn ring_focus(
    look: Res<Look>,
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    mut buttons: Query<(Entity, &mut Outline, &mut ZIndex), With<Face>>,
) {
    for (entity, mut outline, mut z_index) in &mut buttons {
        let focused = visible.0 && focus.get() == Some(entity);
        outline.color = if focused { look.palette.text } else { Color::NONE };
        // Or the next option would cover part of the ring.
        z_index.set_if_neq(ZIndex(focused.into()));
    }
}
