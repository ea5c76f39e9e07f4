//! The whole journal as one file, and taking in another device's.

use super::{
    Entry, Journal,
    choices::LOCAL,
    entry::Record,
    ledger::{Ledger, Line},
    store::page::{self, Header},
};

pub const EXPORT_NAME: &str = "tic-tac-toe-journal";
/// The largest file that is imported, in bytes: about 150,000 rounds of Ultimate.
pub const MAX_IMPORT: usize = 64 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// How many more rounds the history has.
    pub rounds: usize,
    /// How many of the file's lines could not be read.
    pub damaged: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotAJournal,
    Newer,
    Unreadable,
}

impl Journal {
    pub fn export(&self) -> Vec<u8> {
        let is_local =
            |entry: &Entry| matches!(entry, Entry::Choice(it) if it.name.starts_with(LOCAL));
        page::write(self.ledger.entries().filter(|entry| !is_local(entry)))
    }

    /// Adds what the file has. Nothing that was erased, undone or reset there is lost here.
    pub fn import(&mut self, bytes: &[u8]) -> Result<Imported, ImportError> {
        if bytes.len() > MAX_IMPORT {
            return Err(ImportError::TooLarge);
        }
        match page::header(bytes) {
            Header::Current => {}
            Header::Newer => return Err(ImportError::Newer),
            Header::Missing => return Err(ImportError::NotAJournal),
        }
        let (mut entries, mut damaged) = page::read(bytes);
        let is_illegal = |it: &mut Entry| matches!(it, Entry::Round(it) if it.round().is_none());
        damaged += entries.extract_if(.., is_illegal).count();
        entries.retain(|it| !matches!(it, Entry::Reset(it) if self.ledger.point_of(*it).is_some()));

        let known = self.history().len();
        for entry in Ledger::from_iter(entries).entries() {
            match entry {
                Entry::Round(record) => self.import_line(Line::Kept(record)),
                Entry::Erased(erased) => self.import_line(Line::Erased(erased)),
                Entry::Reset(_) => _ = self.write(entry),
                Entry::Carried(theirs) => {
                    let mut carried = self.ledger.carried();
                    let mine =
                        carried.find(|it| (it.save, it.point) == (theirs.save, theirs.point));
                    drop(carried);
                    self.write(Entry::Carried(theirs.with_reset(mine.unwrap_or(theirs).reset)));
                }
                Entry::Choice(choice) if choice.name.starts_with(LOCAL) => {}
                Entry::Choice(choice) => self.suggest(&choice.name, choice.value),
            }
        }
        self.follow_round();
        Ok(Imported { rounds: self.history().len().saturating_sub(known), damaged })
    }

    fn import_line(&mut self, theirs: Line) {
        for mine in self.ledger.lines_of(theirs.trail().round()).to_vec() {
            let was_erased_here = mine.record().is_none() && theirs.record().is_some();
            let kept = if was_erased_here && mine.replaces(&theirs) {
                // A backup brings it back, unless it is from before the round's end.
                (mine.point() == theirs.point()).then(|| theirs.clone())
            } else {
                // One step along a trail of its own puts it out of the other's reach.
                (theirs.replaces(&mine) && !holds_all_of(&theirs, &mine)).then(|| mine.clone())
            };
            if let Some(kept) = kept {
                let trail = self.next_trail(Some(mine.trail()));
                if self.table.trail() == Some(mine.trail()) {
                    self.table.round = super::table::OnTable::Recorded(trail.clone());
                }
                self.write(kept.moved_to(trail).into());
            }
        }
        self.write(theirs.into());
    }
}

fn holds_all_of(theirs: &Line, mine: &Line) -> bool {
    fn moves(line: &Line) -> &str {
        line.record().map_or("", |Record { moves, .. }| moves)
    }
    moves(theirs).starts_with(moves(mine))
        && mine.point().is_none_or(|it| theirs.point() == Some(it))
}
