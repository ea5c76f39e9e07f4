//! The messages that go into the game and come out of it.

use bevy::prelude::*;

use super::{screen::Panel, sound::Sound};
use crate::{
    rules::{Mark, Move, Variant},
    session::{FirstMove, Motion, Opponent, Theme},
};

pub fn plugin(app: &mut App) {
    app.add_message::<Action>().add_message::<Effect>();
}

/// Something to do. Mouse, touch, keys, screen readers and the computer all send these.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// A person's move.
    Play(Move),
    /// The computer's move.
    Reply(Move),
    Undo,
    NewRound,
    Hint,
    Review,
    StepBack,
    StepForward,
    TryAgain,
    EndReview,
    Share,
    SetVariant(Variant),
    SetOpponent(Opponent),
    /// Plays against the computer at the last level, and offers the others.
    ChooseComputer,
    SetSide(Mark),
    SetFirstMove(FirstMove),
    SetSound(bool),
    SetTheme(Theme),
    SetMotion(Motion),
    ResetScores,
    Show(Panel),
}

/// Something for the platform to do, since the game has no file, speaker or clipboard.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Effect {
    Save(String),
    Play(Sound),
    Copy(String),
}
