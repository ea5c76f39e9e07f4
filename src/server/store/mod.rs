//! Where rooms are kept: on this server's disk, or in NATS, shared with other servers.

mod batches;
mod disk;
mod fingerprint;
mod hours;
mod interface;
mod measured;
#[cfg(feature = "nats")]
mod nats;

pub use disk::Disk;
pub use fingerprint::Fingerprint;
pub use hours::Hours;
pub use interface::{Entry, Reply, RoomChange, Stamp, Store, is_servers_own};
use interface::{HEALTH_KEY, HOURS_KEY};
pub use measured::Measured;
#[cfg(feature = "nats")]
pub use nats::Nats;
