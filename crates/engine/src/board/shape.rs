//! What a mark in a free cell would make along all four lines together.

use std::sync::LazyLock;

use super::Pattern::{self, *};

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

/// The [`threat`] bits for any four patterns of four bits each.
pub(super) static THREATS: LazyLock<Box<[u8; 1 << 16]>> = LazyLock::new(|| {
    let mut table = Box::new([0; 1 << 16]);
    for number in 0..Pattern::ALL.len().pow(4) {
        let patterns = [1, 12, 144, 1728].map(|place| Pattern::ALL[number / place % 12]);
        let code = patterns
            .iter()
            .fold(0, |code, &pattern| code << 4 | pattern as usize);
        table[code] = threats(patterns);
    }
    table
});

fn threats(mut patterns: [Pattern; 4]) -> u8 {
    patterns.sort_unstable();
    let [.., second, first] = patterns;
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
    threats
        .iter()
        .map(|&(bit, holds)| bit * u8::from(holds))
        .sum()
}

/// A 1 in a 16-bit lane for each of the first four of `threats`, so that sums count them.
#[inline]
pub(super) fn tally(threats: u8) -> u64 {
    (u64::from(threats & 15) * 0x2000_4000_8001) & 0x0001_0001_0001_0001
}
