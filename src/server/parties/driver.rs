//! The task that changes one party: it applies requests, scores rounds, pairs guests and keeps time.

use std::collections::HashSet;
use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};

use super::open_party::{OpenParty, Presence, Request, Snapshot};
use super::record::{Change, Record};
use super::rounds::Rounds;
use crate::party::{GuestId, LiveRound, Order};
use crate::room::{Code, Refusal};
use crate::server::lock;
use crate::server::rooms::Rooms;
use crate::server::store::Store;

/// The rounds that end within a period share one write. A request is answered at once.
const PERIOD: Duration = Duration::from_millis(250);
/// A write loses only to another server's. So many losses mean a broken store.
const TRIES: u32 = 20;

type Answers = Vec<Result<(), Refusal>>;

pub struct Driver {
    store: Arc<dyn Store>,
    rooms: Rooms,
    presence: Arc<Presence>,
    requests: mpsc::UnboundedReceiver<Request>,
    snapshot: watch::Sender<Arc<Snapshot>>,
    leading: watch::Sender<Vec<LiveRound>>,
    record: Record,
    /// The store may have a newer record.
    is_in_doubt: bool,
    rounds: Rounds,
}

impl Driver {
    pub fn new(
        store: Arc<dyn Store>,
        rooms: Rooms,
        code: Code,
        record: Record,
    ) -> (Self, OpenParty) {
        let presence = Arc::new(Presence::new(code, store.clone()));
        let (sender, requests) = mpsc::unbounded_channel();
        // Nobody is sent this, since each connection begins with a request.
        let first = Snapshot { record: record.clone(), standings: Vec::new(), unready: Vec::new() };
        let (snapshot, leading) = (watch::Sender::new(Arc::new(first)), watch::Sender::default());
        let party = OpenParty {
            presence: presence.clone(),
            requests: sender,
            snapshot: snapshot.subscribe(),
            leading: leading.subscribe(),
        };
        let (rounds, is_in_doubt) = (Rounds::new(rooms.clone()), true);
        (
            Self {
                store,
                rooms,
                presence,
                requests,
                snapshot,
                leading,
                record,
                is_in_doubt,
                rounds,
            },
            party,
        )
    }

    /// Returns when nobody is connected, or the party is gone.
    pub async fn run(mut self) {
        loop {
            let mut requests = Vec::new();
            if timeout(PERIOD, self.requests.recv_many(&mut requests, usize::MAX)).await == Ok(0) {
                return;
            }
            let answers = self.step(&requests).await;
            let failure = answers.as_ref().err().copied();
            match failure {
                Some(Refusal::NoSuchRoom) => return,
                Some(_) => self.is_in_doubt = true,
                // If a room cannot be made now, the next step tries again.
                None => _ = self.rounds.follow(&self.record).await,
            }
            self.publish();
            let answers = answers.unwrap_or_else(|why| vec![Err(why); requests.len()]);
            for (request, answer) in requests.into_iter().zip(answers) {
                let _ = request.answer.send(answer);
            }
            if failure.is_some() {
                sleep(4 * PERIOD).await;
            }
        }
    }

    /// If another server's write comes first, all is worked out again from what that stored.
    async fn step(&mut self, requests: &[Request]) -> Result<Answers, Refusal> {
        let reported = lock(&self.presence.reported).take();
        // A refusal must not rest on an old copy, and it writes nothing that would show that.
        self.is_in_doubt |= !requests.is_empty();
        self.is_in_doubt |= reported.is_some() && reported != self.record.stamp;
        self.is_in_doubt |= self.rounds.has_lost_a_room();
        for tried in 0..TRIES {
            if mem::take(&mut self.is_in_doubt) {
                self.record = Record::load(&*self.store, &self.presence.code).await?;
            }
            self.rounds.follow(&self.record).await.map_err(|_| Refusal::Unavailable)?;
            let now = self.rooms.now();
            let ends = |it: &Request| {
                matches!(it.change, Change::Order(Order::End { .. }))
                    && self.record.role_of(it.who).is_ok_and(|role| role.is_host)
            };
            if self.record.party.is_overdue(now) || requests.iter().any(ends) {
                self.rounds.reload().await?;
            }

            let mut record = self.record.clone();
            self.rounds.score(&mut record.party, now);
            let answers = requests.iter().map(|it| record.apply(it.who, &it.change, now)).collect();
            let here = self.connected(&record);
            record.party.advance(now, |id| here.contains(&id), || Code::new(rand::random()));
            if record == self.record {
                return Ok(answers);
            }
            if let Some(saved) = record.save(&*self.store, &self.presence.code).await? {
                self.record = saved;
                return Ok(answers);
            }
            self.is_in_doubt = true;
            // Otherwise a busier server could win every time.
            sleep(Duration::from_millis(rand::random_range(0..=5 * u64::from(tried)))).await;
        }
        tracing::warn!(
            party = self.presence.code.prefix(),
            "the store refuses every write of a party"
        );
        Err(Refusal::Unavailable)
    }

    fn connected(&self, record: &Record) -> HashSet<GuestId> {
        let members: HashSet<_> = self.presence.members().into_iter().collect();
        record.holders.iter().filter(|(_, who)| members.contains(who)).map(|(&id, _)| id).collect()
    }

    fn publish(&mut self) {
        let (party, here) = (&self.record.party, self.connected(&self.record));
        let standings = party.standings(|id| here.contains(&id));
        let leading = self.rounds.leading(party, &standings);
        if *self.leading.borrow() != leading {
            self.leading.send_replace(leading);
        }
        let snapshot = Snapshot {
            record: self.record.clone(),
            standings,
            unready: self.rounds.unready(party),
        };
        if **self.snapshot.borrow() != snapshot {
            self.presence.update(|local| local.stamp = self.record.stamp.unwrap_or(0));
            self.snapshot.send_replace(Arc::new(snapshot));
        }
    }
}
