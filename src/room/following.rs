//! What a client remembers of the rooms that it follows.

use std::collections::BTreeMap;

use super::{Claim, Code, MAX_FOLLOWED, News, Room, Secret, ToServer, VERSION};
use crate::rules::Mark;

/// So many rooms fit in a message, under a server's default limit on its size.
const ROOMS_A_MESSAGE: usize = 10;
/// So many fit under the lowest limit that a server can have.
const ROOMS_A_SMALL_MESSAGE: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Following {
    rooms: BTreeMap<Code, Followed>,
    pub needs_small_messages: bool,
}

#[derive(Clone, Debug)]
struct Followed {
    secret: Secret,
    /// The player's seat and the room, as they last arrived.
    seen: Option<(Mark, Room)>,
}

impl Following {
    /// The messages that begin a connection. There is one even if there are no rooms.
    pub fn hello(&self) -> Vec<ToServer> {
        if self.rooms.is_empty() {
            return vec![ToServer::Follow { version: VERSION, rooms: Vec::new() }];
        }
        let claim = |(code, room): (&Code, &Followed)| Claim {
            code: code.clone(),
            secret: room.secret.clone(),
        };
        self.messages(&self.rooms.iter().map(claim).collect::<Vec<_>>())
    }

    /// Follows just these rooms from now on, and returns the messages that tell the server so.
    pub fn set(&mut self, mut claims: Vec<Claim>) -> Vec<ToServer> {
        claims.truncate(MAX_FOLLOWED);
        let mut messages = Vec::new();
        self.rooms.retain(|code, room| {
            let stays = claims.iter().any(|it| it.code == *code && it.secret == room.secret);
            if !stays {
                messages.push(ToServer::Unfollow { code: code.clone() });
            }
            stays
        });
        claims.retain(|claim| !self.rooms.contains_key(&claim.code));
        messages.extend(self.messages(&claims));
        for Claim { code, secret } in claims {
            self.rooms.insert(code, Followed { secret, seen: None });
        }
        messages
    }

    pub fn contains(&self, code: &Code) -> bool {
        self.rooms.contains_key(code)
    }

    pub fn remove(&mut self, code: &Code) {
        self.rooms.remove(code);
    }

    /// Remembers a room, and says what is new in it. Nothing is, the first time.
    pub fn receive(&mut self, code: &Code, seat: Mark, room: &Room) -> Option<News> {
        let (_, before) = self.rooms.get_mut(code)?.seen.replace((seat, room.clone()))?;
        room.news_since(&before, seat)
    }

    pub fn seen(&self) -> impl Iterator<Item = &(Mark, Room)> {
        self.rooms.values().filter_map(|room| room.seen.as_ref())
    }

    fn messages(&self, claims: &[Claim]) -> Vec<ToServer> {
        let count = if self.needs_small_messages { ROOMS_A_SMALL_MESSAGE } else { ROOMS_A_MESSAGE };
        let follow = |rooms: &[Claim]| ToServer::Follow { version: VERSION, rooms: rooms.to_vec() };
        claims.chunks(count).map(follow).collect()
    }
}
