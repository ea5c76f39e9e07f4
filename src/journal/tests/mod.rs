//! The journal, used as tabs use it.

mod practice;
mod rooms;
mod rounds;
mod storing;
mod tabs;
mod transfer;
mod version_1;

use std::{
    cell::Cell,
    collections::BTreeMap,
    io,
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard},
};

use super::*;
use crate::{
    engine::Level,
    rules::{Mark, Variant, link, tests::random_game},
};

const X_WINS: &str = "1 4 2 5 3";
const HARD: Player = Player::Computer(Level::Hard);
const EASY: Player = Player::Computer(Level::Easy);

/// A storage in memory, which its clones share.
#[derive(Clone, Default)]
pub struct Device(Arc<Mutex<Disk>>);

#[derive(Default)]
pub struct Disk {
    pub pages: BTreeMap<String, Vec<u8>>,
    pub old_save: Option<Vec<u8>>,
    /// In bytes.
    pub quota: Option<usize>,
    /// How many more writes and removals happen before the power goes.
    pub power: Option<usize>,
}

impl Disk {
    pub fn size(&self) -> usize {
        self.pages.values().map(Vec::len).sum()
    }

    fn use_power(&mut self) -> io::Result<()> {
        let left = self.power.map(|left| left.checked_sub(1).ok_or(io::ErrorKind::Other));
        self.power = left.transpose()?;
        Ok(())
    }
}

impl Device {
    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }

    pub fn with_old_save(json: &str) -> Self {
        let device = Self::default();
        device.disk().old_save = Some(json.into());
        device
    }

    pub fn open(&self) -> Tab {
        let mut store = Store::new(self.clone(), tick());
        let (journal, trouble) = Journal::open(store.read(), tick(), tick);
        let mut tab = Tab { journal, store, trouble };
        _ = tab.save();
        tab
    }

    fn text(&self) -> String {
        self.disk().pages.values().map(|page| String::from_utf8_lossy(page)).collect()
    }
}

/// Finished rounds of Ultimate.
pub fn with_rounds(count: usize) -> (Device, Tab) {
    let (device, mut rng) = (Device::default(), fastrand::Rng::with_seed(1));
    let mut tab = device.open();
    tab.choose_game(Variant::Ultimate);
    for _ in 0..count {
        tab.round.game = random_game(Variant::Ultimate, 81, &mut rng);
        tab.record_round();
        tab.new_round();
    }
    tab.save().unwrap();
    (device, tab)
}

thread_local!(static TIME: Cell<u64> = const { Cell::new(1_800_000_000_000) });

/// A clock, and a source of seeds that differ, the same in every run of a test.
pub fn tick() -> u64 {
    TIME.replace(TIME.get() + 1)
}

impl Storage for Device {
    fn list(&self) -> io::Result<Vec<String>> {
        Ok(self.disk().pages.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.disk().pages.get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.disk();
        let size = disk.size() + bytes.len() - disk.pages.get(name).map_or(0, Vec::len);
        if disk.quota.is_some_and(|quota| size > quota) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        disk.use_power()?;
        disk.pages.insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.disk().use_power()?;
        self.disk().pages.remove(name);
        Ok(())
    }

    fn read_old_save(&self) -> io::Result<Option<OldSave>> {
        Ok(self.disk().old_save.clone().map(|bytes| OldSave { bytes, time: None }))
    }
}

pub struct Tab {
    pub journal: Journal,
    pub store: Store<Device>,
    /// What it was told on opening.
    pub trouble: Option<Trouble>,
}

impl Tab {
    pub fn save(&mut self) -> Result<(), Trouble> {
        let entries = self.journal.take_unsaved();
        if entries.is_empty() { Ok(()) } else { self.store.write(entries) }
    }

    /// Does something, and saves it.
    pub fn act<T>(&mut self, action: impl FnOnce(&mut Journal) -> T) -> T {
        let result = action(&mut self.journal);
        self.save().unwrap();
        result
    }

    pub fn focus(&mut self) -> Option<Trouble> {
        let found = self.store.read();
        self.act(|journal| journal.catch_up(found))
    }

    pub fn plays(&mut self, moves: &str) {
        for word in moves.split(' ') {
            let mv = self.round().game.variant().moves().find(|mv| mv.to_string() == word);
            self.act(|journal| journal.play(mv.unwrap())).unwrap();
        }
    }

    /// Plays a round that X opens, and leaves it on the board.
    pub fn plays_round(&mut self, moves: &str) {
        self.set(Setting::FirstMove(FirstMove::X));
        self.new_round();
        self.plays(moves);
    }

    pub fn opens(&mut self, text: &str) {
        self.act(|journal| journal.open_link(link::read(text).unwrap()));
    }

    pub fn board(&self) -> String {
        self.round().game.to_string()
    }

    /// The history's moves, newest first.
    pub fn rounds(&self) -> Vec<String> {
        self.history().iter().map(|record| record.moves.clone()).collect()
    }

    pub fn tally(&self, variant: Variant, opponent: Player) -> [u32; 3] {
        let Score { wins, ties, losses } = self.score(variant, opponent);
        [wins, ties, losses]
    }

    /// Classic's score between two people.
    pub fn friendly(&self) -> [u32; 3] {
        self.tally(Variant::Classic, Player::Person)
    }

    fn all_scores(&self) -> Vec<[u32; 3]> {
        let opponents = Level::ALL.map(Player::Computer).into_iter().chain([Player::Person]);
        opponents.flat_map(|it| Variant::ALL.map(|variant| self.tally(variant, it))).collect()
    }
}

impl Deref for Tab {
    type Target = Journal;

    fn deref(&self) -> &Journal {
        &self.journal
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Journal {
        &mut self.journal
    }
}
