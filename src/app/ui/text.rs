//! Texts. Each says a [`Phrase`], and is set smaller if it would not fit its node.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::text::{LineHeight, TextLayoutInfo};
use bevy::ui::UiSystems;
use bevy::window::{RequestRedraw, WindowResized};

use super::{Hue, Ink};
use crate::app::steps::Step;
use crate::words::{Language, Phrase};

const SMALLEST: f32 = 9.0;

pub fn plugin(app: &mut App) {
    app.init_resource::<CurrentLanguage>()
        .add_systems(Update, write_words.in_set(Step::Paint))
        .add_systems(PostUpdate, shrink_to_fit.after(UiSystems::PostLayout));
}

/// It is shared with what writes notifications, which runs outside the frames.
#[derive(Resource, Default, Deref)]
pub struct CurrentLanguage(pub Arc<Language>);

/// What a text says. Screen readers skip it unless it is also [`named`](super::named).
#[derive(Component, PartialEq)]
#[require(Text, TextLayout::justify(Justify::Start))]
pub struct Words(pub Phrase);

/// Gives way to its neighbours. A text that wraps must not: Bevy takes its least size for its size.
#[derive(Component)]
#[require(Node { min_width: px(0), max_width: percent(100), ..default() })]
struct OneLine;

#[derive(Component)]
struct TypeSize {
    wanted: f32,
    now: f32,
}

/// A few bold words that never wrap.
pub fn label(phrase: Phrase, size: f32, hue: Hue) -> impl Bundle {
    (OneLine, text(phrase, FontWeight::BOLD, size, hue), TextLayout::no_wrap())
}

/// Bold words that may wrap.
pub fn title(phrase: Phrase, size: f32, hue: Hue) -> impl Bundle {
    text(phrase, FontWeight::BOLD, size, hue)
}

pub fn paragraph(phrase: Phrase, size: f32, hue: Hue) -> impl Bundle {
    text(phrase, FontWeight::NORMAL, size, hue)
}

fn text(phrase: Phrase, weight: FontWeight, size: f32, hue: Hue) -> impl Bundle {
    let font = TextFont { font: FontSource::SansSerif, weight, ..TextFont::from_font_size(size) };
    let size = TypeSize { wanted: size, now: size };
    (Words(phrase), font, size, LineHeight::RelativeToFont(1.25), Ink(hue.into()))
}

fn write_words(
    language: Res<CurrentLanguage>,
    mut resizes: MessageReader<WindowResized>,
    mut texts: Query<(Ref<Words>, &mut Text, &mut TypeSize, &mut TextFont)>,
) {
    let resized = resizes.read().count() > 0;
    for (words, mut text, mut size, mut font) in &mut texts {
        let is_new = words.is_changed() || language.is_changed();
        if is_new {
            text.0 = language.write(&words.0);
        }
        if (resized || is_new) && size.now != size.wanted {
            (size.now, font.font_size) = (size.wanted, size.wanted.into());
        }
    }
}

fn shrink_to_fit(
    mut texts: Query<(
        &TextLayoutInfo,
        &ComputedNode,
        &mut TypeSize,
        &mut TextFont,
        &mut TextColor,
    )>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (layout, node, mut size, mut font, mut color) in &mut texts {
        let spills = layout.size.cmpgt((node.size + 1.5) * node.inverse_scale_factor).any();
        if spills && !node.is_empty() && size.now > SMALLEST {
            // Each try takes a frame, so a line that is too long goes straight to a size that fits.
            let fitting = size.now * node.size.x * node.inverse_scale_factor / layout.size.x;
            size.now = fitting.ceil().min(size.now - 1.0).max(SMALLEST);
            font.font_size = size.now.into();
            // Unseen for this frame, so that it does not flicker through the sizes.
            color.0 = Color::NONE;
            redraw.write(RequestRedraw);
        }
    }
}
