//! Named values. Each stands alone, so a tab that changes one cannot undo another tab's other.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    Journal,
    entry::{Choice, Entry},
};

/// Starts the name of a value that describes this device's files, and so is never exported.
pub const LOCAL: &str = "local/";

impl Journal {
    pub(super) fn choice<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        T::deserialize(&self.ledger.choice(name)?.value).ok()
    }

    pub(super) fn choose(&mut self, name: &str, value: impl Serialize) {
        let value = serde_json::json!(value);
        // It must win over the last one even if the clock has been put back since.
        let time = match self.ledger.choice(name) {
            Some(last) if last.value == value => return,
            Some(last) => last.time.saturating_add(1).max(self.now()),
            None => self.now(),
        };
        self.write(Entry::Choice(Choice { name: name.into(), value, time }));
    }

    /// A value from elsewhere. It gives way to any that is chosen here, before or after.
    pub(super) fn suggest(&mut self, name: &str, value: impl Serialize) {
        if self.ledger.choice(name).is_none() {
            let value = serde_json::json!(value);
            self.write(Entry::Choice(Choice { name: name.into(), value, time: 0 }));
        }
    }

    /// Says whether this damage is news.
    pub(super) fn note_damage(&mut self, file: &str) -> bool {
        let name = format!("{LOCAL}damaged/{file}");
        let is_new = self.ledger.choice(&name).is_none();
        self.suggest(&name, true);
        is_new
    }
}
