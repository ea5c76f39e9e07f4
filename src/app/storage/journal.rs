//! The journal that all tabs share, and this tab's own place in it.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::prelude::*;
use crate::journal::{self, Key};

#[derive(Resource, Deref, DerefMut)]
pub struct Journal {
    #[deref]
    shared: journal::Journal,
    bookmarks: Bookmarks,
}

/// This tab's own values of the keys that say what is open. The journal holds the last value that
/// any tab set, which is where a new tab starts. A browser keeps these across a reload.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Bookmarks(BTreeMap<String, serde_json::Value>);

/// Rounds were added, changed or erased by another tab, an import or the History sheet.
#[derive(Event)]
pub struct RoundsChanged;

impl Journal {
    pub fn new(shared: journal::Journal, bookmarks: Bookmarks) -> Self {
        Self { shared, bookmarks }
    }

    /// This tab's value. The first time, that is the journal's.
    pub fn bookmark<T: Serialize + DeserializeOwned>(&mut self, key: Key<T>) -> Option<T> {
        let entry = self.bookmarks.0.entry(key.name().into());
        T::deserialize(&*entry.or_insert_with(|| serde_json::json!(self.shared.get(key)))).ok()
    }

    pub fn set_bookmark<T: Serialize + DeserializeOwned>(&mut self, key: Key<T>, value: Option<T>) {
        self.bookmarks.0.insert(key.name().into(), serde_json::json!(value));
        match value {
            Some(value) => self.shared.set(key, value),
            None => self.shared.clear(key),
        }
    }

    /// For a value that no other tab starts from, and that ends with this one.
    pub fn set_own_bookmark<T: Serialize>(&mut self, key: Key<T>, value: T) {
        self.bookmarks.0.insert(key.name().into(), serde_json::json!(value));
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn bookmarks(&self) -> &Bookmarks {
        &self.bookmarks
    }
}
