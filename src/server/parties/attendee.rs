//! One connection's place in a party, as its host or a guest, and what it is sent.

use std::mem;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::open_party::{OpenParty, Snapshot};
use super::record::{Change, seat_secret};
use super::{Parties, short_codes};
use crate::party::{LiveRound, Order, Settings, ToClient, View};
use crate::room::{Code, Refusal, Secret, VERSION};
use crate::server::rooms::Rooms;
use crate::server::store::Fingerprint;

/// What others do is sent at most this often, so what a guest is sent does not grow with the party.
const GUEST_PERIOD: Duration = Duration::from_secs(1);
const HOST_PERIOD: Duration = Duration::from_millis(200);

pub struct Attendee {
    party: Arc<OpenParty>,
    rooms: Rooms,
    who: Fingerprint,
    is_host: bool,
    /// Whether it counts as connected to its party, and so may be paired.
    is_present: bool,
    snapshot: watch::Receiver<Arc<Snapshot>>,
    leading: watch::Receiver<Vec<LiveRound>>,
    sent: Option<View>,
    sent_rounds: Vec<LiveRound>,
    /// Until then only what concerns this guest is sent.
    quiet_until: Instant,
    is_holding_back: bool,
}

impl Attendee {
    /// Returns the welcome too. A secret that fits nobody is replaced by a new guest's. If `seat`
    /// is a refusal, only somebody who has a place gets in, and they do not count as present.
    pub async fn join(
        parties: &Parties,
        code: Code,
        secret: Option<Secret>,
        back: bool,
        seat: Result<(), Refusal>,
    ) -> Result<(Self, ToClient), Refusal> {
        let party = parties.find(&code).await?;
        if let Some(secret) = secret {
            let mut attendee = Self::new(parties, party.clone(), &secret, seat.is_ok());
            match party.ask(attendee.who, Change::Return { back }).await {
                Err(Refusal::NoSeat) => {}
                answer => {
                    answer?;
                    attendee.check_host(parties).await?;
                    let welcome = attendee.welcome(secret, false);
                    return Ok((attendee, welcome));
                }
            }
        }
        seat?;
        let secret = Secret::new(rand::random());
        let attendee = Self::new(parties, party.clone(), &secret, true);
        party.ask(attendee.who, Change::Admit).await?;
        let welcome = attendee.welcome(secret, true);
        Ok((attendee, welcome))
    }

    pub async fn host(parties: &Parties, settings: Settings) -> Result<(Self, ToClient), Refusal> {
        let (code, secret) = parties.create(settings).await?;
        let (host, _) = Self::join(parties, code, Some(secret.clone()), false, Ok(())).await?;
        let welcome = host.welcome(secret, true);
        Ok((host, welcome))
    }

    /// It is counted before it is admitted, or the wall would show a newcomer as away.
    fn new(parties: &Parties, party: Arc<OpenParty>, secret: &Secret, is_present: bool) -> Self {
        let who = Fingerprint::of(&seat_secret(secret));
        let mut snapshot = party.snapshot.clone();
        snapshot.mark_changed();
        let mut attendee = Self {
            rooms: parties.rooms.clone(),
            who,
            is_host: false,
            is_present: false,
            snapshot,
            leading: party.leading.clone(),
            sent: None,
            sent_rounds: Vec::new(),
            quiet_until: Instant::now(),
            is_holding_back: false,
            party,
        };
        attendee.set_present(is_present);
        attendee
    }

    pub fn is_present(&self) -> bool {
        self.is_present
    }

    pub fn set_present(&mut self, is_present: bool) {
        if mem::replace(&mut self.is_present, is_present) != is_present {
            self.party.presence.set_member(self.who, is_present);
        }
    }

    /// The wall must show a short code that works, though the store may have lost it.
    async fn check_host(&mut self, parties: &Parties) -> Result<(), Refusal> {
        let latest = self.snapshot.borrow().clone();
        self.is_host = latest.record.role_of(self.who)?.is_host;
        if self.is_host {
            let (code, shown) = (&self.party.presence.code, &latest.record.party.short_code);
            let short_code = short_codes::claim(&*parties.store, code, shown.clone()).await?;
            if short_code != *shown {
                self.party.ask(self.who, Change::NewShortCode(short_code)).await?;
            }
        }
        Ok(())
    }

