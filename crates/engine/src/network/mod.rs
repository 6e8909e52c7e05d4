//! A small neural network that guesses how a position stands and which moves are worth a look.
//!
//! A free cell's four patterns add up to its *features*. It sends some of them along its row, column
//! and diagonals, and what it receives from those makes its *context*: so a cell that makes a three
//! knows what else could follow on its other lines. The features of all cells and the context of the
//! forcing ones are summed into a hidden layer. That gives the value, and the weights with which a
//! cell's features and context score it as a move.
//!
//! Patterns mean the same for any K and size, so one network serves all.

mod evaluator;
mod head;
mod lanes;
mod layer;
pub(crate) mod weights;

use std::sync::{Arc, LazyLock};

use crate::{
    board::{Board, Patterns, threat},
    vector::Vectors,
};
pub(crate) use evaluator::Evaluator;
use head::Head;
use lanes::{Lanes, Loaded};
use weights::{BASE, FEATURES, GATE_GAIN, LANES, NEAR, PARTS, RECEIVE, UNIT, Weights};

/// The score that multiplies the odds of winning by e.
pub(crate) const SCALE: f32 = 200.0;
/// What 1 is in the logarithm of a move's chance.
pub(crate) const NAT: f32 = 256.0;
/// The cells whose context counts towards the value.
pub(crate) const FORCING: u8 = threat::FOUR | threat::THREE;
/// Passing a gate makes a number this many bits longer.
const GATE_BITS: u32 = ((UNIT / GATE_GAIN) as u32).ilog2();

pub(crate) const WEIGHTS: &[u8] = include_bytes!("weights.bin");

pub(crate) static NETWORK: LazyLock<Arc<Network>> =
    LazyLock::new(|| Arc::new(Network::new(&Weights::from_bytes(WEIGHTS))));

/// The kind of game: most are alike, but the marks differ under renju, and short lines come faster.
pub(crate) fn setting(board: &Board) -> usize {
    if board.is_renju() {
        1 + board.mover().index()
    } else if board.k() < 5 {
        3
    } else {
        0
    }
}

type Entry = [Lanes; PARTS];

pub(crate) struct Network {
    head: Box<Head>,
    /// For straight lines and diagonals, by one byte of [`Patterns`]. A taken cell's are zero.
    codebooks: Box<[[Entry; 256]; 2]>,
    nearness: [[i32; NEAR * NEAR]; 2],
}

impl Network {
    pub(crate) fn new(weights: &Weights) -> Self {
        let mut codebooks = Box::new([[[Lanes::ZERO; PARTS]; 256]; 2]);
        let vectors = codebooks.as_flattened_mut().as_flattened_mut();
        for index in 0..vectors.len() * LANES {
            let (vector, lane) = (index / LANES, index % LANES);
            let (entry, part) = (vector / PARTS, vector % PARTS);
            let weight = weights.entry(entry >= 256, entry % 256, part, lane);
            let unit = if part == BASE {
                UNIT * UNIT / GATE_GAIN
            } else {
                UNIT
            };
            vectors[vector].0[lane] = (weight * unit) as i16;
        }
        let nearness = weights
            .nearness
            .map(|table| table.map(|logit| (logit * NAT) as i32));
        Self {
            head: Box::new(Head::new(weights)),
            codebooks,
            nearness,
        }
    }

    #[inline(always)]
    fn cell(&self, [a, b, c, d]: Patterns, vectors: Vectors) -> Entries<'_> {
        let [straight, diagonal] = &*self.codebooks;
        Entries(
            [
                &straight[usize::from(a)],
                &straight[usize::from(b)],
                &diagonal[usize::from(c)],
                &diagonal[usize::from(d)],
            ],
            vectors,
        )
    }
}

/// The codebook's entries for a cell's four lines.
#[derive(Clone, Copy)]
struct Entries<'a>([&'a Entry; 4], Vectors);

impl Entries<'_> {
    #[inline(always)]
    fn part(self, line: usize, part: usize) -> Loaded {
        self.0[line][part].load(self.1)
    }

    #[inline(always)]
    fn sum(self, part: usize) -> Loaded {
        (self.part(0, part) + self.part(1, part)) + (self.part(2, part) + self.part(3, part))
    }

    #[inline(always)]
    fn features(self, index: usize) -> Loaded {
        debug_assert!(index < FEATURES);
        self.sum(index).rectified()
    }

    /// From the sums of what has been sent along the cell's four lines.
    #[inline(always)]
    fn context(self, messages: [&Lanes; 4]) -> Loaded {
        let mut context = self.sum(BASE);
        for (line, message) in messages.into_iter().enumerate() {
            context = context + (message.load(self.1) >> GATE_BITS) * self.part(line, RECEIVE);
        }
        context.rectified() >> GATE_BITS
    }
}
