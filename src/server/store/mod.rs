//! Where rooms are kept: on this server's disk, or in NATS, shared with other servers.

mod disk;
mod fingerprint;
mod hours;
mod interface;
mod measured;
#[cfg(feature = "nats")]
mod nats;
mod place;
pub mod seal;

use disk::Disk;
pub use disk::Folder;
pub use fingerprint::Fingerprint;
pub use hours::Hours;
pub use interface::{
    Entry, PARTY_PREFIX, Reply, RoomChange, Stamp, Store, count_rooms, is_room, is_servers_own,
};
use interface::{HEALTH_KEY, HOURS_KEY};
pub use measured::Measured;
#[cfg(feature = "nats")]
use nats::Nats;
pub use place::Place;
