//! The embedded store: one redb file in the data folder.

use std::env;
use std::fs::DirBuilder;
use std::ops::Bound;
use std::path::PathBuf;

use redb::{DatabaseError, ReadableTable};

use super::batches::Batches;
use super::{Entry, Reply, Stamp, Store};
use crate::server::StartError;
use crate::text::escape;

/// How many codes are listed between two commits.
const PAGE: usize = 1000;

pub struct Disk(Batches);

impl Disk {
    pub fn open(chosen: Option<PathBuf>) -> Result<Self, StartError> {
        let folder = chosen.or_else(default_folder).ok_or(StartError::NoDataFolder)?;
        let mut builder = DirBuilder::new();
        // Whoever can read a room's code can watch it.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(&folder);
        made.map_err(|error| StartError::Data(folder.clone(), error.to_string()))?;
        let file = folder.join("rooms.redb");
        let batches = Batches::open(file.clone()).map_err(|error| match error {
            DatabaseError::DatabaseAlreadyOpen => StartError::DataInUse(folder),
            error => StartError::Data(file.clone(), error.to_string()),
        })?;
        tracing::info!("keeping the rooms in {}", escape(file.display()));
        Ok(Self(batches))
    }
}

/// Beside the journal.
fn default_folder() -> Option<PathBuf> {
    // `dirs` reads this variable on Linux only.
    let chosen = env::var_os("XDG_DATA_HOME").map(PathBuf::from);
    let data = chosen.filter(|path| path.is_absolute()).or_else(dirs::data_dir)?;
    Some(data.join("tic-tac-toe").join("server"))
}

impl Store for Disk {
    fn get(&self, key: &str) -> Reply<'_, Option<Entry>> {
        let code = key.to_owned();
        Box::pin(self.0.run(move |batch| {
            let row = batch.rooms().get(code.as_str())?;
            Ok(row.map(|row| Entry { stamp: row.value().0, bytes: row.value().1.to_vec() }))
        }))
    }

    fn put(&self, key: &str, old: Option<Stamp>, bytes: Vec<u8>) -> Reply<'_, Option<Stamp>> {
        let code = key.to_owned();
        Box::pin(self.0.run(move |batch| {
            if batch.stamp_of(&code)? != old {
                return Ok(None);
            }
            let stamp = old.unwrap_or(0) + 1;
            batch.rooms_mut().insert(code.as_str(), (stamp, &bytes[..]))?;
            Ok(Some(stamp))
        }))
    }

    fn remove(&self, key: &str, stamp: Stamp) -> Reply<'_, ()> {
        let code = key.to_owned();
        Box::pin(self.0.run(move |batch| {
            if batch.stamp_of(&code)? == Some(stamp) {
                batch.rooms_mut().remove(code.as_str())?;
            }
            Ok(())
        }))
    }

    fn keys(&self) -> Reply<'_, Vec<String>> {
        Box::pin(async {
            let (mut codes, mut last) = (Vec::new(), String::new());
            loop {
                let page = self.0.run(move |batch| {
                    let rows = batch.rooms().range((Bound::Excluded(&*last), Bound::Unbounded))?;
                    rows.take(PAGE).map(|row| Ok(row?.0.value().to_owned())).collect()
                });
                let mut page: Vec<String> = page.await?;
                codes.extend(page.iter().cloned());
                let Some(key) = page.pop() else { return Ok(codes) };
                last = key;
            }
        })
    }
}
