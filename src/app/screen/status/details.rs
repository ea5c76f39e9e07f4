//! Which of several things the detail under the headline says.

use bevy::ecs::system::SystemParam;

use super::Status;
use crate::app::board::Aim;
use crate::app::prelude::*;
use crate::app::screen::{Call, Remark, RoomList};
use crate::app::storage::{Downloads, SaveTrouble};

/// All that may have something to say under the headline.
#[derive(SystemParam)]
pub struct Details<'w> {
    pub remark: Res<'w, Remark>,
    pub downloads: Res<'w, Downloads>,
    aim: Res<'w, Aim>,
    pub status: Res<'w, Status>,
    pub trouble: Res<'w, SaveTrouble>,
    rooms: Res<'w, RoomList>,
}

impl Details<'_> {
    /// The answer to what the player has just done.
    fn answer(&self) -> Option<Phrase> {
        let remark = match &*self.remark {
            Remark::IllegalMove(why) => Some(why.clone()),
            Remark::NotClickable => self.status.why_not_clickable.clone(),
            &Remark::Awaiting(file) => self.downloads.explanation(file),
            other => other.notice(),
        };
        let aim = match *self.aim {
            Aim::Board(board) => Some(phrase!("pick-square", board = board)),
            Aim::Square(_) => Some(phrase!("tap-again")),
            Aim::None => None,
        };
        remark.or(aim)
    }

    /// The room that the detail tells of. Its button is offered only beside those words.
    pub fn call(&self) -> Option<&Call> {
        let call = self.status.call(&self.rooms).filter(|_| self.answer().is_none());
        call.filter(|call| call.is_urgent || self.trouble.0.is_none())
    }

    pub fn most_urgent(&self) -> Option<Phrase> {
        let call = self.call().map(|call| call.sentence.clone());
        let trouble = self.trouble.0.map(Phrase::from);
        self.answer()
            .or(call)
            .or(self.status.detail.clone())
            .or(trouble)
            .or(self.status.tip.clone())
    }
}
