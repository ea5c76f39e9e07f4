//! An open database, which checks every value that it reads.

use std::collections::HashMap;

use redb::{Database, ReadableDatabase, ReadableTable, Table, TableDefinition, TableError};

use super::backend::Backend;
use super::fault::{Fault, catching};
use crate::server::store::seal::Sealed;
use crate::server::store::{Entry, Stamp, is_room};

const VALUES: TableDefinition<&str, &[u8]> = TableDefinition::new("values");
/// Where rooms were kept before they were sealed, each after a stamp.
const UNSEALED: TableDefinition<&str, (Stamp, &[u8])> = TableDefinition::new("rooms");
/// Written with each removal, so that the greatest stamp never leaves the file. Otherwise it would
/// be given again, and the removed value's old page would pass for a commit that was dropped.
const REMOVAL_KEY: &str = "server-removal";
/// The system caches the file too, and redb's default is 1 GiB.
const CACHE: usize = 16 << 20;

pub struct Values {
    database: Database,
    backend: Backend,
    index: Index,
}

/// What the file should hold. Without it, a damaged key would look like a room that never was.
#[derive(Default)]
pub struct Index {
    stamps: HashMap<Box<str>, Stamp>,
    pub last_stamp: Stamp,
}

impl Index {
    pub fn rooms(&self) -> usize {
        self.stamps.keys().filter(|key| is_room(key)).count()
    }

    fn set(&mut self, key: &str, stamp: Stamp) {
        self.last_stamp = self.last_stamp.max(stamp);
        match self.stamps.get_mut(key) {
            Some(known) => *known = stamp,
            None => drop(self.stamps.insert(key.into(), stamp)),
        }
    }
}

impl Values {
    /// Checks every page and every seal, and leaves the file untouched.
    pub fn check(backend: Backend) -> Result<Index, Fault> {
        backend.protect();
        let mut builder = Database::builder();
        builder.set_cache_size(CACHE).set_check_integrity_on_open(true);
        let database = builder.create_with_backend(backend)?;
        let mut index = Index::default();
        let table = match database.begin_read()?.open_table(VALUES) {
            Err(TableError::TableDoesNotExist(_)) => return Ok(index),
            table => table?,
        };
        for row in table.iter()? {
            let (key, seal) = row?;
            index.set(key.value(), unseal(key.value(), seal.value())?.stamp);
        }
        Ok(index)
    }

    /// The file must be empty, or have passed the check that gave this index.
    pub fn open(backend: Backend, index: Index) -> Result<Self, Fault> {
        let database =
            Database::builder().set_cache_size(CACHE).create_with_backend(backend.clone())?;
        Ok(Self { database, backend, index })
    }

    pub fn index(&self) -> &Index {
        &self.index
    }

    pub fn file_length(&self) -> u64 {
        self.backend.length()
    }

    /// Returns once the changes are synced. After a fault, this must be abandoned.
    pub fn change<T>(
        &mut self,
        work: impl FnOnce(&mut Batch) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let transaction = self.database.begin_write()?;
        let table = transaction.open_table(VALUES)?;
        let mut batch = Batch { table, index: &mut self.index, writes: 0 };
        let result = work(&mut batch)?;
        let writes = batch.writes;
        drop(batch);
        if writes > 0 {
            transaction.commit()?;
        } else {
            transaction.abort()?;
        }
        Ok(result)
    }

    /// Seals the rooms of an earlier release, whose pages the check has just found sound.
    pub fn seal_unsealed(&mut self) -> Result<(), Fault> {
        let unsealed = match self.database.begin_read()?.open_table(UNSEALED) {
            Err(TableError::TableDoesNotExist(_)) => return Ok(()),
            table => table?,
        };
        let transaction = self.database.begin_write()?;
        let table = transaction.open_table(VALUES)?;
        let mut batch = Batch { table, index: &mut self.index, writes: 0 };
        for row in unsealed.iter()? {
            let (key, row) = row?;
            let (old_stamp, bytes) = row.value();
            let stamp = batch.index.last_stamp.max(old_stamp) + 1;
            batch.insert(&Sealed { key: key.value(), stamp, bytes })?;
        }
        drop((batch, unsealed));
        transaction.delete_table(UNSEALED)?;
        Ok(transaction.commit()?)
    }

    /// Closes the file without writing to it.
    pub fn abandon(self) {
        self.backend.protect();
        let _ = catching(|| Ok(self.database.close()?));
    }
}

/// The reads and writes of one commit.
pub struct Batch<'a> {
    table: Table<'a, &'static str, &'static [u8]>,
    index: &'a mut Index,
    pub writes: u32,
}

impl Batch<'_> {
    pub fn keys(&self) -> Vec<String> {
        self.index.stamps.keys().map(|key| key.to_string()).collect()
    }

    pub fn stamp_of(&self, key: &str) -> Option<Stamp> {
        self.index.stamps.get(key).copied()
    }

    pub fn next_stamp(&self) -> Stamp {
        self.index.last_stamp + 1
    }

    pub fn get(&self, key: &str) -> Result<Option<Entry>, Fault> {
        let Some(stamp) = self.stamp_of(key) else { return Ok(None) };
        let missing = || Fault::Damaged("a room is not where it was written".into());
        let row = self.table.get(key)?.ok_or_else(missing)?;
        let sealed = Some(unseal(key, row.value())?).filter(|it| it.stamp == stamp);
        Ok(Some(Entry { stamp, bytes: sealed.ok_or_else(missing)?.bytes.to_vec() }))
    }

    /// Keeps the copy with the greater stamp. Returns whether that is this one, which it is not
    /// if it is too large to seal.
    pub fn insert(&mut self, value: &Sealed) -> Result<bool, Fault> {
        let is_newer = self.stamp_of(value.key) < Some(value.stamp);
        let Some(seal) = is_newer.then(|| value.write()).flatten() else { return Ok(false) };
        self.table.insert(value.key, &seal[..])?;
        self.index.set(value.key, value.stamp);
        self.writes += 1;
        Ok(true)
    }

    pub fn remove(&mut self, key: &str) -> Result<(), Fault> {
        self.table.remove(key)?;
        self.index.stamps.remove(key);
        self.insert(&Sealed { key: REMOVAL_KEY, stamp: self.next_stamp(), bytes: &[] }).map(drop)
    }
}

fn unseal<'a>(key: &str, seal: &'a [u8]) -> Result<Sealed<'a>, Fault> {
    let sealed = Sealed::read(seal).filter(|sealed| sealed.key == key);
    sealed.ok_or_else(|| Fault::Damaged("a room does not match its checksum".into()))
}
