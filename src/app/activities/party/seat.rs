//! The player's round. It is an ordinary room, with a connection of its own.

use std::time::Duration;

use crate::app::activities::connections::{Connection, Disconnect, Send, Sockets};
use crate::app::activities::live_round::ServerClock;
use crate::app::prelude::*;
use crate::journal::{Journal, Player, Players};
use crate::party::Pairing;
use crate::room::{Address, Client, Command, Intent, Invitation, Order, Room, Secret, ToServer};
use crate::rules::PerMark;

/// How long a round stays on the screen after the party has moved on, unless the next comes sooner.
const LINGER: Duration = Duration::from_secs(4);

pub struct Seat {
    pub pairing: Pairing,
    pub connection: Connection,
    /// As the server last sent it.
    pub room: Option<Room>,
    pub here: PerMark<bool>,
    pub clock: ServerClock,
    /// The app's running time when the party stopped naming this as the player's round.
    pub released: Option<Duration>,
    /// Until the server has answered it.
    pub pending: Option<Order>,
}

impl Seat {
    pub fn take(pairing: Pairing, server: Address, secret: Secret, sockets: &mut Sockets) -> Self {
        let client = Client::joining(pairing.room.clone(), Some(secret), Intent::Guest, None);
        let connection = sockets.connect(server, client);
        let (room, clock, released, pending) = default();
        let here = PerMark { x: true, o: true };
        Self { pairing, connection, room, here, clock, released, pending }
    }

    pub fn players(&self) -> Players {
        Players::new(self.pairing.mark, Player::Online)
    }

    /// With the pending order applied, so that a move shows at once.
    fn expected_room(&self) -> Option<Room> {
        let mut room = self.room.clone()?;
        if let Some(order) = self.pending {
            _ = room.apply(self.pairing.mark, order);
        }
        Some(room)
    }

    pub fn round(&self) -> Option<Round> {
        Some(self.expected_room()?.round().clone())
    }

    /// Whether the player has a round to lose.
    pub fn is_in_play(&self) -> bool {
        self.released.is_none() && self.round().is_some_and(|round| round.end().is_none())
    }

    /// Resigns a round that is under way, so that the opponent need not wait for the clock. No
    /// answer will come, so History is given the end that is expected.
    pub fn give_up(&mut self, server: &Address, journal: &mut Journal, commands: &mut Commands) {
        let Some(mut room) = self.expected_room().filter(|_| self.is_in_play()) else { return };
        let order = Order { revision: room.revision(), command: Command::Resign };
        if self.connection.is_connected() && room.apply(self.pairing.mark, order).is_ok() {
            commands.trigger(Send::new(self.connection.id, ToServer::Order(order)));
            self.receive(&room, server, journal, commands);
        }
    }

    /// `None` while it is still the player's round.
    pub fn lingers_for(&self, time: &Time<Real>) -> Option<Duration> {
        Some((self.released? + LINGER).saturating_sub(time.elapsed()))
    }

    /// Orders go one at a time, and only to a room whose state is known.
    pub fn can_give_order(&self) -> bool {
        let is_open = self.released.is_none() && !self.connection.has_ended();
        is_open && self.room.is_some() && self.pending.is_none()
    }

    /// The order for this command, if the room would accept it now.
    pub fn order_for(&self, command: Command) -> Option<Order> {
        let mut room = self.room.clone().filter(|_| self.can_give_order())?;
        let order = Order { revision: room.revision(), command };
        room.apply(self.pairing.mark, order).is_ok().then_some(order)
    }

    pub fn give_order(&mut self, command: Command, commands: &mut Commands) {
        if let Some(order) = self.order_for(command) {
            self.pending = Some(order);
            self.send_pending(commands);
        }
    }

    pub fn send_pending(&self, commands: &mut Commands) {
        if let Some(order) = self.pending {
            commands.trigger(Send::new(self.connection.id, ToServer::Order(order)));
        }
    }

    pub fn receive(
        &mut self,
        room: &Room,
        server: &Address,
        journal: &mut Journal,
        commands: &mut Commands,
    ) {
        let me = self.pairing.mark;
        self.pending.take_if(|order| room.clone().apply(me, *order).is_err());
        let invitation = Invitation { server: server.clone(), code: self.pairing.room.clone() };
        journal.save_room_round(&invitation, room, me);
        self.room = Some(room.clone());
        if room.round().end().is_some() {
            commands.trigger(Disconnect(self.connection.id));
        }
    }
}
