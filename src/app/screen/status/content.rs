//! What an activity has to say in the status.

use std::sync::Arc;

use crate::app::game::{Ending, Sides};
use crate::app::prelude::*;
use crate::app::screen::characters::Character;
use crate::app::screen::room_list::Call;
use crate::app::screen::{JoinRoom, NeedsClick, RoomList};

/// The activity writes this in every frame, in `Step::Describe`.
#[derive(Resource, Default)]
pub struct Status {
    /// `None` says whose turn it is, or who has won.
    pub headline: Option<Phrase>,
    pub detail: Option<Phrase>,
    /// Said when there is no detail, no notice and no trouble with the storage.
    pub tip: Option<Phrase>,
    /// The answer to a click while the side to move is not clickable.
    pub why_not_clickable: Option<Phrase>,
    /// The buttons of one offer.
    pub offer: Vec<Offer>,
    /// How far a search has come, from 0 to 1.
    pub progress: Option<f32>,
}

impl Status {
    /// The room that takes the place of the activity's own words and offer, if any does. A call that
    /// is not new leaves the tip its place.
    pub(super) fn call<'a>(&self, rooms: &'a RoomList) -> Option<&'a Call> {
        let is_free = self.detail.is_none() && self.offer.iter().all(|offer| offer.can_wait);
        let call = rooms.call.as_ref()?;
        (call.is_urgent || (is_free && (call.is_new || self.tip.is_none()))).then_some(call)
    }
}

/// A button beside the detail.
#[derive(Clone)]
pub struct Offer {
    pub(super) name: Phrase,
    pub(super) picture: Picture,
    pub(super) needs_click: Option<NeedsClick>,
    pub(super) style: Style,
    /// It gives way to a friend who waits in another room.
    can_wait: bool,
    pub(super) trigger: Arc<dyn Fn(&mut Commands) + Send + Sync>,
}

#[derive(Clone, PartialEq)]
pub enum Picture {
    /// Beside the name.
    Icon(Shape),
    /// Beside the name.
    Face(Character),
    /// Beside the name.
    Game(Variant),
    /// In place of the name.
    IconAlone(Shape, Style),
}

impl Offer {
    pub fn new<E>(name: Phrase, picture: Picture, event: E) -> Self
    where
        E: Clone + for<'a> Event<Trigger<'a>: Default>,
    {
        let trigger = Arc::new(move |commands: &mut Commands| commands.trigger(event.clone()));
        Self { name, picture, needs_click: None, style: Style::Plain, can_wait: false, trigger }
    }

    pub fn that_can_wait(self) -> Self {
        Self { can_wait: true, ..self }
    }

    pub fn that_stands_out(self) -> Self {
        Self { style: Style::Main, ..self }
    }

    pub(super) fn leading_to(call: &Call) -> Self {
        Self::new(
            phrase!("go-there"),
            Picture::Face(call.friend),
            JoinRoom(call.invitation.clone()),
        )
    }

    pub fn needing(self, click: NeedsClick) -> Self {
        Self { needs_click: Some(click), ..self }
    }
}

/// Whether two offers look the same.
impl PartialEq for Offer {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.picture == other.picture
    }
}

/// The usual tip during play: where to move, how many moves are left, or to review a loss.
pub fn tip(round: &Round, sides: Sides) -> Option<Phrase> {
    if Ending::new(round.outcome(), sides) == Ending::Loss {
        return Some(phrase!("review-shows-why"));
    }
    round.game.position().reminder().filter(|_| sides.can_move_in(round)).map(Phrase::from)
}
