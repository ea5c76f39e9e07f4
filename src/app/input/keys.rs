//! What each key does, and what a screen reader's requests do.

use bevy::{input_focus::tab_navigation::NavAction, prelude::*};

use super::{Aim, Input, Keystroke, Refused, focus::Focus};
use crate::{
    app::{Step, action::Action, board::Shown, coach::Reviewing, screen::Panel},
    rules::{Move, Square},
    session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, (press_keys, obey_screen_readers).chain().in_set(Step::Input));
}

fn press_keys(
    mut inputs: MessageReader<Input>,
    session: Res<Session>,
    panel: Res<State<Panel>>,
    review: Res<Reviewing>,
    shown: Res<Shown>,
    mut aim: ResMut<Aim>,
    mut focus: Focus,
    mut actions: MessageWriter<Action>,
    mut refused: MessageWriter<Refused>,
) {
    for input in inputs.read() {
        let Input::Key(keystroke) = *input else { continue };
        let mut send = |action| _ = actions.write(action);
        match keystroke {
            Keystroke::Mute => send(Action::SetSound(!session.settings.sound)),
            Keystroke::Press => focus.press().into_iter().for_each(send),
            Keystroke::Tab { backwards: false } => focus.navigate(NavAction::Next),
            Keystroke::Tab { backwards: true } => focus.navigate(NavAction::Previous),

            Keystroke::Escape if panel.is_open() => send(Action::Show(Panel::None)),
            Keystroke::Arrow(step) if panel.is_open() => {
                focus.navigate(if step.x + step.y > 0 {
                    NavAction::Next
                } else {
                    NavAction::Previous
                });
            }
            _ if panel.is_open() => {}

            Keystroke::Escape | Keystroke::Review if review.is_on() => send(Action::EndReview),
            Keystroke::Arrow(IVec2::NEG_X) if review.is_on() => send(Action::StepBack),
            Keystroke::Arrow(IVec2::X) if review.is_on() => send(Action::StepForward),

            Keystroke::Escape => *aim = Aim::None,
            Keystroke::Arrow(step) => focus.step_across_board(step),
            Keystroke::NewRound => send(Action::NewRound),
            Keystroke::Undo => send(Action::Undo),
            Keystroke::Hint => send(Action::Hint),
            Keystroke::Review => send(Action::Review),
            Keystroke::Digit(square) => match read_digit(square, &shown, &mut aim) {
                Ok(Some(mv)) => {
                    focus.go_to_square(mv);
                    send(Action::Play(mv));
                }
                Ok(None) => {}
                Err(refusal) => _ = refused.write(refusal),
            },
        }
    }
}

/// A digit names a square. Where the player has a choice of small boards, the first names one.
fn read_digit(square: Square, shown: &Shown, aim: &mut Aim) -> Result<Option<Move>, Refused> {
    let position = shown.position;
    let board = match (std::mem::take(aim), position.forced_board()) {
        _ if !position.variant().has_small_boards() => None,
        (Aim::Board(board), _) | (_, Some(board)) => Some(board),
        _ if position.outcome().is_some() => return Ok(None),
        _ if position.playable_boards().contains(square) => {
            *aim = Aim::Board(square);
            return Ok(None);
        }
        _ => return Err(Refused::BOARD_NOT_IN_PLAY),
    };
    Ok(Some(Move { board, square }))
}

fn obey_screen_readers(
    mut inputs: MessageReader<Input>,
    mut focus: Focus,
    mut actions: MessageWriter<Action>,
) {
    for input in inputs.read() {
        match *input {
            Input::Focus(Some(control)) => _ = focus.go_to(control),
            Input::Focus(None) => focus.hide(),
            Input::Activate(control) if focus.go_to(control) => {
                actions.write_batch(focus.press());
            }
            _ => {}
        }
    }
}
