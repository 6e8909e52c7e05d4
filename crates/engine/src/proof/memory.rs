//! The answers found so far, within a fixed amount of memory.

use std::{
    collections::HashMap,
    hash::{BuildHasherDefault, Hash, Hasher},
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::answer::Answer;

/// Threads rarely want the same part at once, and growing a part needs little spare room.
const PARTS: usize = 64;

/// A `u128` would be aligned so that each entry took a fifth more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Key([u64; 2]);

impl From<u128> for Key {
    fn from(key: u128) -> Self {
        Self([key as u64, (key >> 64) as u64])
    }
}

impl Hash for Key {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0[0]);
    }
}

/// Each answer with the logarithm of the nodes that it took.
type Part<const N: usize> = HashMap<Key, (Answer<N>, u8), BuildHasherDefault<LowBits>>;

/// The keys are hashes already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes
            .first_chunk()
            .map_or(0, |&low| u64::from_ne_bytes(low));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) struct Memory<const N: usize> {
    parts: Vec<Mutex<Part<N>>>,
    capacity: usize,
}

impl<const N: usize> Memory<N> {
    pub(super) fn new(bytes: usize) -> Self {
        // A map has a power of two of slots, each with a control byte, and fills seven in eight.
        let slot = size_of::<(Key, (Answer<N>, u8))>() + 1;
        let slots = 1 << (bytes / (PARTS + 1) / slot).max(8).ilog2();
        let parts = (0..PARTS).map(|_| Mutex::default()).collect();
        Self {
            parts,
            capacity: slots / 8 * 7,
        }
    }

    fn part(&self, key: u128) -> MutexGuard<'_, Part<N>> {
        let part = &self.parts[(key >> 64) as usize % PARTS];
        part.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn get(&self, key: u128) -> Option<Answer<N>> {
        Some(self.part(key).get(&key.into())?.0)
    }

    /// A full part forgets the half of its answers that were cheapest to find.
    pub(super) fn put(&self, key: u128, answer: Answer<N>, nodes: u64) {
        let mut part = self.part(key);
        if part.len() >= self.capacity {
            let mut kept: Vec<_> = part.drain().collect();
            kept.select_nth_unstable_by_key(self.capacity / 2, |&(key, (_, work))| (!work, key));
            part.extend(kept.into_iter().take(self.capacity / 2));
        }
        part.insert(key.into(), (answer, nodes.max(1).ilog2() as u8));
    }
}
