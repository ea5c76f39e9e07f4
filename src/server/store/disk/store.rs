//! Each of the store's requests, as a job in a batch.

use super::batches::Batches;
use super::folder::Folder;
use super::writer::Writer;
use crate::room::Refusal;
use crate::server::StartError;
use crate::server::store::seal::Sealed;
use crate::server::store::{Entry, Reply, Stamp, Store};
use crate::text::escape;

pub struct Disk(Batches);

impl Disk {
    pub fn open(folder: &Folder) -> Result<Self, StartError> {
        let batches = Batches::start(Writer::open(folder.clone())?)?;
        tracing::info!("keeping the rooms in {}", escape(folder.rooms().display()));
        Ok(Self(batches))
    }
}

impl Store for Disk {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>> {
        let key = key.to_owned();
        Box::pin(self.0.run(move |batch| batch.get(&key)))
    }

    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>> {
        let key = key.to_owned();
        let reply = self.0.run(move |batch| {
            if batch.stamp_of(&key) != old {
                return Ok(Ok(None));
            }
            let stamp = batch.next_stamp();
            if !batch.insert(&Sealed { key: &key, stamp, bytes: &bytes })? {
                tracing::error!(bytes = bytes.len(), "a value is too large to store");
                return Ok(Err(Refusal::Unavailable));
            }
            Ok(Ok(Some(stamp)))
        });
        Box::pin(async { reply.await? })
    }

    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()> {
        let key = key.to_owned();
        Box::pin(self.0.run(move |batch| match batch.stamp_of(&key) == Some(stamp) {
            true => batch.remove(&key),
            false => Ok(()),
        }))
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        Box::pin(self.0.run(|batch| Ok(batch.keys())))
    }
}
