//! The file as redb sees it. redb writes whenever it opens, repairs or closes a file, and a damaged
//! one must stay untouched, so those writes can be kept in memory instead.

use std::fs::File;
use std::io;
use std::ops::Bound;
use std::path::Path;
use std::sync::{Arc, Mutex};

use redb::backends::FileBackend;
use redb::{BackendError, StorageBackend};

use crate::server::lock;

#[derive(Clone, Debug)]
pub struct Backend {
    file: Arc<FileBackend>,
    state: Arc<Mutex<State>>,
}

#[derive(Debug)]
struct State {
    /// The length that redb has given the file.
    length: u64,
    /// `Some` once the file is protected.
    diverted: Option<Diverted>,
}

#[derive(Debug)]
struct Diverted {
    /// How much of the real file redb has not cut off.
    real_length: u64,
    /// Offsets and bytes, oldest first.
    writes: Vec<(u64, Vec<u8>)>,
}

impl Backend {
    pub fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().read(true).write(true).open(path)?;
        let state = State { length: file.metadata()?.len(), diverted: None };
        Ok(Self { file: Arc::new(FileBackend::new(file)), state: Arc::new(Mutex::new(state)) })
    }

    /// From now on nothing changes the file.
    pub fn protect(&self) {
        let mut state = lock(&self.state);
        let real_length = state.length;
        state.diverted.get_or_insert(Diverted { real_length, writes: Vec::new() });
    }

    pub fn length(&self) -> u64 {
        lock(&self.state).length
    }
}

impl StorageBackend for Backend {
    fn len(&self) -> Result<u64, BackendError> {
        Ok(self.length())
    }

    fn read(&self, offset: u64, out: &mut [u8]) -> Result<(), BackendError> {
        let state = lock(&self.state);
        let Some(diverted) = &state.diverted else { return self.file.read(offset, out) };
        let end = offset.saturating_add(out.len() as u64);
        if end > state.length {
            return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into());
        }
        let real = diverted.real_length.clamp(offset, end) - offset;
        let (real, added) = out.split_at_mut(real as usize);
        self.file.read(offset, real)?;
        added.fill(0);
        for (start, bytes) in &diverted.writes {
            let (from, to) = (offset.max(*start), end.min(start + bytes.len() as u64));
            if from < to {
                let written = &bytes[(from - start) as usize..(to - start) as usize];
                out[(from - offset) as usize..(to - offset) as usize].copy_from_slice(written);
            }
        }
        Ok(())
    }

    fn set_len(&self, length: u64) -> Result<(), BackendError> {
        let mut state = lock(&self.state);
        match &mut state.diverted {
            None => self.file.set_len(length)?,
            Some(diverted) => {
                diverted.real_length = diverted.real_length.min(length);
                for (start, bytes) in &mut diverted.writes {
                    bytes.truncate(length.saturating_sub(*start).try_into().unwrap_or(usize::MAX));
                }
            }
        }
        state.length = length;
        Ok(())
    }

    fn sync_data(&self) -> Result<(), BackendError> {
        if lock(&self.state).diverted.is_some() { Ok(()) } else { self.file.sync_data() }
    }

    fn write(&self, offset: u64, bytes: &[u8]) -> Result<(), BackendError> {
        let mut state = lock(&self.state);
        match &mut state.diverted {
            None => self.file.write(offset, bytes)?,
            Some(diverted) => diverted.writes.push((offset, bytes.to_vec())),
        }
        state.length = state.length.max(offset + bytes.len() as u64);
        Ok(())
    }

    fn close(&self) -> Result<(), BackendError> {
        self.file.close()
    }

    // These are the locks that a database with one writer uses.

    fn try_lock_range(&self, start: Bound<u64>, end: Bound<u64>) -> Result<bool, BackendError> {
        self.file.try_lock_range(start, end)
    }

    fn unlock_range(&self, start: Bound<u64>, end: Bound<u64>) -> Result<(), BackendError> {
        self.file.unlock_range(start, end)
    }

    fn query_lock_range(&self, start: Bound<u64>, end: Bound<u64>) -> Result<bool, BackendError> {
        self.file.query_lock_range(start, end)
    }
}
