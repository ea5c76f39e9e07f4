//! Keeps every button true to the game: which option is chosen, and what can be pressed.

use bevy::prelude::*;

use crate::{
    app::{
        Step,
        action::Action,
        coach::Reviewing,
        input::Control,
        look::buttons::{Face, Style},
    },
    session::{Opponent, Session},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, update_buttons.in_set(Step::Present));
}

fn update_buttons(
    session: Res<Session>,
    reviewing: Res<Reviewing>,
    mut buttons: Query<(&mut Control, &mut Face)>,
) {
    let (round, step) = (&session.round, reviewing.open().map(|(_, step)| step));
    for (mut control, mut face) in &mut buttons {
        control.enabled = match control.action {
            Action::Undo => round.moves_after_undo().is_some(),
            Action::Hint => round.person_to_move().is_some(),
            Action::StepBack => step.is_some_and(|step| step > 0),
            Action::StepForward | Action::TryAgain => {
                step.is_some_and(|step| step < round.game.moves().len())
            }
            _ => true,
        };
        if let Some(chosen) = is_chosen(control.action, &session) {
            face.style = Style::Option(chosen);
        }
        face.label = match control.action {
            Action::ChooseComputer => format!("Computer: {}", session.level()),
            Action::NewRound if session.has_round_waiting() => "Back to my game".into(),
            Action::NewRound if round.game.outcome().is_some() => "Play again".into(),
            Action::NewRound => "New game".into(),
            _ => continue,
        };
    }
}

fn is_chosen(action: Action, session: &Session) -> Option<bool> {
    let (settings, seats) = (session.settings, session.round.seats);
    Some(match action {
        Action::SetVariant(variant) => variant == session.variant(),
        Action::SetOpponent(opponent) => opponent == seats.opponent,
        Action::ChooseComputer => seats.opponent != Opponent::Friend,
        Action::SetSide(side) => side == seats.side,
        Action::SetFirstMove(first_move) => first_move == settings.first_move,
        Action::SetSound(on) => on == settings.sound,
        Action::SetTheme(theme) => theme == settings.theme,
        Action::SetMotion(motion) => motion == settings.motion,
        _ => return None,
    })
}
