//! What a screen is made of, and how it is pressed. Nothing here knows of tic-tac-toe.

mod accessibility;
mod animation;
mod buttons;
mod controls;
mod direction;
mod field;
mod focus;
pub mod icons;
pub mod input;
mod nodes;
mod paint;
mod qr_code;
mod scroll;
mod shape;
mod sheet;
mod stroke;
mod text;
mod theme;
mod typefaces;

use bevy::prelude::*;

pub use self::{
    accessibility::{Described, Spoken, live, named, role},
    animation::{Animation, ReducedMotion},
    buttons::{
        ButtonInk, Style, TOUCH, bar_button, button, button_icon, icon_button, short_bar_button,
        text_button,
    },
    controls::{Control, Modal, Shortcut, control, triggers},
    direction::Unmirrored,
    field::{Field, field},
    focus::{Cell, FirstFocus, Focus, VisibleFocus},
    nodes::{SetFlag, centred, column, overlay, row, set_shown, square, text_column},
    paint::{Edge, Fill, Ink, Ring},
    qr_code::qr_code,
    shape::{Piece, Shape},
    sheet::{Dismiss, SheetParts, spawn_sheet},
    stroke::Stroke,
    text::{CurrentLanguage, Words, label, paragraph, title},
    theme::{Hue, Palette, Tint},
    typefaces::{Installing, Typeface, Typefaces, can_draw},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((paint::plugin, stroke::plugin, text::plugin, animation::plugin))
        .add_plugins((accessibility::plugin, controls::plugin, focus::plugin, input::plugin))
        .add_plugins((buttons::plugin, field::plugin, scroll::plugin))
        .add_plugins((typefaces::plugin, direction::plugin));
}
