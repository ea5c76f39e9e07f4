//! One tab's copy of the journal: reading entries into it, and collecting the new ones.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::clock::{self, Clock};
use super::entry::{Choice, Entry};
use super::entry_set::EntrySet;
use super::keys::{self, Key};
use super::storage::{OldSave, Trouble};
use super::store::Found;
use super::trail::{Id, Trail};
use super::version_1::convert;

const SECONDS_A_DAY: i64 = 24 * 60 * 60;

/// The files beside this one add its methods for settings, rounds, scores, puzzles and transfers.
pub struct Journal {
    /// Changes go through `write`, so that they are saved.
    pub(super) entries: EntrySet,
    unsaved: Vec<Entry>,
    /// The segments that this tab began, each with its number of changes so far.
    own_segments: BTreeMap<Id, u32>,
    rng: fastrand::Rng,
    clock: Box<dyn Clock>,
    last_time: u64,
    /// The last trouble in reading, which is not reported a second time.
    reported: Option<Trouble>,
}

impl Journal {
    /// The journal as it was stored, and any trouble that the player should be told of.
    /// No two journals may have the same seed.
    pub fn open(found: Found, seed: u64, clock: impl Clock + 'static) -> (Self, Option<Trouble>) {
        let mut journal = Self {
            entries: EntrySet::default(),
            unsaved: Vec::new(),
            own_segments: BTreeMap::new(),
            rng: fastrand::Rng::with_seed(seed),
            clock: Box::new(clock),
            last_time: 0,
            reported: None,
        };
        let trouble = journal.catch_up(found);
        (journal, trouble)
    }

    /// Merges what other tabs have saved. Returns any trouble that has not been reported before.
    pub fn catch_up(&mut self, found: Found) -> Option<Trouble> {
        let Found { entries, old_save, mut damaged, mut trouble } = found;
        self.entries.extend(entries);
        if let Some(save) = old_save {
            match self.convert_once(&save) {
                Ok(()) => {}
                Err(Trouble::Damaged) => damaged.push(Id::of(&save.bytes).to_string()),
                Err(other) => trouble = trouble.or(Some(other)),
            }
        }
        let mut has_new_damage = false;
        for file in damaged {
            has_new_damage |= self.write_if_absent(keys::damaged(&file).choice(true));
        }
        if trouble.is_some() && trouble != self.reported {
            self.reported = trouble;
            return trouble;
        }
        has_new_damage.then_some(Trouble::Damaged)
    }

    /// What has changed since the last call, for a `Store` to write.
    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The local date, in days since 1970.
    pub fn today(&self) -> u32 {
        self.day_of(self.clock.now())
    }

    /// The local date at `time`, which is in milliseconds since 1970.
    pub fn day_of(&self, time: u64) -> u32 {
        let offset = self.clock.utc_offset(time).seconds();
        let local_seconds = clock::timestamp(time).as_second() + i64::from(offset);
        (local_seconds / SECONDS_A_DAY).try_into().unwrap_or_default()
    }

    /// The local date and time at `time`, which is in milliseconds since 1970.
    pub fn local_time(&self, time: u64) -> DateTime {
        self.clock.utc_offset(time).to_datetime(clock::timestamp(time))
    }

    /// `None` if the value was never set, has been cleared, or is damaged.
    pub fn get<T: DeserializeOwned>(&self, key: Key<T>) -> Option<T> {
        self.entries.get(key)
    }

    /// Writes nothing if the key has this value already.
    pub fn set<T: Serialize>(&mut self, key: Key<T>, value: T) {
        self.write_as_latest(key.choice(value));
    }

    /// Sets a key that was never set or cleared. Any `set`, in any tab, wins over this.
    pub fn set_if_absent<T: Serialize>(&mut self, key: Key<T>, value: T) {
        self.write_if_absent(key.choice(value));
    }

    /// Replaces the value that this tab knows, but loses to any that another tab has set since.
    pub fn amend<T: Serialize>(&mut self, key: Key<T>, value: T) {
        let choice = key.choice(value);
        if let Some(old) = self.entries.choice(&choice.name).filter(|it| it.value != choice.value) {
            self.write(Entry::Choice(Choice { time: old.time.saturating_add(1), ..choice }));
        }
    }

    /// Writes nothing if the key has no value.
    pub fn clear<T>(&mut self, key: Key<T>) {
        if self.entries.has(&key) {
            self.write_as_latest(Choice { name: key.name().into(), value: Value::Null, time: 0 });
        }
    }

    fn write_as_latest(&mut self, choice: Choice) {
        let time = match self.entries.choice(&choice.name) {
            Some(old) if old.value == choice.value => return,
            // The new value must win even if the clock has been put back since the old one.
            Some(old) => old.time.saturating_add(1).max(self.next_time()),
            None => self.next_time(),
        };
        self.write(Entry::Choice(Choice { time, ..choice }));
    }

    /// Merges an entry, and queues it for saving if it changed anything.
    pub(super) fn write(&mut self, entry: Entry) {
        let changed = self.entries.add(entry.clone());
        if changed {
            self.unsaved.push(entry);
        }
    }

    /// Returns whether it was written. Its time is 0, so a value that another tab has set wins.
    pub(super) fn write_if_absent(&mut self, choice: Choice) -> bool {
        let is_absent = self.entries.choice(&choice.name).is_none();
        if is_absent {
            self.write(Entry::Choice(Choice { time: 0, ..choice }));
        }
        is_absent
    }

    /// The time for a change. It never repeats, so the history keeps the order of events.
    pub(super) fn next_time(&mut self) -> u64 {
        self.last_time = self.clock.now().max(self.last_time.saturating_add(1));
        self.last_time
    }

    /// The trail for a change to the branch at `previous`, or for a new round.
    pub(super) fn next_trail(&mut self, previous: Option<&Trail>) -> Trail {
        let trail = match previous {
            Some(previous) if self.is_own_latest(previous) => previous.with_one_more_change(),
            Some(previous) => previous.with_new_segment(self.random_id()),
            None => Trail::new(self.random_id(), 1),
        };
        self.own_segments.insert(trail.last().id, trail.last().changes);
        trail
    }

    pub(super) fn random_id(&mut self) -> Id {
        Id::random(&mut self.rng)
    }

    fn is_own_latest(&self, trail: &Trail) -> bool {
        self.own_segments.get(&trail.last().id) == Some(&trail.last().changes)
    }

    /// Converts the version 1 save, unless that has been done on this device before.
    fn convert_once(&mut self, save: &OldSave) -> Result<(), Trouble> {
        if self.entries.has(&keys::VERSION_1) {
            return Ok(());
        }
        let time = save.time.unwrap_or_else(|| self.clock.now());
        let converted = convert(&save.bytes, time)?;
        for entry in converted.entries {
            self.write(entry);
        }
        for choice in converted.choices {
            self.write_if_absent(choice);
        }
        self.set_if_absent(keys::VERSION_1, true);
        if converted.has_illegal_round { Err(Trouble::Damaged) } else { Ok(()) }
    }
}
