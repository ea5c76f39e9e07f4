//! What a client reports to the game.

use super::{Code, Room, Secret, ServerTime};
use crate::rules::{Mark, PerMark};

/// What the game is told of its connection.
#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    /// Begins each connection.
    Welcome {
        /// The room's.
        code: Code,
        /// A watcher has none.
        pass: Option<Pass>,
        /// The client's secret fits no seat: a guest took it while this player was away.
        lost_seat: bool,
    },
    /// Follows the welcome, and each change.
    Room {
        /// As the server has stored it.
        room: Box<Room>,
        /// Which players are connected.
        here: PerMark<bool>,
        /// When it was sent, if it has a clock.
        now: Option<ServerTime>,
    },
    /// The last order was refused.
    Refused,
    /// Comes for each followed room on each connection, and after each change.
    Followed {
        /// The room's.
        code: Code,
        /// The player's.
        seat: Mark,
        /// As the server has stored it.
        room: Box<Room>,
        /// Which players are connected.
        here: PerMark<bool>,
        /// When it was sent, if it has a clock.
        now: Option<ServerTime>,
    },
    /// The last order for this followed room was refused.
    RefusedIn(Code),
    /// This room has expired, and is no longer followed.
    Gone(Code),
    /// The player's secret fits no seat in this room, which is no longer followed.
    SeatLost(Code),
    /// There is no connection, and it is being tried again.
    Lost,
    /// The same, when TLS is what failed.
    TlsFailed(TlsFailure),
    /// The same, when the server has too many connections from this address.
    Crowded,
    /// There will be no further connection.
    Ended(End),
}

/// A seat, and the proof that it is one's own.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Pass {
    pub mark: Mark,
    pub secret: Secret,
}

/// Why connecting again would be of no use.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Gone,
    TooNew,
    TooManyRooms,
    TooManyWatchers,
    /// A page talks only to the server that it was told of.
    OtherServer,
}

/// Why a server on HTTPS could not be reached securely. A browser does not tell its page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TlsFailure {
    /// The system refuses the certificate, for any cause but the next two.
    Untrusted,
    /// By this computer's clock, the certificate has expired or is not valid yet.
    Expired,
    /// The certificate is for another host.
    WrongName,
    /// The server speaks no TLS, or none that this program does.
    Handshake,
    /// This program was built without the feature `tls`.
    NotBuilt,
}
