//! How buttons look.

use bevy::picking::hover::Hovered;
use bevy::prelude::*;
use bevy::ui::{Checked, InteractionDisabled, Pressed};

use super::{
    Edge, Fill, Hue, Ink, Ring, Shape, Stroke, Tint, VisibleFocus, centred, control, label, square,
    tile,
};
use crate::app::steps::Step;
use crate::words::Phrase;

/// The least height and width of a button: a fingertip.
pub const TOUCH: f32 = 44.0;

pub fn plugin(app: &mut App) {
    let paint = (color_buttons, ring_focus).after(super::focus::restore_focus);
    app.add_systems(Update, paint.in_set(Step::Paint));
}

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Fill(Tint::CLEAR), Edge(Tint::CLEAR), Ring(Tint::CLEAR))]
pub enum Style {
    Plain,
    /// The one button that most players want next.
    Main,
    /// Shows only its picture until it is pointed at.
    Quiet,
    /// Whoever spawned it colours it.
    Own,
}

/// A text or a stroke that takes its colour from the button that it is on.
#[derive(Component)]
pub struct ButtonInk;

/// An empty button, laid out by `node`.
pub fn button(name: Phrase, style: Style, node: Node) -> impl Bundle {
    // A border in the button's own colour would show as a seam.
    let border = UiRect::all(px(if style == Style::Main { 0 } else { 2 }));
    let (min_width, min_height) = (px(TOUCH), px(TOUCH));
    let border_radius = BorderRadius::all(px(14));
    (control(name), style, Node { min_width, min_height, border, border_radius, ..node })
}

pub fn button_icon(shape: Shape, side: f32) -> impl Bundle {
    (ButtonInk, square(side), Stroke::new(shape))
}

pub fn icon_button(name: Phrase, shape: Shape, style: Style) -> impl Bundle {
    let node = Node { flex_shrink: 0.0, ..centred() };
    (button(name, style, node), children![button_icon(shape, 24.0)])
}

pub fn text_button(name: Phrase, style: Style) -> impl Bundle {
    let node = Node { flex_grow: 1.0, padding: UiRect::horizontal(px(4)), ..centred() };
    (button(name.clone(), style, node), children![(ButtonInk, label(name, 14.0, Hue::Text))])
}

/// A picture over its name. In a row, each takes an equal share.
pub fn bar_button(name: Phrase, shape: Shape, style: Style) -> impl Bundle {
    stacked(name.clone(), name, shape, style, if style == Style::Main { 6.0 } else { 4.0 })
}

/// For a crowded row. It shows a part of its name.
pub fn short_bar_button(name: Phrase, part: Phrase, shape: Shape) -> impl Bundle {
    stacked(name, part, shape, Style::Plain, 1.0)
}

fn stacked(name: Phrase, words: Phrase, shape: Shape, style: Style, padding: f32) -> impl Bundle {
    let node = Node { height: px(52), ..tile(UiRect::horizontal(px(padding)), 1.0) };
    let parts = children![button_icon(shape, 22.0), (ButtonInk, label(words, 13.0, Hue::Text))];
    (button(name, style, node), parts)
}

fn color_buttons(
    mut buttons: Query<(
        Entity,
        &Style,
        &Hovered,
        (Has<Pressed>, Has<Checked>, Has<InteractionDisabled>),
        (&mut Fill, &mut Edge),
    )>,
    children: Query<&Children>,
    mut inks: Query<&mut Ink, With<ButtonInk>>,
) {
    for (entity, &style, hovered, (pressed, checked, disabled), (mut fill, mut edge)) in
        &mut buttons
    {
        let touched = if pressed { 2.0 } else { f32::from(hovered.get() && !disabled) };
        let shaded = Tint(Hue::Text, 0.07 + 0.05 * touched);
        let ink;
        (fill.0, edge.0, ink) = match style {
            Style::Own => continue,
            Style::Main if disabled => (Hue::Surface.into(), Tint::CLEAR, Hue::Text),
            Style::Main => (Tint(Hue::Accent, 1.0 - 0.08 * touched), Tint::CLEAR, Hue::Background),
            _ if checked => (Hue::Raised.into(), Hue::Accent.into(), Hue::Accent),
            _ if touched > 0.0 => (shaded, shaded, Hue::Text),
            Style::Quiet => (Tint::CLEAR, Tint::CLEAR, Hue::Text),
            Style::Plain => (Hue::Surface.into(), Hue::Edge.into(), Hue::Text),
        };
        let mut parts = inks.iter_many_mut(children.iter_descendants(entity));
        while let Some(mut part) = parts.fetch_next() {
            part.0 = Tint(ink, if disabled { 0.35 } else { 1.0 });
        }
    }
}

fn ring_focus(focus: VisibleFocus, mut buttons: Query<(Entity, &mut Ring, &mut ZIndex)>) {
    for (entity, mut ring, mut z_index) in &mut buttons {
        let focused = focus.get() == Some(entity);
        ring.0 = Tint(Hue::Text, focused.into());
        // Or the next button would cover part of the ring.
        z_index.set_if_neq(ZIndex(focused.into()));
    }
}
