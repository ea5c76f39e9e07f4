//! The rooms that somebody is in or follows. All others are only in the store.

mod follower;
mod member;
mod open_room;
mod outages;
mod party_round;
mod record;
mod registry;
mod state;
mod subscription;
mod timekeeper;

pub use self::follower::Follower;
pub use self::member::{Member, Visitor};
use self::open_room::OpenRoom;
pub use self::party_round::PartyRound;
pub use self::record::{Record, Unreadable, is_expired, read_version, seconds_now};
pub use self::registry::Rooms;
