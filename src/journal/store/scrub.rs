//! Takes the moves of erased rounds out of the pages that hold them.
//!
//! This alone changes a page in place. It is safe because the page only loses what another entry
//! already replaces.

use std::io;

use super::{Storage, page};
use crate::journal::{
    Entry,
    ledger::{Ledger, Line},
};

/// For when the erasures could not be stored: puts each in its round's place.
pub fn shrink(storage: &impl Storage, erased: &Ledger) -> io::Result<()> {
    edit_pages(storage, |entry| Some(erasure(erased, &entry).map_or(entry, Entry::from)))
}

/// For when the erasures are stored.
pub fn remove(storage: &impl Storage, erased: &Ledger) -> io::Result<()> {
    edit_pages(storage, |entry| erasure(erased, &entry).is_none().then_some(entry))
}

fn erasure(erased: &Ledger, entry: &Entry) -> Option<Line> {
    let Entry::Round(record) = entry else { return None };
    let lines = erased.lines_of(record.trail.round());
    lines.iter().find(|line| line.trail().leads_through(&record.trail)).cloned()
}

fn edit_pages(storage: &impl Storage, change: impl Fn(Entry) -> Option<Entry>) -> io::Result<()> {
    for name in storage.list()? {
        let Some(old) = storage.read(&name)? else { continue };
        let new = page::edit(&old, &change);
        if page::header(&old) == page::Header::Newer || new == old {
            continue;
        }
        if page::is_empty(&new) { storage.remove(&name)? } else { storage.write(&name, &new)? }
    }
    Ok(())
}
