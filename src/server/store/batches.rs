//! Group commit: all the work that arrives during one sync to disk shares the next.

use std::path::{Path, PathBuf};
use std::time::Duration;

use redb::{Database, DatabaseError, ReadableTable, Table, TableDefinition};
use tokio::sync::{mpsc, oneshot};
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until};

use super::Stamp;
use crate::room::Refusal;
use crate::text::escape;

type Row = (Stamp, &'static [u8]);
const ROOMS: TableDefinition<&str, Row> = TableDefinition::new("rooms");
/// The system caches the file too, and redb's default is 1 GiB.
const CACHE: usize = 16 << 20;
/// A commit costs as much processor as dozens of moves, so a busy server lets them gather.
const BETWEEN_COMMITS: Duration = Duration::from_millis(10);

/// Does its part of a batch, and returns what to do once that is on the disk.
type Job = Box<dyn FnOnce(&mut Batch) -> Result<Callback, redb::Error> + Send>;
type Callback = Box<dyn FnOnce() + Send>;

/// The queue needs no bound, since a connection waits for one job before it gives another.
pub struct Batches(mpsc::UnboundedSender<Job>);

impl Batches {
    pub fn open(file: PathBuf) -> Result<Self, DatabaseError> {
        let database = Some(open(&file)?);
        let (sender, jobs) = mpsc::unbounded_channel();
        tokio::spawn(run_batches(jobs, Writer { file, database }));
        Ok(Self(sender))
    }

    /// Returns only when the batch is synced, so that no read returns data that could be lost.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Batch) -> Result<T, redb::Error> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(|batch| {
            let result = work(batch)?;
            Ok(Box::new(|| drop(sender.send(result))))
        });
        self.0.send(job).map_err(|_| Refusal::Unavailable)?;
        answer.await.map_err(|_| Refusal::Unavailable)
    }
}

pub struct Batch<'a> {
    rooms: Table<'a, &'static str, Row>,
    changed: bool,
}

impl<'a> Batch<'a> {
    pub fn rooms(&self) -> &Table<'a, &'static str, Row> {
        &self.rooms
    }

    pub fn rooms_mut(&mut self) -> &mut Table<'a, &'static str, Row> {
        self.changed = true;
        &mut self.rooms
    }

    pub fn stamp_of(&self, code: &str) -> Result<Option<Stamp>, redb::Error> {
        Ok(self.rooms.get(code)?.map(|row| row.value().0))
    }
}

async fn run_batches(mut queue: mpsc::UnboundedReceiver<Job>, mut writer: Writer) {
    loop {
        let mut jobs = Vec::new();
        if queue.recv_many(&mut jobs, usize::MAX).await == 0 {
            return;
        }
        let next_commit = Instant::now() + BETWEEN_COMMITS;
        let commit = spawn_blocking(move || (writer.commit(jobs), writer));
        let Ok((result, returned)) = commit.await else { return };
        writer = returned;
        match result {
            Ok(callbacks) => callbacks.into_iter().for_each(|callback| callback()),
            Err(error) => tracing::error!(%error, "cannot use {}", escape(writer.file.display())),
        }
        sleep_until(next_commit).await;
    }
}

struct Writer {
    file: PathBuf,
    /// After a failure, such as a full disk, redb does nothing more until it is opened again.
    database: Option<Database>,
}

impl Writer {
    fn commit(&mut self, jobs: Vec<Job>) -> Result<Vec<Callback>, redb::Error> {
        let database = self.database.take().map_or_else(|| open(&self.file), Ok)?;
        let transaction = database.begin_write()?;
        let mut batch = Batch { rooms: transaction.open_table(ROOMS)?, changed: false };
        let callbacks = jobs.into_iter().map(|job| job(&mut batch)).collect::<Result<_, _>>()?;
        let changed = batch.changed;
        drop(batch);
        if changed {
            transaction.commit()?
        } else {
            transaction.abort()?
        }
        self.database = Some(database);
        Ok(callbacks)
    }
}

/// Unchecked, a damaged page would make redb panic.
fn open(file: &Path) -> Result<Database, DatabaseError> {
    Database::builder().set_cache_size(CACHE).set_check_integrity_on_open(true).create(file)
}
