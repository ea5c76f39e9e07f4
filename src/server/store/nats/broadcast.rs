//! Servers tell each other who is in their rooms: at once on a change, and all of it regularly.
//!
//! This goes over plain publish and subscribe. Presence is worthless after seconds, so it is not
//! stored, and a message that is lost is replaced by the next.

use std::sync::Arc;
use std::time::Duration;

use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc::Sender;
use tokio::time::{MissedTickBehavior, interval, sleep};

use super::presence::{Presence, RoomMembers, ServerId};
use crate::server::parts;
use crate::server::store::RoomChange;

const SUBJECT: &str = "tic-tac-toe.presence.1";
const PERIOD: Duration = Duration::from_secs(2);
/// How long a new server listens for the others before it lets anybody in.
const STARTUP_WAIT: Duration = Duration::from_millis(100);
/// Keeps a message under NATS's limit of 1 MB, even when the rooms are full of watchers.
const ROOMS_PER_MESSAGE: usize = 100;

#[derive(Serialize, Deserialize)]
struct Update {
    server: ServerId,
    /// The sender has just started, and asks the others for all their rooms now.
    is_new: bool,
    rooms: Vec<RoomMembers>,
}

struct Broadcaster {
    id: ServerId,
    client: Client,
    presence: Arc<Presence>,
    changes: Sender<RoomChange>,
}

pub async fn start(client: Client, changes: Sender<RoomChange>) -> Result<Arc<Presence>, String> {
    let updates = client.subscribe(SUBJECT).await.map_err(|error| error.to_string())?;
    let presence = Arc::<Presence>::default();
    let id = rand::random();
    let broadcaster = Broadcaster { id, client, presence: presence.clone(), changes };
    broadcaster.publish(Update { server: id, is_new: true, rooms: Vec::new() }).await;
    parts::spawn("telling the other servers who is here", broadcaster.run(updates));
    sleep(STARTUP_WAIT).await;
    Ok(presence)
}

impl Broadcaster {
    async fn run(self, mut updates: Subscriber) {
        let mut period = interval(PERIOD);
        period.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = self.presence.has_changed.notified() => {
                    self.send(self.presence.take_changes()).await;
                }
                Some(message) = updates.next() => self.receive(&message.payload).await,
                _ = period.tick() => {
                    self.send(self.presence.all_local()).await;
                    for code in self.presence.remove_expired() {
                        let _ = self.changes.send(RoomChange { code, stamp: 0 }).await;
                    }
                }
            }
        }
    }

    async fn receive(&self, message: &[u8]) {
        let update = serde_json::from_slice::<Update>(message).ok();
        let Some(update) = update.filter(|update| update.server != self.id) else { return };
        if update.is_new {
            self.send(self.presence.all_local()).await;
        }
        for room in update.rooms {
            let change = RoomChange { code: room.code.clone(), stamp: room.stamp };
            self.presence.set_remote(update.server, room);
            let _ = self.changes.send(change).await;
        }
    }

    async fn send(&self, rooms: Vec<RoomMembers>) {
        for rooms in rooms.chunks(ROOMS_PER_MESSAGE) {
            self.publish(Update { server: self.id, is_new: false, rooms: rooms.to_vec() }).await;
        }
    }

    async fn publish(&self, update: Update) {
        if let Ok(message) = serde_json::to_vec(&update)
            && let Err(error) = self.client.publish(SUBJECT, message.into()).await
        {
            tracing::warn!(%error, "cannot tell the other servers who is here");
        }
    }
}
