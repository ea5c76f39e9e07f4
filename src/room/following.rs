//! What a client remembers of the rooms that it follows.

use super::{Claim, Code, MAX_FOLLOWED, ToServer, VERSION};

/// So many rooms fit in a message, under a server's default limit on its size.
const ROOMS_A_MESSAGE: usize = 10;
/// So many fit under the lowest limit that a server can have.
const ROOMS_A_SMALL_MESSAGE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Following {
    rooms: Vec<Claim>,
    pub needs_small_messages: bool,
}

impl Following {
    /// The messages that begin a connection. There is one even if there are no rooms.
    pub fn hello(&self) -> Vec<ToServer> {
        if self.rooms.is_empty() {
            return vec![ToServer::Follow { version: VERSION, rooms: Vec::new() }];
        }
        self.messages(&self.rooms)
    }

    /// Follows just these rooms from now on, and returns the messages that tell the server so.
    pub fn set(&mut self, mut claims: Vec<Claim>) -> Vec<ToServer> {
        claims.truncate(MAX_FOLLOWED);
        let dropped = self.rooms.iter().filter(|claim| !claims.contains(claim));
        let mut messages: Vec<_> =
            dropped.map(|claim| ToServer::Unfollow { code: claim.code.clone() }).collect();
        let added: Vec<_> = claims.iter().filter(|it| !self.rooms.contains(it)).cloned().collect();
        messages.extend(self.messages(&added));
        self.rooms = claims;
        messages
    }

    pub fn contains(&self, code: &Code) -> bool {
        self.rooms.iter().any(|claim| claim.code == *code)
    }

    pub fn remove(&mut self, code: &Code) {
        self.rooms.retain(|claim| claim.code != *code);
    }

    fn messages(&self, claims: &[Claim]) -> Vec<ToServer> {
        let count = if self.needs_small_messages { ROOMS_A_SMALL_MESSAGE } else { ROOMS_A_MESSAGE };
        let follow = |rooms: &[Claim]| ToServer::Follow { version: VERSION, rooms: rooms.to_vec() };
        claims.chunks(count).map(follow).collect()
    }
}
