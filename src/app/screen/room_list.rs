//! The player's live rooms, as the screen shows them whatever activity is on.

use super::characters::Character;
use crate::app::prelude::*;
use crate::journal::Score;
use crate::room::Invitation;

/// Live play writes this. The opponent picker lists it, and its dot and the offer go by it.
#[derive(Resource, Default, PartialEq)]
pub struct RoomList {
    /// Those in which the player's clock runs come first, and then the others that wait for them.
    pub rooms: Vec<ListedRoom>,
    /// Whether there are more rooms than can be followed.
    pub is_over_limit: bool,
    /// The room that the offer leads to.
    pub call: Option<Call>,
}

#[derive(Clone, PartialEq)]
pub struct ListedRoom {
    pub invitation: Invitation,
    pub friend: Character,
    pub game: Game,
    pub score: Score,
    /// Such as "Your turn".
    pub state: Phrase,
    pub forgetting: Forgetting,
    pub waits: bool,
    /// The player's clock is running.
    pub is_urgent: bool,
    pub is_on_screen: bool,
    /// Whether forgetting it loses anything.
    pub has_seat: bool,
}

/// What it does to forget a room in which the player has a seat.
#[derive(Clone, Copy, PartialEq)]
pub enum Forgetting {
    GivesUpSeat,
    Resigns,
    /// A round is under way, and there is no connection.
    CannotResign,
}

#[derive(Clone, PartialEq)]
pub struct Call {
    pub invitation: Invitation,
    pub friend: Character,
    pub sentence: Phrase,
    /// The player has not yet seen what it is about.
    pub is_new: bool,
    /// The player's clock is running, so it goes before what the activity says and offers.
    pub is_urgent: bool,
}

impl RoomList {
    pub fn get(&self, invitation: &Invitation) -> Option<&ListedRoom> {
        self.rooms.iter().find(|room| room.invitation == *invitation)
    }

    pub fn waiting_elsewhere(&self) -> usize {
        self.rooms.iter().filter(|room| room.waits && !room.is_on_screen).count()
    }
}

/// In the top corner of what it is a child of. It says that somebody waits there.
pub fn dot() -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(1),
        right: px(1),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::MAX,
        ..square(15.0)
    };
    (node, Fill(Hue::Bad.into()), Edge(Hue::Background.into()))
}
