//! Entries, added up. The sum is the same in whatever order they come, and however often.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    Trail,
    entry::{Carried, Choice, Entry, Erased, Record},
    score::Point,
    trail::Id,
};

#[derive(Default)]
pub struct Ledger {
    /// Each round's lines, in the order of their trails. None replaces another.
    rounds: BTreeMap<Id, Vec<Line>>,
    reset: BTreeSet<Id>,
    carried: BTreeMap<(Id, Point), Carried>,
    choices: BTreeMap<String, Choice>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Line {
    Kept(Record),
    Erased(Erased),
}

impl Line {
    pub fn trail(&self) -> &Trail {
        match self {
            Self::Kept(Record { trail, .. }) | Self::Erased(Erased { trail, .. }) => trail,
        }
    }

    pub fn record(&self) -> Option<&Record> {
        match self {
            Self::Kept(record) => Some(record),
            Self::Erased(_) => None,
        }
    }

    pub fn point(&self) -> Option<Point> {
        match self {
            Self::Kept(record) => record.point(),
            Self::Erased(erased) => erased.point,
        }
    }

    /// With the same trail, an erased line replaces a kept one.
    pub fn replaces(&self, other: &Self) -> bool {
        if self.trail() == other.trail() {
            return self >= other;
        }
        self.trail().leads_through(other.trail())
    }

    /// The same line at another trail.
    pub fn moved_to(self, trail: Trail) -> Self {
        match self {
            Self::Kept(record) => Self::Kept(Record { trail, ..record }),
            Self::Erased(erased) => Self::Erased(Erased { trail, ..erased }),
        }
    }
}

impl From<Line> for Entry {
    fn from(line: Line) -> Self {
        match line {
            Line::Kept(record) => Self::Round(record),
            Line::Erased(erased) => Self::Erased(erased),
        }
    }
}

impl Ledger {
    /// Says whether that changed anything.
    pub fn add(&mut self, entry: Entry) -> bool {
        match entry {
            Entry::Round(record) => self.add_line(Line::Kept(record)),
            Entry::Erased(erased) => self.add_line(Line::Erased(erased)),
            Entry::Reset(round) => self.reset.insert(round),
            Entry::Carried(new) => {
                let key = (new.save, new.point);
                let old = self.carried.get(&key).unwrap_or(&new);
                let (count, reset) = (old.count.max(new.count), old.reset.max(new.reset));
                let sum = Carried { count, reset, ..new };
                self.carried.insert(key, sum) != Some(sum)
            }
            Entry::Choice(new) => {
                let rank = |choice: &Choice| (choice.time, choice.value.to_string());
                let wins = self.choice(&new.name).is_none_or(|old| rank(&new) > rank(old));
                if wins {
                    self.choices.insert(new.name.clone(), new);
                }
                wins
            }
        }
    }

    fn add_line(&mut self, new: Line) -> bool {
        let lines = self.rounds.entry(new.trail().round()).or_insert_with(|| Vec::with_capacity(1));
        if lines.iter().any(|line| line.replaces(&new)) {
            return false;
        }
        lines.retain(|line| !new.replaces(line));
        lines.insert(lines.partition_point(|line| line.trail() < new.trail()), new);
        true
    }

    /// Choices come last, so that one is never stored ahead of a round that it speaks of.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        (self.rounds.values().flatten().cloned().map(Entry::from))
            .chain(self.reset.iter().copied().map(Entry::Reset))
            .chain(self.carried().map(Entry::Carried))
            .chain(self.choices.values().cloned().map(Entry::Choice))
    }

    pub fn lines_of(&self, round: Id) -> &[Line] {
        self.rounds.get(&round).map_or(&[], Vec::as_slice)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.rounds.values().flatten().filter_map(Line::record)
    }

    /// The line with this trail, or the newest of those made from it.
    pub fn follow(&self, trail: &Trail) -> Option<&Record> {
        let records = self.lines_of(trail.round()).iter().filter_map(Line::record);
        records.filter(|record| record.trail.leads_through(trail)).max_by_key(|record| record.time)
    }

    /// However many lines a round has, it scores once.
    pub fn point_of(&self, round: Id) -> Option<Point> {
        self.lines_of(round).iter().find_map(Line::point).filter(|_| !self.is_reset(round))
    }

    pub fn points(&self) -> impl Iterator<Item = (Id, Point)> {
        self.rounds.keys().filter_map(|&round| Some((round, self.point_of(round)?)))
    }

    pub fn is_reset(&self, round: Id) -> bool {
        self.reset.contains(&round)
    }

    pub fn carried(&self) -> impl Iterator<Item = Carried> {
        self.carried.values().copied()
    }

    pub fn choice(&self, name: &str) -> Option<&Choice> {
        self.choices.get(name)
    }

    /// Those whose names start so, each with the rest of its name.
    pub fn choices_under(&self, prefix: &str) -> impl Iterator<Item = (&str, &Choice)> {
        let later = self.choices.range(prefix.to_owned()..);
        later.map_while(move |(name, choice)| Some((name.strip_prefix(prefix)?, choice)))
    }
}

impl FromIterator<Entry> for Ledger {
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut ledger = Self::default();
        entries.into_iter().for_each(|entry| _ = ledger.add(entry));
        ledger
    }
}
