//! Who is in which room, on this server and on the others.

use std::{
    collections::{HashMap, HashSet},
    mem,
    sync::Mutex,
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::{
    room::Code,
    server::{
        lock,
        store::{Fingerprint, Stamp},
    },
};

/// A server's visitors count as gone when it has not named them for this long.
const MEMORY: Duration = Duration::from_secs(7);

pub type ServerId = u64;

/// One server's word on one room.
#[derive(Clone, Serialize, Deserialize)]
pub struct Sighting {
    pub code: Code,
    pub stamp: Stamp,
    visitors: Vec<Fingerprint>,
}

struct Report {
    by: ServerId,
    at: Instant,
    visitors: Vec<Fingerprint>,
}

#[derive(Default)]
pub struct Presence {
    ours: Mutex<HashMap<Code, Sighting>>,
    /// Of every room, open here or not, so that a visitor who opens one need not wait to ask.
    theirs: Mutex<HashMap<Code, Vec<Report>>>,
    /// The rooms whose visitors here have changed since the others were told.
    untold: Mutex<HashSet<Code>>,
    pub has_changed: Notify,
}

impl Presence {
    pub fn note_ours(&self, code: &Code, stamp: Stamp, visitors: &[Fingerprint]) {
        let sighting = Sighting { code: code.clone(), stamp, visitors: visitors.to_vec() };
        let before = lock(&self.ours).insert(code.clone(), sighting);
        if visitors.is_empty() || before.is_none_or(|before| before.visitors != visitors) {
            lock(&self.untold).insert(code.clone());
            self.has_changed.notify_one();
        }
    }

    /// An empty room is named this once.
    pub fn take_changes(&self) -> Vec<Sighting> {
        let untold = mem::take(&mut *lock(&self.untold));
        let mut ours = lock(&self.ours);
        let take = |code| match ours.get(&code)? {
            sighting if sighting.visitors.is_empty() => ours.remove(&code),
            sighting => Some(sighting.clone()),
        };
        untold.into_iter().filter_map(take).collect()
    }

    pub fn all_ours(&self) -> Vec<Sighting> {
        lock(&self.ours).values().cloned().collect()
    }

    pub fn note_theirs(&self, by: ServerId, Sighting { code, visitors, .. }: Sighting) {
        let mut theirs = lock(&self.theirs);
        let reports = theirs.entry(code).or_default();
        reports.retain(|report| report.by != by);
        reports.push(Report { by, at: Instant::now(), visitors });
    }

    pub fn elsewhere(&self, code: &Code) -> Vec<Fingerprint> {
        let theirs = lock(&self.theirs);
        let reports = theirs.get(code).into_iter().flatten();
        reports.flat_map(|report| report.visitors.iter().copied()).collect()
    }

    /// Returns the rooms that this touches.
    pub fn forget_the_silent(&self) -> Vec<Code> {
        let mut touched = Vec::new();
        lock(&self.theirs).retain(|code, reports| {
            if reports.extract_if(.., |report| report.at.elapsed() > MEMORY).count() > 0 {
                touched.push(code.clone());
            }
            !reports.is_empty()
        });
        touched
    }
}
