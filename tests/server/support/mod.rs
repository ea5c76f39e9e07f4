//! Servers, stores and clients for the tests. Each stops what it started when it is dropped.

#[cfg(all(target_os = "linux", feature = "tls"))]
pub mod authority;
#[cfg(unix)]
pub mod backups;
mod client;
pub mod http;
#[cfg(feature = "nats")]
pub mod nats;
#[cfg(all(target_os = "linux", feature = "tls"))]
pub mod nginx;
mod pair;
mod server;
mod store;
mod window;

use std::{
    net::TcpListener,
    process::Child,
    thread,
    time::{Duration, Instant},
};

pub use self::{
    client::{Client, moves},
    pair::Pair,
    server::{Server, refusal_to_start, serve},
    store::Store,
    window::Window,
};

/// Only a failing test waits this long, so it can be generous to a busy machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Whether the long tests run at their full length, as `THOROUGH=1` asks.
pub fn is_thorough() -> bool {
    std::env::var_os("THOROUGH").is_some_and(|value| value == "1")
}

#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "it never came to pass");
        thread::sleep(Duration::from_millis(20));
    }
}

/// It is below the ports that the system hands out, so no other test's connection can take it.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(10_000..30_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
