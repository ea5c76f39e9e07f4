//! What the screen is made of: colours, strokes, texts and buttons.

pub mod buttons;
mod reach;
mod shape;
mod stroke;
mod theme;
pub mod widgets;

use bevy::prelude::*;

pub use self::{
    reach::{Covered, hide_what_is_out_of_reach},
    shape::Shape,
    stroke::Stroke,
    theme::{Edge, Fill, Ink, Look, Palette, Preferences, paint},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        theme::plugin,
        stroke::plugin,
        widgets::plugin,
        buttons::plugin,
        reach::plugin,
    ));
}
