//! What a screen is made of, and how it is pressed. Nothing here knows of tic-tac-toe.

mod accessibility;
mod animation;
mod buttons;
mod camera;
mod controls;
mod direction;
#[cfg(not(target_arch = "wasm32"))]
pub mod field;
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

pub use self::accessibility::{Described, Spoken, live, named, role};
pub use self::animation::{Animation, RedrawAfter, ReducedMotion};
pub use self::buttons::{
    ButtonInk, Style, TOUCH, bar_button, button, button_icon, icon_button, short_bar_button,
    text_button,
};
pub use self::controls::{AbandonPress, Control, Modal, Shortcut, control, triggers};
pub use self::direction::Unmirrored;
pub use self::focus::{Cell, FirstFocus, Focus, SkippedByTab, VisibleFocus};
pub use self::nodes::{
    SetFlag, centred, column, inset, overlay, row, set_shown, square, text_column, tile,
};
pub use self::paint::{Edge, Fill, Ink, Ring};
pub use self::qr_code::qr_code;
pub use self::scroll::spawn_scroll_area;
pub use self::shape::{Piece, Shape};
pub use self::sheet::{Dismiss, SheetParts, spawn_sheet};
pub use self::stroke::Stroke;
pub use self::text::{CurrentLanguage, Words, label, paragraph, title};
pub use self::theme::{Hue, Palette, Tint};
pub use self::typefaces::{Installing, Typeface, Typefaces, can_draw};

/// Draws strokes, texts and buttons. It works beside Bevy's `DefaultPlugins`, in any app.
pub fn drawing_plugin(app: &mut App) {
    app.add_plugins((paint::plugin, stroke::plugin, text::plugin, typefaces::plugin))
        .add_plugins((animation::plugin, buttons::plugin, accessibility::plugin));
}

/// Takes over the camera, all input and the focus, which only the whole game may do.
pub fn window_plugin(app: &mut App) {
    app.add_plugins((camera::plugin, controls::plugin, focus::plugin, input::plugin))
        .add_plugins((scroll::plugin, direction::plugin));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(field::plugin);
}
