//! What the status says for a while: a notice, or why a move was refused. Each ends with its cause.

use super::{Offer, OpenLink};
use crate::app::game::{CurrentRound, Refusal, Refused};
use crate::app::prelude::*;
use crate::app::storage::{AwaitFile, Downloads, File, Notify};
use crate::app::ui::input::{Input, Keystroke, handle_keys, take_next_input};
use crate::rules::IllegalMove;

pub fn plugin(app: &mut App) {
    // Before the input is acted on, which may bring a new notice.
    let dismiss = dismiss.after(take_next_input).before(handle_keys).in_set(Step::Listen);
    let end_refusal = end_refusal.run_if(resource_changed::<CurrentRound>).in_set(Step::Check);
    app.init_resource::<Remark>()
        .add_observer(note_notice)
        .add_observer(note_refusal)
        .add_observer(|it: On<AwaitFile>, mut remark: ResMut<Remark>| {
            *remark = Remark::Awaiting(it.0)
        })
        .add_observer(|_: On<ClearNotice>, mut remark: ResMut<Remark>| *remark = Remark::None)
        .add_observer(|_: On<OpenLink>, mut remark: ResMut<Remark>| *remark = Remark::None)
        .add_systems(PreUpdate, (dismiss, end_refusal));
}

/// The last notice is no longer true, or there is something newer to say.
#[derive(Event)]
pub struct ClearNotice;

#[derive(Resource, Default)]
pub enum Remark {
    #[default]
    None,
    Notice(Phrase),
    /// A notice with a button.
    Advice(Phrase, Offer),
    /// `Downloads` says why the file is not here, for as long as that is true.
    Awaiting(File),
    IllegalMove(Phrase),
    /// The activity's `Status` says why, for as long as that is true.
    NotClickable,
}

impl Remark {
    pub fn notice(&self) -> Option<Phrase> {
        match self {
            Self::Notice(notice) | Self::Advice(notice, _) => Some(notice.clone()),
            _ => None,
        }
    }

    /// Whether the computer or the coach has been asked to think, and cannot yet.
    pub fn awaits_network(&self, downloads: &Downloads) -> bool {
        matches!(self, Self::Awaiting(File::Network)) && !downloads.has(File::Network)
    }
}

fn note_notice(notify: On<Notify>, mut remark: ResMut<Remark>) {
    *remark = Remark::Notice(notify.0.clone());
}

fn note_refusal(refused: On<Refused>, round: Res<CurrentRound>, mut remark: ResMut<Remark>) {
    *remark = match refused.1 {
        Refusal::NotClickable => Remark::NotClickable,
        Refusal::Illegal(why) => Remark::IllegalMove(match why {
            IllegalMove::GameOver => phrase!("refused-over"),
            IllegalMove::Taken(mv) if round.position().is_vanishing(mv) => {
                phrase!("refused-fading")
            }
            IllegalMove::Taken(_) => phrase!("refused-taken"),
            _ => phrase!("refused-board"),
        }),
    };
}

/// Whatever the player does next. Not in a sheet, since closing that is what lets them see it.
fn dismiss(
    mut inputs: MessageReader<Input>,
    sheet: Option<Single<(), With<Modal>>>,
    mut remark: ResMut<Remark>,
) {
    let acts = |input: &&Input| match input {
        // A page gets the pasted text, and answers it, before the key has left the queue.
        Input::Key(Keystroke::Paste) => false,
        Input::Key(key) => !matches!(key, Keystroke::Tab { .. } | Keystroke::Arrow(_)),
        Input::Release { .. } | Input::Activate(_) => true,
        _ => false,
    };
    if inputs.read().filter(acts).count() > 0 && sheet.is_none() {
        *remark = Remark::None;
    }
}

fn end_refusal(mut remark: ResMut<Remark>) {
    if matches!(*remark, Remark::IllegalMove(_) | Remark::NotClickable) {
        *remark = Remark::None;
    }
}
