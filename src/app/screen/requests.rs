//! What the player can ask for through the common controls. An activity or the platform answers.

use serde::{Deserialize, Serialize};

use crate::app::prelude::*;
use crate::journal::{Player, Trail};
use crate::room::{Character, Invitation};

#[derive(Event, Clone)]
pub struct ChooseGame(pub Variant);

#[derive(Event, Clone)]
pub struct ChooseOpponent(pub Player);

/// The player's side against the computer.
#[derive(Event, Clone)]
pub struct ChooseSide(pub Mark);

#[derive(Event, Clone)]
pub struct InviteFriend;

/// Makes a party, in the game on the screen.
#[derive(Event, Clone)]
pub struct HostParty;

/// Lets the player type a party's short code.
#[derive(Event, Clone)]
pub struct AskForPartyCode;

/// Lets the player name the native window's server, and then goes on to this.
#[derive(Event, Clone, PartialEq)]
pub enum AskForServer {
    Invite,
    HostParty,
    PartyCode,
    QrCode,
    Open(String),
}

/// Goes to a room to play in it, if the player has a seat there. It takes none.
#[derive(Event, Clone)]
pub struct JoinRoom(pub Invitation);

/// Gives up the seat, and takes the room off the list.
#[derive(Event, Clone)]
pub struct ForgetRoom(pub Invitation);

#[derive(Event, Clone)]
pub struct ChooseCharacter(pub Character);

/// For the platform to answer with [`NotificationsAnswer`].
#[derive(Event)]
pub struct AskToNotify;

/// A page also says so at its start, if the permission has been withdrawn.
#[derive(Event, Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NotificationsAnswer {
    Granted,
    Blocked,
    Unavailable,
    Withdrawn,
}

#[derive(Event, Clone)]
pub struct ShowPuzzles;

/// The round that is on the board.
#[derive(Event, Clone)]
pub struct ReviewBoard;

/// A round of the History sheet.
#[derive(Event, Clone)]
pub struct OpenRecord(pub Trail);

#[derive(Event)]
pub struct HistoryErased;

/// A link as the player gave it.
#[derive(Event)]
pub struct OpenLink(pub String);

/// A game or a link that the player has pasted.
#[derive(Event)]
pub struct OpenPasted(pub String);

/// For the platform to pass the [`ShareLink`] on.
#[derive(Event, Clone)]
pub struct Share;

/// What Share passes on. The activity sets it.
#[derive(Resource, PartialEq)]
pub enum ShareLink {
    /// The part of a link after its `#`.
    Fragment(String),
    Url(String),
    /// It holds a secret, so it is never printed.
    Private(String),
}

impl Default for ShareLink {
    fn default() -> Self {
        Self::Fragment(String::new())
    }
}

/// A line that Share puts before the link, if there is something to tell. The activity sets it.
#[derive(Resource, Default, PartialEq)]
pub struct ShareCaption(pub Option<Phrase>);

/// For the platform to answer with [`OpenPasted`], or to put the clipboard's text in the field.
#[derive(Event, Clone)]
pub struct Paste;

/// For the platform to ask for a file to import.
#[derive(Event, Clone)]
pub struct PickFile;

/// Some browsers do these only from within a click, so the page does them ahead of the game.
#[derive(Component, Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NeedsClick {
    Share,
    Import,
    Notify,
}
