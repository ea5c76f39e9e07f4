//! The connections by which one room can be reached, and what has been sent on them.

use crate::app::activities::connections::ConnectionId;
use crate::room::{Character, Order};

#[derive(Default)]
pub struct Routes(Vec<Route>);

/// It lasts from the room's arrival on a socket until that socket closes.
pub struct Route {
    pub connection: ConnectionId,
    /// That of the last room that arrived on it.
    revision: u64,
    pub sent_order: Option<Order>,
    pub sent_character: Option<Character>,
}

impl Routes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn by(&mut self, connection: ConnectionId) -> Option<&mut Route> {
        self.0.iter_mut().find(|route| route.connection == connection)
    }

    /// Returns the revision that arrived before it on this socket.
    pub fn note_arrival(&mut self, connection: ConnectionId, revision: u64) -> Option<u64> {
        let Some(route) = self.by(connection) else {
            self.0.push(Route { connection, revision, sent_order: None, sent_character: None });
            return None;
        };
        if revision < route.revision {
            // The store has gone back in time, and may need the same order again.
            route.sent_order = None;
        }
        Some(std::mem::replace(&mut route.revision, revision))
    }

    pub fn forget_orders(&mut self) {
        self.0.iter_mut().for_each(|route| route.sent_order = None);
    }

    pub fn close(&mut self, connection: ConnectionId) {
        self.0.retain(|route| route.connection != connection);
    }
}
