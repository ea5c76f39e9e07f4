//! The palettes, which of them is in use, and painting nodes with it.

use bevy::prelude::*;
use serde::Deserialize;

use super::Stroke;
use crate::{
    app::Step,
    rules::Mark,
    session::{Motion, Session, Theme},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .insert_resource(Look { palette: &Palette::LIGHT, still: false })
        .add_systems(Update, choose_look.before(Step::Present))
        .add_systems(Update, paint.in_set(Step::Paint));
}

pub struct Palette {
    pub background: Color,
    /// Buttons, and the square of the last move.
    pub surface: Color,
    /// A chosen option.
    pub raised: Color,
    /// Around buttons, where `surface` alone would not set them off.
    pub edge: Color,
    pub grid: Color,
    pub text: Color,
    pub muted: Color,
    pub accent: Color,
    pub x: Color,
    pub o: Color,
    pub good: Color,
    pub bad: Color,
}

const fn hex(rgb: u32) -> Color {
    Color::srgb_u8((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

impl Palette {
    pub const LIGHT: Self = Self {
        background: hex(0xf8f6f1),
        surface: hex(0xebe8e0),
        raised: hex(0xffffff),
        edge: hex(0xebe8e0),
        grid: hex(0x8f8c84),
        text: hex(0x20242c),
        muted: hex(0x585d68),
        accent: hex(0x4a4fc4),
        x: hex(0x087f87),
        o: hex(0xc06400),
        good: hex(0x23783a),
        bad: hex(0xbb3244),
    };
    pub const DARK: Self = Self {
        background: hex(0x15181e),
        surface: hex(0x252a34),
        raised: hex(0x363d4b),
        edge: hex(0x252a34),
        grid: hex(0x636b7b),
        text: hex(0xeef0f4),
        muted: hex(0xaab1be),
        accent: hex(0xa9afff),
        x: hex(0x3ccfc9),
        o: hex(0xffb547),
        good: hex(0x6fd588),
        bad: hex(0xff8794),
    };
    pub const HIGH_CONTRAST: Self = Self {
        background: hex(0x000000),
        surface: hex(0x262626),
        raised: hex(0x000000),
        edge: hex(0xb4b4b4),
        grid: hex(0xffffff),
        text: hex(0xffffff),
        muted: hex(0xe6e6e6),
        accent: hex(0xffff4d),
        x: hex(0x33f5ff),
        o: hex(0xffb020),
        good: hex(0x66ff80),
        bad: hex(0xff9caa),
    };

    pub fn of(&self, mark: Mark) -> Color {
        match mark {
            Mark::X => self.x,
            Mark::O => self.o,
        }
    }

    /// Mixed with the background. Bevy blends transparency in linear light, where the same
    /// amount is far fainter on a light theme than on a dark one.
    pub fn faded(&self, color: Color, strength: f32) -> Color {
        self.background.mix(&color, strength)
    }
}

/// What the player's system asks for.
#[derive(Resource, Clone, Copy, Debug, Default, Deserialize)]
pub struct Preferences {
    pub dark: bool,
    pub contrast: bool,
    pub still: bool,
}

#[derive(Resource)]
pub struct Look {
    pub palette: &'static Palette,
    /// Motion is reduced: every animation is at its end.
    pub still: bool,
}

/// Picks a node's background from the palette.
#[derive(Component)]
pub struct Fill(pub fn(&Palette) -> Color);

/// Picks a node's border.
#[derive(Component)]
pub struct Edge(pub fn(&Palette) -> Color);

/// Picks the colour of a text or a stroke.
#[derive(Component)]
pub struct Ink(pub fn(&Palette) -> Color);

fn choose_look(session: Res<Session>, system: Res<Preferences>, mut look: ResMut<Look>) {
    look.palette = match session.settings.theme {
        Theme::System if system.contrast => &Palette::HIGH_CONTRAST,
        Theme::System if system.dark => &Palette::DARK,
        Theme::System | Theme::Light => &Palette::LIGHT,
        Theme::Dark => &Palette::DARK,
        Theme::HighContrast => &Palette::HIGH_CONTRAST,
    };
    look.still = match session.settings.motion {
        Motion::System => system.still,
        motion => motion == Motion::Reduced,
    };
}

pub fn paint(
    look: Res<Look>,
    mut clear: ResMut<ClearColor>,
    mut fills: Query<(&Fill, &mut BackgroundColor)>,
    mut edges: Query<(&Edge, &mut BorderColor)>,
    mut inks: Query<(&Ink, AnyOf<(&mut TextColor, &mut Stroke)>)>,
) {
    clear.0 = look.palette.background;
    for (Fill(pick), mut color) in &mut fills {
        color.set_if_neq(pick(look.palette).into());
    }
    for (Edge(pick), mut color) in &mut edges {
        color.set_if_neq(pick(look.palette).into());
    }
    for (Ink(pick), (text, stroke)) in &mut inks {
        if let Some(mut text) = text {
            text.set_if_neq(pick(look.palette).into());
        }
        if let Some(mut stroke) = stroke {
            stroke.color = pick(look.palette);
        }
    }
}
