//! Holds the open file, and opens it again after a failure.

use std::fs::{self, File};
use std::time::{Duration, Instant};

use super::fault::{Fault, catching};
use super::folder::Folder;
use super::opening;
use super::values::{Batch, Values};
use crate::server::StartError;
use crate::text::escape;

/// Opening checks the whole file, so a disk that fails again and again is tried less and less.
const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// A failure this long after the last is a new one.
const FORGOTTEN_AFTER: Duration = Duration::from_mins(2);

pub struct Writer {
    /// After a failure, such as a full disk, redb does nothing more until it is opened again.
    values: Option<Values>,
    damage: Option<String>,
    /// When it last failed, and for how long it is not to be opened after that.
    pause: Option<(Instant, Duration)>,
    folder: Folder,
    _lock: File,
}

impl Writer {
    pub fn open(folder: Folder) -> Result<Self, StartError> {
        let lock = folder.lock()?;
        let values = opening::open(&folder, &mut None).map_err(|fault| match fault {
            Fault::InUse => StartError::DataInUse(folder.path().into()),
            fault => StartError::Data(folder.rooms(), fault.to_string()),
        })?;
        Ok(Self { values: Some(values), damage: None, pause: None, folder, _lock: lock })
    }

    /// `None` if the work may not have been stored. The cause has been logged.
    pub fn commit<T>(&mut self, work: impl FnOnce(&mut Batch) -> Result<T, Fault>) -> Option<T> {
        let mut values = self.values.take().or_else(|| self.open_again())?;
        let result = self.check_length(&values).and_then(|()| catching(|| values.change(work)));
        match result {
            Ok(result) => {
                self.values = Some(values);
                Some(result)
            }
            Err(fault) => {
                values.abandon();
                if let Fault::Damaged(why) = &fault {
                    self.damage = Some(why.clone());
                }
                self.note(&fault);
                None
            }
        }
    }

    /// redb works from its cache, and would go on writing to a file that was emptied or deleted.
    fn check_length(&self, values: &Values) -> Result<(), Fault> {
        match fs::metadata(self.folder.rooms())?.len() {
            length if length == values.file_length() => Ok(()),
            length => Err(Fault::Damaged(format!("something else has made its length {length}"))),
        }
    }

    fn open_again(&mut self) -> Option<Values> {
        let is_pausing = self.pause.is_some_and(|(since, pause)| since.elapsed() < pause);
        if is_pausing || !self.folder.has_room_to_write() {
            return None;
        }
        let opened = opening::open(&self.folder, &mut self.damage);
        let values = opened.inspect_err(|fault| self.note(fault)).ok()?;
        tracing::info!("opened {} again", escape(self.folder.rooms().display()));
        Some(values)
    }

    fn note(&mut self, fault: &Fault) {
        tracing::error!("cannot use {}: {}", escape(self.folder.rooms().display()), escape(fault));
        let pause = match self.pause {
            Some((since, pause)) if since.elapsed() < FORGOTTEN_AFTER => {
                (pause * 2).clamp(FIRST_PAUSE, LONGEST_PAUSE)
            }
            _ => Duration::ZERO,
        };
        self.pause = Some((Instant::now(), pause));
    }
}
