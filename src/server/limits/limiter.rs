//! Each client's limits.

use std::net::IpAddr;
use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::counts::{Counted, Counts};
use super::guesses::Guesses;
use super::proxies::Proxies;
use super::waiting::Waiting;
use super::{Caller, ClientIp};
use crate::room::Refusal;
use crate::server::arguments::Limits;
use crate::server::metrics;
use crate::server::store::Fingerprint;

/// A thousand pupils, each with a room and a connection that follows their other rooms, and some
/// with a second tab.
const DEFAULT_CONNECTIONS: u32 = 2500;
/// A browser opens six connections for the page, and a pupil has about two for rooms.
const WAITING_FOR_EACH_SOCKET: usize = 3;
/// A socket, one for a seat's holder, and three that wait, each of which may be sending a file.
const FILES_FOR_EACH_SOCKET: u64 = 8;
/// However low the limit on connections is, this many holders of seats can pass it.
const LEAST_FOR_HOLDERS: u32 = 64;
/// A reload's earlier connection may take some seconds to be found dead.
const FOR_EACH_SEAT: u32 = 4;
/// The server makes a party's rooms, and a quick game has many. Guests are seated in so many for
/// each room that their address may open.
const PARTY_SEATS_FOR_EACH_ROOM: NonZeroU32 = NonZeroU32::new(50).unwrap();
const BURST_SECONDS: NonZeroU32 = NonZeroU32::new(3).unwrap();

pub struct Limiter {
    pub limits: Limits,
    pub proxies: Proxies,
    pub guesses: Guesses,
    max_connections: u32,
    waiting: Waiting,
    sockets: Counts<ClientIp>,
    /// The sockets that were let in past the limit, by address and by seat.
    holders: Counts<ClientIp>,
    seats: Counts<Fingerprint>,
    new_rooms: DefaultKeyedRateLimiter<ClientIp>,
    party_seats: DefaultKeyedRateLimiter<ClientIp>,
}

/// An admitted socket. It counts against its client's limits until it is dropped.
pub struct Permit {
    _address: Counted<ClientIp>,
    _seat: Option<Box<Counted<Fingerprint>>>,
    _metric: metrics::Connection,
}

impl Limiter {
    pub fn new(limits: Limits, open_files: u64) -> Self {
        Self {
            proxies: Proxies::new(limits.trusted_proxy.concat()),
            max_connections: (limits.max_connections)
                .map_or_else(|| default_connections(open_files), NonZeroU32::get),
            waiting: Waiting::default(),
            sockets: Counts::default(),
            holders: Counts::default(),
            seats: Counts::default(),
            new_rooms: RateLimiter::keyed(Quota::per_hour(limits.max_rooms)),
            party_seats: RateLimiter::keyed(Quota::per_hour(
                limits.max_rooms.saturating_mul(PARTY_SEATS_FOR_EACH_ROOM),
            )),
            guesses: Guesses::new(limits.max_guesses),
            limits,
        }
    }

    /// A trusted proxy has no limit here: its clients are known only once their headers arrive.
    pub fn spawn_http<F>(&self, peer: IpAddr, serve: impl FnOnce(Caller) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let limit = if self.proxies.trusts(peer) { usize::MAX } else { self.max_waiting() };
        self.waiting.spawn(peer.into(), limit, serve);
    }

    /// Until the socket is admitted, its task may be aborted to make way for newer ones.
    pub fn spawn_socket<F>(&self, ip: ClientIp, serve: impl FnOnce(Caller) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        self.waiting.spawn(ip, self.max_waiting(), serve);
    }

    pub fn admit_socket(&self, caller: &Caller) -> Result<Permit, Refusal> {
        let address = self.sockets.take(caller.ip, self.max_connections);
        Ok(admit(caller, address.ok_or(Refusal::TooManyConnections)?, None))
    }

    /// For a socket that `admit_socket` has refused, and whose secret fits this seat. One seat gets
    /// only a few connections in this way, so that its holder cannot use up the others' room.
    pub fn admit_holder(&self, caller: &Caller, seat: Fingerprint) -> Result<Permit, Refusal> {
        let seat = self.seats.take(seat, FOR_EACH_SEAT).ok_or(Refusal::TooManyConnections)?;
        let address = self.holders.take(caller.ip, self.max_connections.max(LEAST_FOR_HOLDERS));
        Ok(admit(caller, address.ok_or(Refusal::TooManyConnections)?, Some(Box::new(seat))))
    }

    pub fn allow_new_room(&self, client: ClientIp) -> Result<(), Refusal> {
        // Forgets idle clients now and then, so that the table cannot grow for ever.
        if rand::random_ratio(1, 1000) {
            self.new_rooms.retain_recent();
        }
        self.new_rooms.check_key(&client).map_err(|_| Refusal::TooManyRooms)
    }

    pub fn allow_party_seat(&self, client: ClientIp) -> Result<(), Refusal> {
        if rand::random_ratio(1, 1000) {
            self.party_seats.retain_recent();
        }
        self.party_seats.check_key(&client).map_err(|_| Refusal::TooManyRooms)
    }

    pub fn message_limiter(&self) -> DefaultDirectRateLimiter {
        let rate = self.limits.max_rate;
        RateLimiter::direct(Quota::per_second(rate).allow_burst(rate.saturating_mul(BURST_SECONDS)))
    }

    fn max_waiting(&self) -> usize {
        (self.max_connections as usize).saturating_mul(WAITING_FOR_EACH_SOCKET)
    }
}

fn admit(
    caller: &Caller,
    address: Counted<ClientIp>,
    seat: Option<Box<Counted<Fingerprint>>>,
) -> Permit {
    caller.stop_waiting();
    Permit { _address: address, _seat: seat, _metric: metrics::Connection::new() }
}

/// By default one address must not be able to take every file that the process may open.
fn default_connections(open_files: u64) -> u32 {
    let affordable = u32::try_from(open_files / FILES_FOR_EACH_SOCKET).unwrap_or(u32::MAX).max(1);
    if affordable < DEFAULT_CONNECTIONS {
        let needed = u64::from(DEFAULT_CONNECTIONS) * FILES_FOR_EACH_SOCKET;
        tracing::warn!(
            "with {open_files} open files, one address may have only {affordable} players; \
             raise `ulimit -Hn` to {needed}, or set --max-connections"
        );
    }
    affordable.min(DEFAULT_CONNECTIONS)
}
