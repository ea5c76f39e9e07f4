//! What a party's connections and its driver share.

use std::sync::{Arc, Mutex};

use tokio::sync::{mpsc, oneshot, watch};

use super::record::{Change, Record};
use crate::party::{LiveRound, Standing};
use crate::room::{Code, Refusal};
use crate::server::lock;
use crate::server::store::{Fingerprint, Stamp, Store};

/// The party as it is stored, with its standings worked out once for all connections.
#[derive(PartialEq)]
pub struct Snapshot {
    pub record: Record,
    pub standings: Vec<Standing>,
    /// The rounds whose rooms are yet to be stored, of which no guest may be told.
    pub unready: Vec<Code>,
}

pub struct Request {
    pub who: Fingerprint,
    pub change: Change,
    pub answer: oneshot::Sender<Result<(), Refusal>>,
}

/// The connections' side. The driver stops when the last of them drops it.
pub struct OpenParty {
    pub presence: Arc<Presence>,
    /// Each connection has one request at most, which bounds this.
    pub requests: mpsc::UnboundedSender<Request>,
    /// It closes if the store loses the party.
    pub snapshot: watch::Receiver<Arc<Snapshot>>,
    pub leading: watch::Receiver<Vec<LiveRound>>,
}

impl OpenParty {
    /// Returns once the change is stored, and in the snapshot.
    pub async fn ask(&self, who: Fingerprint, change: Change) -> Result<(), Refusal> {
        let (answer, answered) = oneshot::channel();
        let _ = self.requests.send(Request { who, change, answer });
        answered.await.unwrap_or(Err(Refusal::NoSuchRoom))
    }
}

/// Who is connected to a party, and what the other servers have said of it.
pub struct Presence {
    pub code: Code,
    store: Arc<dyn Store>,
    local: Mutex<Local>,
    /// The stamp that another server last reported, until the driver has looked into it.
    pub reported: Mutex<Option<Stamp>>,
}

#[derive(Default)]
pub struct Local {
    /// One for each connection to this server.
    pub members: Vec<Fingerprint>,
    pub stamp: Stamp,
}

impl Presence {
    pub fn new(code: Code, store: Arc<dyn Store>) -> Self {
        Self { code, store, local: Mutex::default(), reported: Mutex::default() }
    }

    /// On every server.
    pub fn members(&self) -> Vec<Fingerprint> {
        let mut members = self.store.remote_members(&self.code);
        members.extend(&lock(&self.local).members);
        members
    }

    /// Adds or removes one connection of theirs.
    pub fn set_member(&self, who: Fingerprint, is_member: bool) {
        self.update(|local| {
            if is_member {
                local.members.push(who);
            } else if let Some(index) = local.members.iter().position(|&it| it == who) {
                local.members.swap_remove(index);
            }
        });
    }

    /// Tells the other servers of the change.
    pub fn update(&self, change: impl FnOnce(&mut Local)) {
        let local = &mut *lock(&self.local);
        let had_members = !local.members.is_empty();
        change(local);
        if had_members || !local.members.is_empty() {
            self.store.announce(&self.code, local.stamp, &local.members);
        }
    }
}
