//! Colours, motion and sounds.

use super::*;
use crate::app::{
    look::{Look, Palette, Preferences},
    sound::SAMPLE_RATE,
};

const PALETTES: [&Palette; 3] = [&Palette::LIGHT, &Palette::DARK, &Palette::HIGH_CONTRAST];

/// As WCAG defines it.
fn contrast(one: Color, other: Color) -> f32 {
    let [one, other] = [one, other].map(|color| color.luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn every_theme_has_enough_contrast() {
    for (palette, least) in PALETTES.into_iter().zip([4.5, 4.5, 7.0]) {
        for ground in [palette.background, palette.surface, palette.raised] {
            for ink in [palette.text, palette.muted, palette.accent] {
                assert!(contrast(ink, ground) >= least, "{ink:?} on {ground:?}");
            }
        }
        for ground in [
            palette.background,
            palette.surface,
            palette.faded(palette.x, 0.14),
            palette.faded(palette.o, 0.14),
        ] {
            assert!(contrast(palette.text, ground) >= least);
            for shape in [palette.x, palette.o, palette.good, palette.bad] {
                assert!(contrast(shape, ground) >= 3.0, "{shape:?} on {ground:?}");
            }
        }
        assert!(contrast(palette.grid, palette.background) >= 3.0);
    }
}

#[test]
fn the_loading_page_has_each_themes_colours() {
    let css = include_str!("../../../web/style.css");
    for (palette, rule) in PALETTES.into_iter().zip(css.split('}')) {
        let Palette { background, text, surface, accent, x, o, .. } = *palette;
        let colors = [
            ("background", background),
            ("text", text),
            ("surface", surface),
            ("accent", accent),
            ("x", x),
            ("o", o),
        ];
        for (name, color) in colors {
            let declaration = format!("--{name}: {};", color.to_srgba().to_hex().to_lowercase());
            assert!(rule.contains(&declaration), "{declaration}");
        }
    }
}

#[test]
fn theme_and_motion_follow_the_system_until_the_player_chooses() {
    let mut table = Table::new();
    let look = |table: &Table| (table.resource::<ClearColor>().0, table.resource::<Look>().still);
    table.app.insert_resource(Preferences { dark: true, contrast: false, still: true });
    table.click_square("5");
    table.frame();
    assert_eq!((look(&table), table.stroke("5").progress), ((Palette::DARK.background, true), 1.0));
    table.press("Settings; Light; Full");
    assert_eq!(look(&table), (Palette::LIGHT.background, false));
}

#[test]
fn no_sound_clicks_or_clips() {
    for sound in [
        Sound::Mark(Mark::X),
        Sound::Mark(Mark::O),
        Sound::Refused,
        Sound::Win,
        Sound::Loss,
        Sound::Tie,
    ] {
        let samples = sound.samples();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        // Three can overlap, and must not clip together.
        assert!((0.05..0.33).contains(&peak), "{sound:?} peaks at {peak}");
        assert!(samples.len() < SAMPLE_RATE as usize);
        assert!(samples[0].abs() < 1e-4 && samples[samples.len() - 1].abs() < 1e-4);
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.05), "{sound:?} jumps");
    }
}
