//! Looking back over the rounds, and erasing them.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{Entry, Finish, Journal, Player, Record, Trail, entry::Erased, score::Point};

/// How many rounds against an opponent show how it has been going.
const RECENT: usize = 20;

impl Journal {
    /// Every round in which a person has moved, newest first.
    pub fn history(&self) -> Vec<&Record> {
        let mut records: Vec<_> = self.ledger.records().filter(|it| it.is_played()).collect();
        records.sort_by_key(|record| Reverse(record.time));
        records
    }

    /// The round's id. Its second line, if two tabs gave it one, has more after a dash.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn id_of(&self, record: &Record) -> String {
        let round = record.trail.round();
        match self.ledger.lines_of(round).first().map(|line| line.trail()) {
            Some(first) if *first != record.trail => format!("{round}-{}", record.trail.last_leg()),
            _ => round.to_string(),
        }
    }

    /// How the last scored rounds against each opponent ended, oldest first.
    pub fn recent_form(&self) -> BTreeMap<Player, Vec<Finish>> {
        let mut form = BTreeMap::<_, Vec<_>>::new();
        for Point(_, opponent, finish) in self.history().into_iter().filter_map(Record::point) {
            let finishes = form.entry(opponent).or_default();
            if finishes.len() < RECENT {
                finishes.insert(0, finish);
            }
        }
        form
    }

    /// Its point stays.
    pub fn erase(&mut self, trail: &Trail) {
        self.erase_where(|record| record.trail.leads_through(trail));
    }

    pub fn erase_history(&mut self) {
        self.erase_where(|_| true);
    }

    fn erase_where(&mut self, chosen: impl Fn(&&Record) -> bool) {
        let erase = |record: &Record| Erased { trail: record.trail.clone(), point: record.point() };
        for erased in self.ledger.records().filter(chosen).map(erase).collect::<Vec<_>>() {
            self.write(Entry::Erased(erased));
        }
        self.follow_round();
    }
}
