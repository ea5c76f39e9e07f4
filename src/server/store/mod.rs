//! Where rooms are kept: on this server's disk, or in NATS, shared with other servers.

mod batches;
mod disk;
mod fingerprint;
#[cfg(feature = "nats")]
mod nats;

use std::path::PathBuf;

use futures_util::future::BoxFuture;

pub use self::fingerprint::Fingerprint;
use super::CannotStart;
use crate::room::{Code, Refusal};

/// Names one stored copy of a room. A later copy has a greater stamp.
pub type Stamp = u64;
pub type Answer<'a, T> = BoxFuture<'a, Result<T, Unavailable>>;

pub struct Entry {
    pub stamp: Stamp,
    pub bytes: Vec<u8>,
}

/// The store has logged the cause. A write that ends so may or may not have happened.
pub struct Unavailable;

/// Another server has this copy of a room, or its visitors there have changed.
pub struct RoomChange {
    pub code: Code,
    pub stamp: Stamp,
}

pub trait Store: Send + Sync {
    fn get<'a>(&'a self, code: &'a Code) -> Answer<'a, Option<Entry>>;

    /// Stores a room if the stored copy is still `over`, and gives its new stamp once it is safe.
    fn swap<'a>(
        &'a self,
        code: &'a Code,
        over: Option<Stamp>,
        bytes: Vec<u8>,
    ) -> Answer<'a, Option<Stamp>>;

    /// Leaves any later copy.
    fn remove<'a>(&'a self, code: &'a Code, stamp: Stamp) -> Answer<'a, ()>;

    fn codes(&self) -> Answer<'_, Vec<Code>>;

    // The rest is about other servers, so a store that is not shared has nothing to add.

    /// Tells them who is in a room here.
    fn announce(&self, _code: &Code, _stamp: Stamp, _visitors: &[Fingerprint]) {}

    fn visitors_elsewhere(&self, _code: &Code) -> Vec<Fingerprint> {
        Vec::new()
    }

    /// `None` if there will be no more.
    fn next_change(&self) -> BoxFuture<'_, Option<RoomChange>> {
        Box::pin(async { None })
    }
}

pub async fn open(
    data: Option<PathBuf>,
    nats: Option<String>,
) -> Result<Box<dyn Store>, CannotStart> {
    match nats {
        None => Ok(Box::new(disk::Disk::open(data)?)),
        #[cfg(feature = "nats")]
        Some(urls) => Ok(Box::new(nats::Nats::connect(&urls).await.map_err(CannotStart::Nats)?)),
        #[cfg(not(feature = "nats"))]
        Some(_) => Err(CannotStart::Nats("this build lacks it; build with --features nats".into())),
    }
}

impl From<Unavailable> for Refusal {
    fn from(_: Unavailable) -> Self {
        Self::Unavailable
    }
}
