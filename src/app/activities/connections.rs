//! Connections to servers. The platform holds the sockets, and reconnects each by itself.

use std::time::Duration;

use bevy::ecs::system::SystemParam;

use crate::app::prelude::*;
use crate::party;
use crate::room::{self, Address, Claim, ClientEvent, End, TlsFailure};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastId>();
}

/// No id is used twice, so a closed connection's last events can be ignored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ConnectionId(pub u32);

#[derive(Resource, Default)]
pub struct LastId(ConnectionId);

/// For the platform: connect, and keep connecting.
#[derive(Event)]
pub struct Connect {
    pub id: ConnectionId,
    pub server: Address,
    pub client: AnyClient,
}

/// What runs beside a socket.
#[derive(Clone)]
pub enum AnyClient {
    Room(room::Client),
    Party(party::Client),
}

impl From<room::Client> for AnyClient {
    fn from(client: room::Client) -> Self {
        Self::Room(client)
    }
}

impl From<party::Client> for AnyClient {
    fn from(client: party::Client) -> Self {
        Self::Party(client)
    }
}

/// For the platform to send, if it is connected.
#[derive(Event)]
pub struct Send(pub ConnectionId, pub String);

impl Send {
    pub fn new(id: ConnectionId, message: impl ToString) -> Self {
        Self(id, message.to_string())
    }
}

/// For the platform: this connection follows just these rooms from now on.
#[derive(Event)]
pub struct Follow(pub ConnectionId, pub Vec<Claim>);

#[derive(Event)]
pub struct Disconnect(pub ConnectionId);

/// From the platform.
#[derive(Event)]
pub struct Received {
    pub id: ConnectionId,
    pub event: ClientEvent,
    /// How long it has waited for a frame.
    pub age: Duration,
}

/// The same, on a party's connection.
#[derive(Event)]
pub struct ReceivedOfParty {
    pub id: ConnectionId,
    pub event: party::Event,
    pub age: Duration,
}

/// Opens connections.
#[derive(SystemParam)]
pub struct Sockets<'w, 's> {
    commands: Commands<'w, 's>,
    last_id: ResMut<'w, LastId>,
}

impl Sockets<'_, '_> {
    pub fn connect(&mut self, server: Address, client: impl Into<AnyClient>) -> Connection {
        let connection = self.unconnected(ConnectionState::Connecting);
        self.commands.trigger(Connect { id: connection.id, server, client: client.into() });
        connection
    }

    /// One that has no socket.
    pub fn unconnected(&mut self, state: ConnectionState) -> Connection {
        self.last_id.0.0 = self.last_id.0.0.wrapping_add(1);
        Connection { id: self.last_id.0, state }
    }
}

#[derive(Clone, Copy)]
pub struct Connection {
    pub id: ConnectionId,
    pub state: ConnectionState,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConnectionState {
    Connecting,
    Connected,
    /// It has never been connected, or not since another cause was given.
    Unreachable,
    Lost,
    /// The server has too many connections from this address.
    Crowded,
    TlsFailed(TlsFailure),
    Ended(End),
}

impl Connection {
    pub fn is_connected(self) -> bool {
        self.state == ConnectionState::Connected
    }

    pub fn has_ended(self) -> bool {
        matches!(self.state, ConnectionState::Ended(_))
    }

    pub fn trouble(self) -> Option<Phrase> {
        use ConnectionState::*;
        match self.state {
            Connecting | Connected => None,
            Unreachable => Some(phrase!("server-unreachable")),
            Lost => Some(phrase!("connection-lost")),
            Crowded => Some(phrase!("too-many-connections")),
            TlsFailed(why) => Some(why.into()),
            Ended(why) => Some(why.into()),
        }
    }

    pub fn receive(&mut self, event: &ClientEvent) {
        use ConnectionState::*;
        self.state = match *event {
            ClientEvent::Room { .. } | ClientEvent::Followed { .. } => Connected,
            ClientEvent::Lost if matches!(self.state, Connected | Lost) => Lost,
            ClientEvent::Lost => Unreachable,
            ClientEvent::Crowded => Crowded,
            ClientEvent::TlsFailed(why) => TlsFailed(why),
            ClientEvent::Ended(why) => Ended(why),
            _ => self.state,
        };
    }
}
