//! Takes in a version 1 save, and whatever a tab of the first release adds to it later.
//!
//! The file is only ever read. All that is made from it depends on its contents alone, so two
//! tabs that take it in at once write the same entries.

mod save;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[cfg(not(target_arch = "wasm32"))]
pub use self::save::MAX_SIZE;
use self::save::Save;
use super::{
    Entry, Finish, Journal, OldSave, Origin, Record, Round, Trail, Trouble,
    entry::Carried,
    score::Point,
    settings::explained,
    table::{OnTable, Table},
    trail::Id,
};
use crate::rules::Variant;

const MEMORY: &str = "local/version-1";

/// What has been taken in so far.
#[derive(Default, Serialize, Deserialize)]
struct Taken {
    /// The digest of the file as it was last seen.
    file: Option<Id>,
    /// How many different ones there have been.
    files: u32,
    /// The digest of the first one with any points. It tells two devices' points apart.
    save: Option<Id>,
    /// For each kind of point: the highest total seen, and how many of them have no record.
    totals: Vec<(Point, u32, u32)>,
    /// The rounds that the last file had, each with its id.
    rounds: Vec<(Id, Variant, String)>,
    /// The digests of the finished rounds.
    finished: BTreeSet<Id>,
}

impl Journal {
    pub(super) fn take_in_version_1(&mut self, file: &OldSave) -> Result<(), Trouble> {
        let mut taken: Taken = self.choice(MEMORY).unwrap_or_default();
        let digest = Id::of(&file.bytes);
        if taken.file.replace(digest) == Some(digest) {
            return Ok(());
        }
        let save = Save::read(&file.bytes)?;
        taken.files = taken.files.saturating_add(1);
        let time = file.time.unwrap_or_else(self.clock);
        let (mut rises, earlier) = (rises(&save, &taken), std::mem::take(&mut taken.rounds));
        let mut is_whole = true;

        for (&variant, old) in save.waiting.iter().chain(&save.rounds) {
            let Some(round) = old.read(variant) else {
                is_whole = false;
                continue;
            };
            let mut on_table = OnTable::unplayed(&round);
            if !round.game.moves().is_empty() {
                let trail = self.take_in_round(round, time, &earlier, &mut taken, &mut rises);
                on_table = OnTable::Recorded(trail);
            }
            if save.rounds.get(&variant).is_some_and(|shown| std::ptr::eq(shown, old)) {
                let own = save.waiting.get(&variant).unwrap_or(old);
                let (opponent, side) = (own.opponent, own.side);
                let table = Table { opponent, side, round: on_table, before: None };
                self.suggest(&Table::name(variant), table);
            }
        }
        self.carry_points(rises, digest, &mut taken);
        self.suggest_settings(&save);
        self.choose(MEMORY, taken);
        if is_whole { Ok(()) } else { Err(Trouble::Damaged) }
    }

    /// A finished round's point is one of the `rises`. If there is none, a reset or a second old
    /// tab has hidden it, and the round is the only witness.
    fn take_in_round(
        &mut self,
        mut round: Round,
        time: u64,
        earlier: &[(Id, Variant, String)],
        taken: &mut Taken,
        rises: &mut BTreeMap<Point, Rise>,
    ) -> Trail {
        let (variant, moves) = (round.game.variant(), round.game.to_string());
        let digest = Id::of(serde_json::json!([variant, moves, round.players]).to_string());
        let earlier = || earlier.iter().filter(|(_, game, _)| *game == variant);
        // An Undo, or a tab that is behind, shows only the start of a round that is here already.
        if let Some(whole) = earlier().find(|(.., whole)| whole.starts_with(&moves)) {
            taken.rounds.push(whole.clone());
            return Trail::new(whole.0, 0);
        }
        let continued = earlier().filter(|(.., start)| moves.starts_with(start));
        let new_id = Id::of(serde_json::json!([taken.file, taken.files, digest]).to_string());
        let id = continued.max_by_key(|(.., start)| start.len()).map_or(new_id, |it| it.0);
        taken.rounds.push((id, variant, moves.clone()));

        let trail = Trail::new(id, round.game.moves().len() as u32);
        if let Some(point) = Record::new(trail.clone(), &round, time).point() {
            if !taken.finished.insert(digest) {
                return trail;
            }
            match rises.get_mut(&point) {
                Some(rise) => rise.unrecorded = rise.unrecorded.saturating_sub(1),
                // Undo and another last move: the point is the one that was taken in before.
                None if earlier().any(|(.., last)| has_other_ending(&round, last)) => {
                    round.origin = Origin::Retry;
                }
                None => {}
            }
        }
        self.write(Entry::Round(Record::new(trail.clone(), &round, time)));
        trail
    }

    fn carry_points(&mut self, rises: BTreeMap<Point, Rise>, digest: Id, taken: &mut Taken) {
        for (point, Rise { total, unrecorded }) in rises {
            let save = *taken.save.get_or_insert(digest);
            let before = taken.totals.extract_if(.., |it| it.0 == point).map(|it| it.2).sum();
            let count = unrecorded.saturating_add(before);
            taken.totals.push((point, total, count));
            self.write(Entry::Carried(Carried { save, point, count, reset: 0 }));
        }
    }

    fn suggest_settings(&mut self, save: &Save) {
        self.suggest("variant", save.variant);
        self.suggest("sound", save.settings.sound);
        self.suggest("theme", save.settings.theme);
        self.suggest("motion", save.settings.motion);
        self.suggest("first_move", save.settings.first_move);
        self.suggest("level", save.settings.level);
        for &variant in &save.explained {
            self.suggest(&explained(variant), true);
        }
    }
}

/// A total that is higher than it has ever been.
struct Rise {
    total: u32,
    /// The new points whose rounds the save no longer has.
    unrecorded: u32,
}

/// Only new heights count, since an old tab may write a total that it read long ago.
fn rises(save: &Save, taken: &Taken) -> BTreeMap<Point, Rise> {
    let mut rises = BTreeMap::new();
    for (&variant, scores) in &save.scores {
        for (&opponent, &(mut score)) in scores {
            for finish in Finish::ALL {
                let (point, total) = (Point(variant, opponent, finish), *score.column(finish));
                let highest = taken.totals.iter().find(|it| it.0 == point).map_or(0, |it| it.1);
                if total > highest {
                    rises.insert(point, Rise { total, unrecorded: total - highest });
                }
            }
        }
    }
    rises
}

/// Whether `other` is a finished game that one Undo makes the start of this round.
fn has_other_ending(round: &Round, other: &str) -> bool {
    let Ok(other) = crate::rules::Game::parse(round.game.variant(), other) else { return false };
    let kept = round.before_persons_move(other.moves().len()).unwrap_or_default();
    other.outcome().is_some() && round.game.moves().starts_with(&other.moves()[..kept])
}
