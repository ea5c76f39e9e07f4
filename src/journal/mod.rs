//! Every round that was played, and the player's choices. Scores and history are views of it.
//!
//! Each tab or window has a [`Journal`] of its own. What one changes reaches the others as
//! [`Entry`]s through a [`Store`], and entries add up to the same whatever their order.

mod choices;
mod entry;
mod history;
mod ladder;
mod ledger;
mod links;
mod playing;
mod practice;
mod puzzles;
mod rooms;
mod round;
mod score;
mod settings;
mod store;
mod table;
mod trail;
mod transfer;
mod version_1;
mod visit;

use std::collections::BTreeSet;

#[cfg(not(target_arch = "wasm32"))]
pub use self::store::Folder;
#[cfg(any(test, target_arch = "wasm32"))]
pub use self::store::Storage;
pub use self::{
    entry::{Entry, Record},
    puzzles::{Attempt, Source, Task},
    round::{Origin, Player, Players, Round},
    score::{Finish, Score},
    settings::{FirstMove, Motion, Setting, Settings, Theme},
    store::{Found, OldSave, Store, Trouble},
    trail::Trail,
    transfer::{EXPORT_NAME, ImportError, Imported, MAX_IMPORT},
    visit::Visit,
};
use self::{ledger::Ledger, table::Table, trail::Id};

/// Milliseconds since 1970.
pub type Clock = fn() -> u64;

pub fn system_clock() -> u64 {
    chrono::Utc::now().timestamp_millis().try_into().unwrap_or_default()
}

pub struct Journal {
    ledger: Ledger,
    unsaved: Vec<Entry>,
    /// The round on this tab's table, and how it came to be there.
    round: Round,
    table: Table,
    /// A live room, which covers the table for as long as one is in it.
    visit: Option<Visit>,
    /// A puzzle, which does the same.
    attempt: Option<Attempt>,
    /// A finished round from the history, which covers them all while it is reviewed.
    looking: Option<Round>,
    /// The legs of trails that this tab began, and so alone may add to.
    own_legs: BTreeSet<Id>,
    rng: fastrand::Rng,
    clock: Clock,
    last_time: u64,
    /// The last trouble in reading, which is not reported twice running.
    reported: Option<Trouble>,
}

impl Journal {
    /// The journal as it was left, and anything that the player should hear about it.
    /// No two journals may have the same seed.
    pub fn open(found: Found, seed: u64, clock: Clock) -> (Self, Option<Trouble>) {
        let mut journal = Self {
            ledger: Ledger::default(),
            unsaved: Vec::new(),
            round: Round::default(),
            table: Table::default(),
            visit: None,
            attempt: None,
            looking: None,
            own_legs: BTreeSet::new(),
            rng: fastrand::Rng::with_seed(seed),
            clock,
            last_time: 0,
            reported: None,
        };
        let trouble = journal.take_in(found);
        journal.sit_down_at(journal.choice("variant").unwrap_or_default());
        if let Some((invitation, _)) = journal.last_visit() {
            journal.enter_room(invitation);
        } else if let Some(task) = journal.last_task() {
            journal.begin_puzzle(task);
        }
        (journal, trouble)
    }

    /// Takes in what other tabs have saved. This one keeps to its round, and follows its moves.
    pub fn catch_up(&mut self, found: Found) -> Option<Trouble> {
        let trouble = self.take_in(found);
        self.follow_round();
        trouble
    }

    /// What has changed since the last call, for a [`Store`] to write.
    pub fn take_unsaved(&mut self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved)
    }

    fn take_in(&mut self, mut found: Found) -> Option<Trouble> {
        for entry in found.entries {
            self.ledger.add(entry);
        }
        if let Some(save) = found.old_save {
            match self.take_in_version_1(&save) {
                Ok(()) => {}
                Err(Trouble::Damaged) => found.damaged.push(Id::of(&save.bytes).to_string()),
                Err(trouble) => found.trouble = found.trouble.or(Some(trouble)),
            }
        }
        found.trouble.take_if(|&mut trouble| self.reported.replace(trouble) == Some(trouble));
        // Damaged data stays where it is, but is spoken of only once.
        let newly_damaged = found.damaged.iter().filter(|name| self.note_damage(name)).count();
        found.trouble.or((newly_damaged > 0).then_some(Trouble::Damaged))
    }

    /// Says whether it was news.
    fn write(&mut self, entry: Entry) -> bool {
        let is_new = self.ledger.add(entry.clone());
        self.unsaved.extend(is_new.then_some(entry));
        is_new
    }

    /// Never the same twice, so that the history keeps the order in which things happened.
    fn now(&mut self) -> u64 {
        self.last_time = (self.clock)().max(self.last_time + 1);
        self.last_time
    }

    /// The trail for a change to the line with this one, or for a new round.
    fn next_trail(&mut self, trail: Option<&Trail>) -> Trail {
        if let Some(trail) = trail.filter(|trail| self.own_legs.contains(&trail.last_leg())) {
            return trail.a_step_further();
        }
        let leg = Id::random(&mut self.rng);
        self.own_legs.insert(leg);
        trail.map_or(Trail::new(leg, 1), |trail| trail.with_leg(leg))
    }
}

#[cfg(test)]
pub mod tests;
