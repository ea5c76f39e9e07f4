//! The numbers that `--metrics` serves. Labels come only from fixed lists, never from a client.

use std::sync::LazyLock;
use std::time::Duration;

use prometheus_client::encoding::text::encode;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

pub const CONTENT_TYPE: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

struct Metrics {
    open_rooms: Gauge,
    open_parties: Gauge,
    stored_rooms: Gauge,
    connections: Gauge,
    moves: Counter,
    refusals: Family<[(&'static str, String); 1], Counter>,
    write_delay: Histogram,
    store_failures: Counter,
    store_repairs: Counter,
}

impl Metrics {
    fn new() -> Self {
        Self {
            open_rooms: Gauge::default(),
            open_parties: Gauge::default(),
            stored_rooms: Gauge::default(),
            connections: Gauge::default(),
            moves: Counter::default(),
            refusals: Family::default(),
            // From a quarter of a millisecond, as on a fast disk, to the seconds of an election.
            write_delay: Histogram::new(exponential_buckets(0.00025, 2.0, 17)),
            store_failures: Counter::default(),
            store_repairs: Counter::default(),
        }
    }
}

pub fn as_text() -> String {
    let (mut registry, all) = (Registry::with_prefix("tic_tac_toe"), &*METRICS);
    for (name, help, gauge) in [
        ("open_rooms", "Rooms that somebody is connected to", &all.open_rooms),
        ("open_parties", "Parties that somebody is connected to", &all.open_parties),
        ("stored_rooms", "Rooms in the store", &all.stored_rooms),
        ("connections", "WebSockets that were admitted and are open", &all.connections),
    ] {
        registry.register(name, help, gauge.clone());
    }
    for (name, help, counter) in [
        ("moves", "Moves that were stored", &all.moves),
        ("store_failures", "Requests that the store failed", &all.store_failures),
        ("store_repairs", "Damaged files and lost buckets that were replaced", &all.store_repairs),
    ] {
        registry.register(name, help, counter.clone());
    }
    registry.register("refusals", "Refusals, by their cause", all.refusals.clone());
    registry.register("store_write_seconds", "How long a write took", all.write_delay.clone());
    let mut text = String::new();
    // Writing to a string cannot fail.
    let _ = encode(&mut text, &registry);
    text
}

pub fn count_move() {
    METRICS.moves.inc();
}

pub fn count_refusal(cause: &str) {
    METRICS.refusals.get_or_create(&[("cause", cause.to_owned())]).inc();
}

pub fn count_new_room() {
    METRICS.stored_rooms.inc();
}

pub fn set_stored_rooms(count: usize) {
    METRICS.stored_rooms.set(count.try_into().unwrap_or(i64::MAX));
}

pub fn add_open_parties(change: i64) {
    METRICS.open_parties.inc_by(change);
}

pub fn record_write(delay: Duration) {
    METRICS.write_delay.observe(delay.as_secs_f64());
}

pub fn count_store_failure() {
    METRICS.store_failures.inc();
}

pub fn count_store_repair() {
    METRICS.store_repairs.inc();
}

/// Counts as an open room until it is dropped.
pub struct OpenRoom(());

impl OpenRoom {
    pub fn new() -> Self {
        METRICS.open_rooms.inc();
        Self(())
    }
}

impl Drop for OpenRoom {
    fn drop(&mut self) {
        METRICS.open_rooms.dec();
    }
}

/// Counts as a connection until it is dropped.
pub struct Connection(());

impl Connection {
    pub fn new() -> Self {
        METRICS.connections.inc();
        Self(())
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        METRICS.connections.dec();
    }
}
