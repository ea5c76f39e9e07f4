//! Group commit: all the work that arrives during one sync to disk shares the next.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use std::{io, iter};

use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::fault::Fault;
use super::values::Batch;
use super::writer::Writer;
use crate::room::Refusal;
use crate::server::parts;

/// The moves of one commit share its sync and its pages, so a server that is near its limit lets them
/// gather: each write that shared a commit puts the next one off by this much. Below 10,000 moves a
/// second that comes to less than the commit took, and a move waits only for the disk.
const PAUSE_FOR_EACH_WRITE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

/// Does its part of a batch, and returns what to do once that is on the disk.
type Job = Box<dyn FnOnce(&mut Batch) -> Result<Callback, Fault> + Send>;
type Callback = Box<dyn FnOnce() + Send>;

/// The queue needs no bound, since a connection waits for one job before it gives another.
pub struct Batches {
    /// `None` asks the thread to close the file.
    jobs: Sender<Option<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Batches {
    /// The store has a thread of its own, so that no move waits behind the page's files.
    pub fn start(writer: Writer) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        // A batch's callbacks run on the runtime's thread, which is then woken once for all.
        let (done, mut batches) = unbounded_channel::<Vec<Callback>>();
        tokio::spawn(async move {
            while let Some(callbacks) = batches.recv().await {
                callbacks.into_iter().for_each(|callback| callback());
            }
        });
        let thread = thread::Builder::new().name("store".into()).spawn(move || {
            let work = AssertUnwindSafe(|| run_batches(&queue, writer, &done));
            parts::report("the store", catch_unwind(work).err());
        })?;
        Ok(Self { jobs, thread: Some(thread) })
    }

    /// Returns only when the batch is synced, so that no read returns data that could be lost.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Batch) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(|batch| {
            let result = work(batch)?;
            Ok(Box::new(|| drop(sender.send(result))))
        });
        self.jobs.send(Some(job)).map_err(|_| Refusal::Unavailable)?;
        answer.await.map_err(|_| Refusal::Unavailable)
    }
}

/// A file that was closed in good order opens sooner.
impl Drop for Batches {
    fn drop(&mut self) {
        let _ = self.jobs.send(None);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn run_batches(
    queue: &Receiver<Option<Job>>,
    mut writer: Writer,
    done: &UnboundedSender<Vec<Callback>>,
) {
    while let Ok(first) = queue.recv() {
        let began = Instant::now();
        let jobs: Option<Vec<Job>> = iter::once(first).chain(queue.try_iter()).collect();
        let Some(jobs) = jobs else { return };
        let committed = writer.commit(|batch| {
            let callbacks = jobs.into_iter().map(|job| job(batch)).collect::<Result<_, _>>()?;
            Ok((callbacks, batch.writes))
        });
        if let Some((callbacks, writes)) = committed {
            let _ = done.send(callbacks);
            let pause = (PAUSE_FOR_EACH_WRITE * writes.saturating_sub(1)).min(LONGEST_PAUSE);
            thread::sleep(pause.saturating_sub(began.elapsed()));
        }
    }
}
