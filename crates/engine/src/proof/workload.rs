//! Which questions the threads are working on, so that each can take another.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// It may forget a claim, which only costs some work done twice.
pub(super) struct Workload([AtomicU64; 1024]);

/// It lasts until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Workload {
    pub(super) fn new() -> Self {
        Self([const { AtomicU64::new(0) }; _])
    }

    /// `None` if another thread has claimed `key`.
    pub(super) fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = &self.0[key as usize % self.0.len()];
        (slot.swap(key, Relaxed) != key).then(|| Claim(slot))
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
