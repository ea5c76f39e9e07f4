//! How large the wall's parts are in a window.

use crate::app::prelude::*;
use crate::app::screen::Layout;

pub const BAR: f32 = 52.0;
/// On each side of the list, for its scroll bar.
pub const LIST_SIDE: f32 = 8.0;

/// Lengths are in the UI's pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Sizes {
    /// The picture is beside the list, and not above it.
    pub is_wide: bool,
    /// How much larger than on a phone the type is.
    pub zoom: f32,
    pub margin: f32,
    pub header: f32,
    /// The height between the header and the bar.
    pub body: f32,
    /// The side of the picture's square.
    pub picture: f32,
    /// The width of the list.
    pub list: f32,
    /// How many of the screen's pixels one of the UI's is.
    pub density: f32,
}

impl Sizes {
    pub fn new(layout: &Layout, window: &Window) -> Self {
        let size = layout.size;
        let is_wide = size.x > 1.1 * size.y;
        // In steps, because Bevy keeps the glyphs of every size that it has ever drawn.
        let zoom = (size.min_element() / 440.0 * 4.0).floor().clamp(4.0, 8.0) / 4.0;
        let (margin, header) = ((16.0 * zoom - 10.0).floor(), (TOUCH * zoom.min(1.5)).floor());
        let body = size - vec2(2.0 * margin, header + BAR + 4.0 * margin);
        let across = body.x - 2.0 * LIST_SIDE;
        let (picture, list) = if is_wide {
            let picture = body.y.min(0.44 * body.x).floor();
            (picture, across - picture - margin)
        } else {
            (across.min(0.56 * body.y).floor(), across)
        };
        let density = window.scale_factor() * layout.scale;
        Self { is_wide, zoom, margin, header, body: body.y, picture, list, density }
    }

    /// The size here of type that has this size on a phone.
    pub fn text(self, on_a_phone: f32) -> f32 {
        (on_a_phone * self.zoom).round()
    }
}
