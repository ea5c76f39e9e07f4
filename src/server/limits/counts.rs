//! How many of something each client holds.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::{Arc, Mutex};

use crate::server::lock;

#[derive(Clone)]
pub struct Counts<K>(Arc<Mutex<HashMap<K, u32>>>);

impl<K> Default for Counts<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Counts<K> {
    pub fn take(&self, client: K, limit: u32) -> Option<Counted<K>> {
        let mut counts = lock(&self.0);
        let count = counts.get(&client).copied().unwrap_or(0);
        (count < limit).then(|| {
            counts.insert(client, count + 1);
            Counted { counts: self.clone(), client }
        })
    }
}

/// Counts against its client's limit until it is dropped.
pub struct Counted<K: Copy + Eq + Hash> {
    counts: Counts<K>,
    client: K,
}

impl<K: Copy + Eq + Hash> Drop for Counted<K> {
    fn drop(&mut self) {
        if let Entry::Occupied(mut count) = lock(&self.counts.0).entry(self.client) {
            *count.get_mut() -= 1;
            if *count.get() == 0 {
                count.remove();
            }
        }
    }
}
