//! Why the server refuses a message.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "kebab-case")]
pub enum Refusal {
    // After these the connection stays open.
    #[error("the room has moved on since that revision")]
    Stale,
    #[error("it is not your turn")]
    NotYourTurn,
    #[error("that move is illegal")]
    IllegalMove,
    #[error("that cannot be done now")]
    NotNow,
    #[error("you are watching, and have no seat")]
    NoSeat,
    #[error("this connection follows too many rooms")]
    TooManyFollowed,
    #[error("only the party's host can do that")]
    NotHost,

    // After these the server closes it.
    #[error("there is no such room")]
    NoSuchRoom,
    #[error("this server does not speak that version of the protocol")]
    Version,
    #[error("that is not a message of the protocol, or not one for now")]
    Malformed,
    #[error("the message is too large")]
    TooLarge,
    #[error("too many messages; slow down")]
    TooFast,
    #[error("this address has opened too many rooms")]
    TooManyRooms,
    #[error("this address has too many connections")]
    TooManyConnections,
    #[error("the room has too many watchers")]
    TooManyWatchers,
    #[error("the party is full: it takes 256 guests")]
    PartyFull,
    #[error("the party's door is closed")]
    DoorClosed,
    #[error("the host has removed you from the party")]
    Removed,
    #[error("this address has tried too many wrong codes; wait, or use the party's link")]
    TooManyGuesses,
    #[error("the server cannot store rooms just now; connect again")]
    Unavailable,
    #[error("the server refused")]
    #[serde(other)]
    Unknown,
}
