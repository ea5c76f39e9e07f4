//! The sounds: which one each event makes, and their samples, worked out from a few notes.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;

use super::Annotations;
use crate::app::game::{Ending, MarkPlaced, Refusal, Refused, Sides};
use crate::app::prelude::*;
use crate::rules::IllegalMove;

pub const SAMPLE_RATE: u32 = 44_100;

pub fn plugin(app: &mut App) {
    app.init_resource::<Muted>().add_observer(sound_move).add_observer(sound_refusal);
}

#[derive(Resource, Default)]
pub struct Muted(pub bool);

/// For the platform to play.
#[derive(Event)]
pub struct PlaySound(pub Sound);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Mark(Mark),
    Refused,
    BoardWon,
    Win,
    /// It follows `Win`.
    Fanfare,
    Loss,
    Tie,
    /// Each of a clock's last seconds.
    Tick,
}

impl Sound {
    /// Each note's start and length in seconds, and its pitch in hertz. The endings start late,
    /// to follow the sound of the last mark.
    fn notes(self) -> &'static [(f32, f32, f32)] {
        match self {
            Self::Mark(Mark::X) => &[(0.0, 0.08, 587.3), (0.06, 0.14, 784.0)],
            Self::Mark(Mark::O) => &[(0.0, 0.22, 440.0)],
            Self::Refused => &[(0.0, 0.08, 196.0), (0.08, 0.1, 174.6)],
            Self::BoardWon => &[(0.3, 0.2, 659.3), (0.55, 0.35, 987.8)],
            Self::Win => {
                &[(0.2, 0.3, 523.3), (0.3, 0.3, 659.3), (0.4, 0.3, 784.0), (0.5, 0.45, 1046.5)]
            }
            Self::Fanfare => &[
                (1.0, 0.2, 784.0),
                (1.12, 0.2, 784.0),
                (1.24, 0.25, 1046.5),
                (1.42, 0.7, 1318.5),
                (1.42, 0.7, 1046.5),
            ],
            Self::Loss => &[(0.2, 0.3, 392.0), (0.36, 0.3, 311.1), (0.52, 0.45, 261.6)],
            Self::Tick => &[(0.0, 0.07, 1174.7)],
            Self::Tie => &[(0.2, 0.25, 440.0), (0.38, 0.4, 440.0)],
        }
    }

    /// Mono, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let notes = self.notes();
        let seconds = notes.iter().map(|(start, length, _)| start + length).fold(0.0, f32::max);
        let at = |time: f32| -> f32 {
            notes.iter().map(|&(start, length, pitch)| chime(time - start, length, pitch)).sum()
        };
        let rate = SAMPLE_RATE as f32;
        (0..=(seconds * rate) as u32).map(|index| at(index as f32 / rate)).collect()
    }
}

/// A soft struck note. It rises from silence and falls to silence, so it cannot click.
fn chime(time: f32, length: f32, pitch: f32) -> f32 {
    if !(0.0..length).contains(&time) {
        return 0.0;
    }
    let (rise, fall) = ((time / 0.008).min(1.0), 1.0 - time / length);
    let phase = TAU * pitch * time;
    0.16 * rise * fall.powi(3) * (phase.sin() + 0.25 * fall * (2.0 * phase).sin())
}

#[derive(SystemParam)]
pub struct Speaker<'w, 's> {
    commands: Commands<'w, 's>,
    muted: Res<'w, Muted>,
}

impl Speaker<'_, '_> {
    pub fn play(&mut self, sound: Sound) {
        if !self.muted.0 {
            self.commands.trigger(PlaySound(sound));
        }
    }
}

fn sound_move(
    placed: On<MarkPlaced>,
    sides: Res<Sides>,
    annotations: Res<Annotations>,
    mut speaker: Speaker,
) {
    let &MarkPlaced { mark, mv, before, .. } = placed.event();
    speaker.play(Sound::Mark(mark));
    match Ending::new(before.after(mv).outcome(), *sides) {
        _ if annotations.is_analysis => {}
        Ending::None if before.board_won_by(mv).is_some() => speaker.play(Sound::BoardWon),
        Ending::Loss => speaker.play(Sound::Loss),
        Ending::Tie => speaker.play(Sound::Tie),
        // A win's sound comes with its cheer.
        Ending::None | Ending::Win => {}
    }
}

/// The second half of a double click on the winning square is no mistake.
fn sound_refusal(refused: On<Refused>, mut speaker: Speaker) {
    if refused.1 != Refusal::Illegal(IllegalMove::GameOver) {
        speaker.play(Sound::Refused);
    }
}
