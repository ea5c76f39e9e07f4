//! The typeface, and the small parts from which the screen is put together.

use accesskit::Role;
use bevy::{a11y::AccessibilityNode, asset::uuid_handle, prelude::*, text::LineHeight};

use super::{Ink, Palette};

pub const REGULAR: Handle<Font> = uuid_handle!("c2d3a7f4-61b8-4f0e-8a35-0d9e7b5c1a62");
pub const BOLD: Handle<Font> = uuid_handle!("9e4b6d21-3a7c-4c88-b1f5-72a0c8d4e593");

pub fn plugin(app: &mut App) {
    let mut fonts = app.world_mut().resource_mut::<Assets<Font>>();
    for (handle, bytes) in [
        (REGULAR, &include_bytes!(concat!(env!("OUT_DIR"), "/regular.ttf"))[..]),
        (BOLD, &include_bytes!(concat!(env!("OUT_DIR"), "/bold.ttf"))[..]),
    ] {
        _ = fonts.insert(&handle, Font::from_bytes(bytes.to_vec()));
    }
}

pub fn role(role: Role, name: &str) -> AccessibilityNode {
    let mut node = accesskit::Node::new(role);
    match role {
        _ if name.is_empty() => {}
        Role::Label => node.set_value(name),
        _ => node.set_label(name),
    }
    node.into()
}

/// The typeface holds ASCII only. Screen readers skip a text unless it is given a [`role`].
pub fn text(
    words: &str,
    font: Handle<Font>,
    size: f32,
    ink: fn(&Palette) -> Color,
) -> impl Bundle + use<> {
    let font = TextFont::from_font_size(size).with_font(font);
    (Text::new(words), font, LineHeight::RelativeToFont(1.3), Ink(ink))
}

/// A few bold words that never wrap.
pub fn label(words: &str, size: f32, ink: fn(&Palette) -> Color) -> impl Bundle + use<> {
    (text(words, BOLD, size, ink), TextLayout::no_wrap())
}

/// Changing a text lays it out again, so one that is already right is left alone.
pub fn set_text(text: &mut Mut<Text>, words: &str) {
    if text.0 != words {
        text.0 = words.into();
    }
}

pub fn set_shown(node: &mut Mut<Node>, shown: bool) {
    let display = if shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}

/// Fills its parent, with its children in the middle.
pub fn overlay() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

pub fn row() -> Node {
    Node { width: percent(100), column_gap: px(8), align_items: AlignItems::Center, ..default() }
}
