//! How large the wall's parts are in a window.

use crate::app::prelude::*;
use crate::app::screen::Layout;
use crate::party::{Phase, View};

pub const BAR: f32 = 52.0;
/// On each side of the list, for its scroll bar.
pub const LIST_SIDE: f32 = 8.0;
/// Between two guests.
pub const GAP: f32 = 4.0;
/// The least that a guest's place, face, name and points fit in.
pub const STANDING: Vec2 = vec2(192.0, TOUCH);
/// About how high the texts above the guests are, before they are zoomed.
const NOTE: f32 = 26.0;
const HOW_TO_JOIN: f32 = 110.0;

/// Lengths are in the UI's pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Sizes {
    /// The picture is beside the list, and not above it.
    pub is_wide: bool,
    /// How much larger than on a phone the type is.
    pub zoom: f32,
    pub margin: f32,
    pub header: f32,
    /// The side of the picture's square.
    pub picture: f32,
    /// What the guests have, without scrolling.
    pub list: Vec2,
    /// How many of the screen's pixels one of the UI's is.
    pub density: f32,
}

impl Sizes {
    pub fn new(layout: &Layout, window: &Window, view: Option<&View>) -> Self {
        let size = layout.size;
        let is_wide = size.x > 1.1 * size.y;
        // In steps, because Bevy keeps the glyphs of every size that it has ever drawn.
        let zoom = (size.min_element() / 440.0 * 4.0).floor().clamp(4.0, 8.0) / 4.0;
        let (margin, header) = ((16.0 * zoom - 10.0).floor(), (TOUCH * zoom.min(1.5)).floor());
        let body = size - vec2(2.0 * margin, header + BAR + 4.0 * margin);
        let across = body.x - 2.0 * LIST_SIDE;
        let (above, standings) = match view {
            Some(view) if view.phase != Phase::Lobby => (NOTE, view.standings.len()),
            _ => (NOTE + HOW_TO_JOIN, 0),
        };
        let height = body.y - above * zoom;
        let (picture, list) = if is_wide {
            // The picture gives way to a whole class, though not to a whole school.
            let columns = standings.div_ceil(how_many(STANDING.y, height)) as f32;
            let spare = across - margin - columns * (STANDING.x + GAP);
            let usual = body.y.min(0.44 * body.x);
            let is_enough = spare >= 0.26 * body.x;
            let picture = f32::floor(if is_enough { usual.min(spare) } else { usual });
            (picture, vec2(across - picture - margin, height))
        } else {
            let picture = across.min(0.56 * body.y).floor();
            (picture, vec2(across, height - picture))
        };
        let density = window.scale_factor() * layout.scale;
        Self { is_wide, zoom, margin, header, picture, list, density }
    }

    /// The size here of type that has this size on a phone.
    pub fn text(self, on_a_phone: f32) -> f32 {
        (on_a_phone * self.zoom).round()
    }
}

/// Of this length, side by side in that space. One at least.
pub fn how_many(length: f32, space: f32) -> usize {
    ((space + GAP) / (length + GAP)).max(1.0) as usize
}
