//! Keeps entries in small pages, which any number of tabs share without a lock.
//!
//! A page is never added to. A tab writes its few newest entries under a new name, and only then
//! removes the page that had them before. So no tab can overwrite another's work, a crash loses
//! nothing, and catching up is reading the pages with new names.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
pub(super) mod page;
mod scrub;
mod storage;

use std::{collections::BTreeSet, io};

#[cfg(not(target_arch = "wasm32"))]
pub use self::folder::Folder;
pub use self::storage::{OldSave, Storage, Trouble};
use super::{Entry, ledger::Ledger, trail::Id};

/// Entries to a page. A move rewrites no more than this, however long the history is.
const PAGE: usize = 64;

/// What a [`Store`] has that its journal has not yet seen.
#[derive(Default)]
pub struct Found {
    pub(super) entries: Vec<Entry>,
    pub(super) old_save: Option<OldSave>,
    /// The pages that have lines which cannot be read.
    pub(super) damaged: Vec<String>,
    pub(super) trouble: Option<Trouble>,
}

pub struct Store<S> {
    storage: S,
    rng: fastrand::Rng,
    seen: BTreeSet<String>,
    /// What the next page will hold, with whatever could not be written yet.
    open: Ledger,
    /// The pages that the next one makes needless.
    replaced: Vec<String>,
}

impl<S: Storage> Store<S> {
    /// No two stores may have the same seed.
    pub fn new(storage: S, seed: u64) -> Self {
        let (rng, seen) = (fastrand::Rng::with_seed(seed), BTreeSet::new());
        Self { storage, rng, seen, open: Ledger::default(), replaced: Vec::new() }
    }

    pub fn read(&mut self) -> Found {
        let mut found = Found::default();
        let adopts = self.seen.is_empty();
        // A page that goes while it is being listed has a successor by then.
        for _ in 0..8 {
            match self.read_pages(&mut found, adopts) {
                Ok(true) => break,
                Ok(false) => {}
                Err(error) => found.trouble = Some(error.into()),
            }
        }
        match self.storage.read_old_save() {
            Ok(save) => found.old_save = save,
            Err(error) => found.trouble = Some(error.into()),
        }
        found
    }

    /// Says whether every page that was listed was still there.
    fn read_pages(&mut self, found: &mut Found, adopts: bool) -> io::Result<bool> {
        let mut all_there = true;
        for name in self.storage.list()? {
            match (!self.seen.contains(&name)).then(|| self.storage.read(&name)) {
                Some(Ok(Some(bytes))) => self.take_page(name, &bytes, found, adopts),
                Some(Ok(None)) => all_there = false,
                Some(Err(error)) => found.trouble = Some(error.into()),
                None => {}
            }
        }
        Ok(all_there)
    }

    fn take_page(&mut self, name: String, bytes: &[u8], found: &mut Found, adopts: bool) {
        self.seen.insert(name.clone());
        if page::header(bytes) == page::Header::Newer {
            found.trouble = Some(Trouble::Newer);
            return;
        }
        let (entries, damaged) = page::read(bytes);
        if damaged > 0 {
            found.damaged.push(name);
        } else if adopts && entries.len() < PAGE {
            // Filling up what earlier visits left keeps the pages few.
            entries.iter().for_each(|entry| _ = self.open.add(entry.clone()));
            self.replaced.push(name);
        }
        found.entries.extend(entries);
    }

    /// What cannot be written is kept, and tried again with the next entries.
    pub fn write(&mut self, entries: Vec<Entry>) -> Result<(), Trouble> {
        let erased: Ledger =
            entries.iter().filter(|it| matches!(it, Entry::Erased(_))).cloned().collect();
        entries.into_iter().for_each(|entry| _ = self.open.add(entry));
        if erased.entries().next().is_none() {
            return Ok(self.write_pages()?);
        }
        // Erasing must work when the storage is full, since it is what makes room.
        if self.write_pages().is_err() {
            scrub::shrink(&self.storage, &erased)?;
            self.write_pages()?;
        }
        Ok(scrub::remove(&self.storage, &erased)?)
    }

    fn write_pages(&mut self) -> io::Result<()> {
        let entries: Vec<_> = self.open.entries().collect();
        let (mut filled, mut unfilled) = (0, None);
        let written = entries.chunks(PAGE).try_for_each(|part| {
            let name = Id::random(&mut self.rng).to_string();
            self.storage.write(&name, &page::write(part.iter().cloned()))?;
            self.seen.insert(name.clone());
            if part.len() == PAGE {
                filled += PAGE
            } else {
                unfilled = Some(name)
            }
            io::Result::Ok(())
        });
        self.open = entries.into_iter().skip(filled).collect();
        written?;
        // One that cannot be removed only repeats what the others say.
        for name in std::mem::replace(&mut self.replaced, unfilled.into_iter().collect()) {
            _ = self.storage.remove(&name);
        }
        Ok(())
    }
}
