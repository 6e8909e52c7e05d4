//! The hash table of positions already searched, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use noughts_rules::Size;

use crate::{board::Spot, vector::prefetch};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Entry {
    pub(super) best: Option<Spot>,
    pub(super) score: i32,
    pub(super) depth: i32,
    pub(super) bound: Bound,
}

/// The key is stored xored with the data, so a slot that two threads wrote at once matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

pub(crate) struct Table {
    slots: Vec<Slot>,
    generation: u8,
}

impl Table {
    /// A table within `memory` bytes, and smaller for a small board: clearing it takes time.
    pub(crate) fn new(size: Size, memory: usize) -> Self {
        let useful = 1 << (size.area() / 8 + 10).min(20);
        let count = (memory / size_of::<Slot>()).clamp(1, useful);
        let slots = (0..1 << count.ilog2()).map(|_| Slot::default()).collect();
        Self {
            slots,
            generation: 0,
        }
    }

    /// Starts a new search. Entries from earlier ones stay usable, but give way.
    pub(crate) fn age(&mut self) {
        self.generation = self.generation.wrapping_add(1);
    }

    fn slot(&self, key: u64) -> &Slot {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }

    /// Starts fetching the entry from memory, so that it is near when it is wanted.
    #[inline]
    pub(super) fn expect(&self, key: u64) {
        prefetch(self.slot(key));
    }

    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        let slot = self.slot(key);
        let data = slot.data.load(Relaxed);
        if slot.check.load(Relaxed) ^ data != key {
            return None;
        }
        let bound = match (data >> 48) as u8 {
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        Some(Entry {
            best: (data as u16).checked_sub(1).map(Spot),
            score: i32::from((data >> 16) as i16),
            depth: i32::from((data >> 32) as i16),
            bound,
        })
    }

    pub(super) fn put(&self, key: u64, entry: Entry) {
        let slot = self.slot(key);
        let old = slot.data.load(Relaxed);
        let is_current = (old >> 56) as u8 == self.generation;
        if is_current && i32::from((old >> 32) as i16) > entry.depth + 3 * super::PLY {
            return;
        }
        let data = u64::from(entry.best.map_or(0, |spot| spot.0 + 1))
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.depth as u16) << 32
            | (entry.bound as u64) << 48
            | u64::from(self.generation) << 56;
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}
