//! What a mark in a free cell would make along all four lines together.

use std::sync::LazyLock;

use super::{
    Pattern::{self, *},
    weights,
};

/// Kinds of move that force the play, as bits.
pub(crate) mod threat {
    /// Wins at once.
    pub(crate) const FIVE: u8 = 1;
    /// Makes two ways to win: an open four, or two fours.
    pub(crate) const FORK: u8 = 1 << 1;
    /// Makes a four or an open three, and an open three besides. It wins unless fours answer it.
    pub(crate) const DOUBLE: u8 = 1 << 2;
    /// Makes a four of any kind.
    pub(crate) const FOUR: u8 = 1 << 3;
    /// Makes a four and builds on another line too, so it may start a chain of fours.
    pub(crate) const CHAIN: u8 = 1 << 4;
    /// Makes an open three.
    pub(crate) const THREE: u8 = 1 << 5;
    /// Builds on other marks, and so is worth a look.
    pub(crate) const USEFUL: u8 = 1 << 6;
    /// Every free cell.
    pub(crate) const FREE: u8 = 1 << 7;
}

/// Four patterns in any order.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shape {
    /// Strongest first.
    pub(crate) patterns: [Pattern; 4],
    pub(crate) threats: u8,
    /// A count of 1 in a 16-bit lane for each of the first four threats, so that sums count them.
    pub(super) tally: u64,
    pub(crate) weights: weights::Weights,
}

/// Every shape, and the way from a cell's patterns to one.
pub(super) struct Shapes {
    /// Indexed by four patterns of four bits each.
    ids: Box<[u16; 1 << 16]>,
    shapes: Box<[Shape; Self::ROOM]>,
}

pub(super) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

impl Shapes {
    /// The id of a taken cell, which counts for nothing.
    pub(super) const TAKEN: u16 = 0;
    /// A power of two above the 1,366 ids, so that a mask can stand in for a bounds check.
    const ROOM: usize = 2048;

    fn new() -> Self {
        let taken = Shape {
            patterns: [Dead; 4],
            threats: 0,
            tally: 0,
            weights: Default::default(),
        };
        let (mut ids, mut shapes) = (Box::new([0; 1 << 16]), Box::new([taken; Self::ROOM]));
        let mut count = 0;
        for number in 0..Pattern::ALL.len().pow(4) {
            let patterns = [1, 12, 144, 1728].map(|place| Pattern::ALL[number / place % 12]);
            let mut sorted = patterns;
            sorted.sort_by(|a, b| b.cmp(a));
            // Counting upwards meets the sorted order of any four patterns before their other orders.
            if sorted == patterns {
                count += 1;
                shapes[usize::from(count)] = Shape::new(sorted);
                ids[code(sorted)] = count;
            }
            ids[code(patterns)] = ids[code(sorted)];
        }
        Self { ids, shapes }
    }

    #[inline]
    pub(super) fn id(&self, code: u16) -> u16 {
        self.ids[usize::from(code)]
    }

    #[inline]
    pub(super) fn get(&self, id: u16) -> &Shape {
        &self.shapes[usize::from(id) % Self::ROOM]
    }
}

fn code(patterns: [Pattern; 4]) -> usize {
    patterns
        .iter()
        .rev()
        .fold(0, |code, &pattern| code << 4 | pattern as usize)
}

impl Shape {
    fn new(patterns: [Pattern; 4]) -> Self {
        let [first, second, ..] = patterns;
        let threats = [
            (threat::FIVE, first == Five),
            (threat::FORK, first >= OpenFour || second >= Four),
            (threat::DOUBLE, second >= OpenThree),
            (threat::FOUR, first >= Four),
            (threat::CHAIN, first >= Four && second >= OpenTwo),
            (threat::THREE, matches!(first, OpenThree | WideThree)),
            (threat::USEFUL, first >= OpenTwo || second >= Two),
            (threat::FREE, true),
        ];
        let threats = threats
            .iter()
            .map(|&(bit, holds)| bit * u8::from(holds))
            .sum();
        let tally = (0..4)
            .map(|bit| u64::from(threats >> bit & 1_u8) << (16 * bit))
            .sum();
        Self {
            patterns,
            threats,
            tally,
            weights: weights::of(patterns),
        }
    }
}
