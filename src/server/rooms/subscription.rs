//! One connection's interest in one room's changes.

use std::sync::Arc;

use tokio::sync::Notify;

use super::OpenRoom;

/// It keeps its room open. The room as it is at first counts as a change.
pub struct Subscription {
    pub room: Arc<OpenRoom>,
    listener: Arc<Notify>,
    seen: u64,
}

impl Subscription {
    /// One listener may serve many rooms, which is what makes following them cheap.
    pub fn new(room: Arc<OpenRoom>, listener: Arc<Notify>) -> Self {
        let mut state = room.state();
        state.listeners.reserve_exact(1);
        state.listeners.push(listener.clone());
        drop(state);
        Self { room, listener, seen: 0 }
    }

    pub fn has_changed(&self) -> bool {
        self.room.state().version != self.seen
    }

    /// Cancel safe.
    pub async fn changed(&self) {
        while !self.has_changed() {
            self.listener.notified().await;
        }
    }

    pub fn mark_seen(&mut self) {
        self.seen = self.room.state().version;
    }

    pub fn mark_unseen(&mut self) {
        self.seen = 0;
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let listeners = &mut self.room.state().listeners;
        if let Some(index) = listeners.iter().position(|it| Arc::ptr_eq(it, &self.listener)) {
            listeners.swap_remove(index);
        }
    }
}
