//! Servers tell each other who is in their rooms: at once on a change, and all of it regularly.
//!
//! This goes over plain publish and subscribe. Presence is worthless after seconds, so it is not
//! stored, and a message that is lost is made good by the next.

use std::{sync::Arc, time::Duration};

use async_nats::{Client, Subscriber};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval, sleep},
};

use super::presence::{Presence, ServerId, Sighting};
use crate::server::store::RoomChange;

const SUBJECT: &str = "tic-tac-toe.presence.1";
const PERIOD: Duration = Duration::from_secs(2);
/// How long a new server listens for the others before it lets anybody in.
const INTRODUCTIONS: Duration = Duration::from_millis(100);
/// Keeps a message under NATS's limit of 1 MB, even when the rooms are full of watchers.
const ROOMS_A_MESSAGE: usize = 100;

#[derive(Serialize, Deserialize)]
struct Roll {
    server: ServerId,
    /// Asks for everybody else's roll now.
    is_new: bool,
    rooms: Vec<Sighting>,
}

struct RollCall {
    id: ServerId,
    client: Client,
    presence: Arc<Presence>,
    reporter: mpsc::Sender<RoomChange>,
}

pub async fn begin(
    client: Client,
    reporter: mpsc::Sender<RoomChange>,
) -> Result<Arc<Presence>, String> {
    let rolls = client.subscribe(SUBJECT).await.map_err(|error| error.to_string())?;
    let presence = Arc::<Presence>::default();
    let call = RollCall { id: rand::random(), client, presence: presence.clone(), reporter };
    call.publish(Roll { server: call.id, is_new: true, rooms: Vec::new() }).await;
    tokio::spawn(call.keep_up(rolls));
    sleep(INTRODUCTIONS).await;
    Ok(presence)
}

impl RollCall {
    async fn keep_up(self, mut rolls: Subscriber) {
        let mut period = interval(PERIOD);
        period.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                () = self.presence.has_changed.notified() => {
                    self.tell(self.presence.take_changes()).await;
                }
                Some(message) = rolls.next() => self.hear(&message.payload).await,
                _ = period.tick() => {
                    self.tell(self.presence.all_ours()).await;
                    for code in self.presence.forget_the_silent() {
                        let _ = self.reporter.send(RoomChange { code, stamp: 0 }).await;
                    }
                }
            }
        }
    }

    async fn hear(&self, message: &[u8]) {
        let roll = serde_json::from_slice::<Roll>(message).ok();
        let Some(roll) = roll.filter(|roll| roll.server != self.id) else { return };
        if roll.is_new {
            self.tell(self.presence.all_ours()).await;
        }
        for sighting in roll.rooms {
            let change = RoomChange { code: sighting.code.clone(), stamp: sighting.stamp };
            self.presence.note_theirs(roll.server, sighting);
            let _ = self.reporter.send(change).await;
        }
    }

    async fn tell(&self, rooms: Vec<Sighting>) {
        for rooms in rooms.chunks(ROOMS_A_MESSAGE) {
            self.publish(Roll { server: self.id, is_new: false, rooms: rooms.to_vec() }).await;
        }
    }

    async fn publish(&self, roll: Roll) {
        if let Ok(message) = serde_json::to_vec(&roll)
            && let Err(error) = self.client.publish(SUBJECT, message.into()).await
        {
            tracing::warn!(%error, "cannot tell the other servers who is here");
        }
    }
}
