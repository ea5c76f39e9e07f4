//! What the status says for a while: a notice, or why a move was refused. Each ends with its cause.

use bevy::prelude::*;

use crate::{
    app::{
        game::{MarkPlaced, Refusal, Refused},
        keeping::{CurrentRound, Notify, OpenLink},
        players::Heard,
        steps::Step,
        ui::{
            Modal,
            input::{Input, Keystroke, steer, take_next_input},
        },
    },
    journal::{Player, Players},
    words::{Notice, Phrase, phrase},
};

pub fn plugin(app: &mut App) {
    // Before the input is acted on, which may bring a new notice.
    let dismiss = dismiss.after(take_next_input).before(steer).in_set(Step::Listen);
    app.init_resource::<Remark>()
        .add_observer(|it: On<Notify>, mut remark: ResMut<Remark>| {
            *remark = Remark::Notice(it.0.clone())
        })
        .add_observer(|_: On<OpenLink>, mut remark: ResMut<Remark>| *remark = Remark::None)
        // Whatever a room has to say is newer.
        .add_observer(|_: On<Heard>, mut remark: ResMut<Remark>| *remark = Remark::None)
        .add_systems(PreUpdate, (dismiss, follow_moves.in_set(Step::Check)));
}

#[derive(Resource, Default)]
pub enum Remark {
    #[default]
    None,
    Notice(Notice),
    Refusal(Refusal),
}

impl Remark {
    pub fn phrase(&self) -> Option<Phrase> {
        Some(match self {
            Self::None => return None,
            Self::Notice(notice) => notice.into(),
            Self::Refusal(Refusal::NotYourTurn(Player::Online)) => phrase!("refused-friend"),
            Self::Refusal(Refusal::NotYourTurn(_)) => phrase!("refused-wait"),
            Self::Refusal(Refusal::Taken) => phrase!("refused-taken"),
            Self::Refusal(Refusal::Fading) => phrase!("refused-fading"),
            Self::Refusal(Refusal::BoardNotInPlay) => phrase!("refused-board"),
        })
    }

    /// A notice, for a sheet that covers the status.
    pub fn notice(&self) -> Option<Phrase> {
        self.phrase().filter(|_| matches!(self, Self::Notice(_)))
    }
}

/// Whatever the player does next. Not in a sheet, since closing that is what lets them see it.
fn dismiss(
    mut inputs: MessageReader<Input>,
    sheet: Option<Single<(), With<Modal>>>,
    mut remark: ResMut<Remark>,
) {
    let acts = |input: &&Input| match input {
        Input::Key(key) => !matches!(key, Keystroke::Tab { .. } | Keystroke::Arrow(_)),
        Input::Release { .. } | Input::Activate(_) => true,
        _ => false,
    };
    if inputs.read().filter(acts).count() > 0 && sheet.is_none() {
        *remark = Remark::None;
    }
}

fn follow_moves(
    mut placed: MessageReader<MarkPlaced>,
    mut refused: MessageReader<Refused>,
    round: Res<CurrentRound>,
    mut remark: ResMut<Remark>,
) {
    // The status already says why a watcher's taps do nothing.
    if let Some(&Refused(_, why)) = refused.read().last()
        && round.players != Players::WATCHED
    {
        *remark = Remark::Refusal(why);
    }
    if placed.read().count() > 0 && matches!(*remark, Remark::Refusal(_)) {
        *remark = Remark::None;
    }
}
