//! Saving, finding and erasing rounds.

use std::cmp::Reverse;

use super::entry::{Branch, Entry, Erased};
use super::keys;
use super::players::Players;
use super::record::{Origin, Record};
use super::state::Journal;
use super::trail::{Segment, Trail};
use crate::rules::Round;

impl Journal {
    /// Saves a change to the branch at `previous`, or a new round. Returns the trail to pass as
    /// `previous` next time.
    pub fn save_round(
        &mut self,
        previous: Option<&Trail>,
        round: &Round,
        players: Players,
        origin: Origin,
    ) -> Trail {
        let trail = self.next_trail(previous);
        let record = Record::new(trail.clone(), round, players, origin, self.next_time());
        self.write(Entry::Round(record));
        trail
    }

    /// The branch with this trail, or the newest one made from it. `None` if it was erased.
    ///
    /// If an import kept this device's branch beside an imported one, the kept one is followed.
    pub fn follow(&self, trail: &Trail) -> Option<&Record> {
        let branches: Vec<_> = self.entries.descendants_of(trail).collect();
        let most_kept = branches.iter().map(|branch| self.times_kept(branch)).max()?;
        let own = branches.into_iter().filter(|branch| self.times_kept(branch) == most_kept);
        own.filter_map(Branch::record).max_by_key(|record| record.time)
    }

    /// Every round in which a person has moved, newest first.
    pub fn history(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.entries.records().filter(|it| it.is_played()).collect();
        records.sort_by_key(|record| Reverse(record.time));
        records
    }

    /// The round's id. For every branch but the first, a dash and a second id follow.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn id_of(&self, record: &Record) -> String {
        let round = record.trail.round();
        let ranks_before = |other: &Branch| other.trail().rank() < record.trail.rank();
        if self.entries.branches_of(round).any(ranks_before) {
            format!("{round}-{}", record.trail.last().id)
        } else {
            round.to_string()
        }
    }

    /// Erases this branch and any that were made from it. Its point stays.
    pub fn erase(&mut self, trail: &Trail) {
        let records = self.entries.descendants_of(trail).filter_map(Branch::record);
        let erasures: Vec<_> = records.map(erasure_of).collect();
        erasures.into_iter().for_each(|erasure| self.write(erasure));
    }

    /// Erases every round. The points, and the puzzles made from mistakes, stay.
    pub fn erase_history(&mut self) {
        let erasures: Vec<_> = self.entries.records().map(erasure_of).collect();
        erasures.into_iter().for_each(|erasure| self.write(erasure));
    }

    /// How many imports on this device have kept this branch, or one that it was made from.
    fn times_kept(&self, branch: &Branch) -> usize {
        let is_kept = |segment: &&Segment| self.get(keys::kept(segment.id)).is_some();
        branch.trail().segments().iter().filter(is_kept).count()
    }
}

fn erasure_of(record: &Record) -> Entry {
    Entry::Erased(Erased { trail: record.trail.clone(), point: record.point() })
}
