//! Opens the rooms' file, or makes a new one from whatever can be saved of it.

use std::{fs, io};

use super::backend::Backend;
use super::fault::{Fault, catching};
use super::folder::Folder;
use super::pages::Pages;
use super::unsealed;
use super::values::{Batch, Index, Values};
use crate::server::metrics;
use crate::server::store::seal::{self, Sealed};
use crate::server::store::{Entry, count_rooms};
use crate::text::escape;

/// `damage` is what was found wrong with the file while it was open.
pub fn open(folder: &Folder, damage: &mut Option<String>) -> Result<Values, Fault> {
    if !folder.rooms().try_exists()? {
        tracing::info!("there is no {} yet, so making it", escape(folder.rooms().display()));
        write_draft(folder, |_| Ok(()))?;
        folder.finish_draft()?;
    } else if let Some(why) = damage {
        replace_damaged(folder, why)?;
    }
    *damage = None;
    let index = match check(folder) {
        Err(Fault::Damaged(why)) => {
            replace_damaged(folder, &why)?;
            check(folder)?
        }
        index => index?,
    };
    // Windows lets nothing else read the file once redb has locked it.
    let last_commit = find_last_commit(folder, &index)?;
    catching(|| {
        let mut values = Values::open(Backend::open(&folder.rooms())?, index)?;
        values.change(|batch| insert_all(batch, last_commit))?;
        values.seal_unsealed()?;
        Ok(values)
    })
}

fn check(folder: &Folder) -> Result<Index, Fault> {
    let backend = Backend::open(&folder.rooms())?;
    // redb would take it for a new file, and those are never empty here.
    if backend.length() == 0 {
        return Err(Fault::Damaged("it is empty".into()));
    }
    match catching(|| Values::check(backend)) {
        // The check writes nothing, so this is a page that the disk cannot read.
        Err(Fault::Refused(why)) => Err(Fault::Damaged(why)),
        result => result,
    }
}

/// After a crash, redb silently drops a last commit that fails its checksums. That commit may have
/// been acknowledged and then damaged, so its values that are whole are stored again. If it was
/// only cut short, that does no harm: a write that got no answer is allowed to have happened.
fn find_last_commit(folder: &Folder, index: &Index) -> io::Result<Vec<(String, Entry)>> {
    let mut found = Vec::new();
    seal::find_all(Pages::open(&folder.rooms())?, index.last_stamp + 1, |value| {
        found.push((value.key.into(), Entry { stamp: value.stamp, bytes: value.bytes.into() }));
        io::Result::Ok(())
    })?;
    if !found.is_empty() {
        let whole = found.len();
        tracing::warn!(whole, "the last commit was cut short or damaged; keeping what is whole");
    }
    Ok(found)
}

/// The file's free pages hold earlier copies of many rooms. Each room's newest whole copy is saved.
fn replace_damaged(folder: &Folder, why: &str) -> Result<(), Fault> {
    let file = folder.rooms();
    tracing::error!("{} is damaged: {}", escape(file.display()), escape(why));
    let saved = write_draft(folder, |batch| {
        seal::find_all(Pages::open(&file)?, 0, |value| batch.insert(&value).map(drop))?;
        insert_all(batch, unsealed::find_all(&mut Pages::open(&file)?)?)
    })?;
    let kept = folder.finish_draft()?.unwrap_or(file);
    metrics::count_store_repair();
    metrics::set_stored_rooms(saved);
    tracing::error!(
        "saved {} from it, and kept it as {}",
        count_rooms(saved),
        escape(kept.display())
    );
    Ok(())
}

fn insert_all(
    batch: &mut Batch,
    entries: impl IntoIterator<Item = (String, Entry)>,
) -> Result<(), Fault> {
    for (key, entry) in entries {
        batch.insert(&Sealed { key: &key, stamp: entry.stamp, bytes: &entry.bytes })?;
    }
    Ok(())
}

/// Returns the number of rooms.
fn write_draft(
    folder: &Folder,
    fill: impl FnOnce(&mut Batch) -> Result<(), Fault>,
) -> Result<usize, Fault> {
    let written = catching(|| {
        folder.start_draft()?;
        let mut values = Values::open(Backend::open(&folder.draft())?, Index::default())?;
        values.change(fill)?;
        Ok(values.index().rooms())
    });
    // On a full disk, what was written of it would take the last of the space.
    written.inspect_err(|_| drop(fs::remove_file(folder.draft())))
}