    fn welcome(&self, secret: Secret, is_new: bool) -> ToClient {
        ToClient::PartyWelcome {
            version: VERSION,
            code: self.party.presence.code.clone(),
            host: self.is_host,
            seat_secret: seat_secret(&secret),
            secret: is_new.then_some(secret),
        }
    }

    pub async fn apply(&self, order: Order) -> Result<(), Refusal> {
        self.party.ask(self.who, Change::Order(order)).await
    }

    /// The room that this guest was last told to play in.
    pub fn room(&self) -> Option<&Code> {
        Some(&self.sent.as_ref()?.me.as_ref()?.round.as_ref()?.room)
    }

    /// Waits until there may be something to send. Cancel safe.
    pub async fn changed(&mut self) -> Result<(), Refusal> {
        let is_watching = self.is_host || self.room().is_none();
        let changed = tokio::select! {
            changed = self.snapshot.changed() => changed,
            changed = self.leading.changed(), if is_watching => changed,
            () = sleep_until(self.quiet_until), if self.is_holding_back => Ok(()),
        };
        changed.map_err(|_| Refusal::NoSuchRoom)
    }

    pub fn take_messages(&mut self) -> Result<Vec<ToClient>, Refusal> {
        let (view, now, mut messages) = (self.view()?, self.rooms.now(), Vec::new());
        let is_new = self.sent.as_ref() != Some(&view);
        let is_urgent = self.sent.as_ref().is_none_or(|sent| concerns_me(sent, &view));
        self.is_holding_back = is_new && !is_urgent && Instant::now() < self.quiet_until;
        if is_new && !self.is_holding_back {
            self.quiet_until =
                Instant::now() + if self.is_host { HOST_PERIOD } else { GUEST_PERIOD };
            self.sent = Some(view.clone());
            messages.push(ToClient::Party { party: Box::new(view), now });
        }
        let rounds = self.rounds_to_watch();
        if rounds != self.sent_rounds {
            self.sent_rounds.clone_from(&rounds);
            messages.push(ToClient::PartyRounds { rounds, now });
        }
        Ok(messages)
    }

    fn view(&mut self) -> Result<View, Refusal> {
        let Snapshot { record, standings, unready } = &**self.snapshot.borrow_and_update();
        // A store that has gone back in time may not know this guest, who can then join anew.
        let unknown = |why| if why == Refusal::NoSeat { Refusal::Unavailable } else { why };
        let mut view = record.party.view_for(record.role_of(self.who).map_err(unknown)?, standings);
        if let Some(me) = &mut view.me {
            me.round.take_if(|round| unready.contains(&round.room));
        }
        Ok(view)
    }

    /// A guest who is in no round is shown one, up to its end. It is never one that has ended
    /// already, which might be their own.
    fn rounds_to_watch(&mut self) -> Vec<LiveRound> {
        let is_playing = self.room().is_some();
        let leading = self.leading.borrow_and_update();
        if self.is_host {
            return leading.clone();
        }
        let is_shown = |it: &&LiveRound| self.sent_rounds.iter().any(|sent| sent.code == it.code);
        let is_live = |it: &&LiveRound| it.room.round().end().is_none();
        let watched = leading.iter().find(is_shown).or_else(|| leading.iter().find(is_live));
        watched.filter(|_| !is_playing).cloned().into_iter().collect()
    }
}

fn concerns_me(before: &View, after: &View) -> bool {
    let mine = |view: &View| {
        let me =
            view.me.as_ref().map(|me| (me.standing.status, me.standing.points, me.round.clone()));
        (view.phase, me)
    };
    mine(before) != mine(after)
}

impl Drop for Attendee {
    fn drop(&mut self) {
        self.set_present(false);
    }
}
