//! The rooms that somebody is in or follows. All others are only in the store.

mod expiry;
mod follower;
mod member;
mod open_room;
mod outages;
mod record;
mod registry;
mod state;
mod subscription;
mod timekeeper;

pub use self::follower::Follower;
pub use self::member::{Member, Visitor};
use self::open_room::OpenRoom;
use self::record::Record;
pub use self::registry::Rooms;
