//! What a mark in a free cell would make along all four lines together.

use std::sync::LazyLock;

use super::{
    pattern::{
        FOUL,
        Pattern::{self, *},
    },
    renju_line::Standing,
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

/// The [`threat`] bits for any four patterns of four bits each.
pub(super) type Table = [u8; 1 << 16];

pub(super) static THREATS: LazyLock<Box<Table>> =
    LazyLock::new(|| table(|codes| threats(codes.map(Pattern::of))));

/// X's under renju. A fork here is sure to be allowed, whatever O does elsewhere. A cell with two
/// threes may be allowed or not, so it is never a fork or a double.
pub(super) static RENJU_THREATS: LazyLock<Box<Table>> = LazyLock::new(|| {
    table(|codes| {
        let threats = threats(codes.map(Pattern::of));
        match Standing::of(codes) {
            Standing::Allowed => threats,
            Standing::Doubtful => threats & !(threat::FORK | threat::DOUBLE),
            // A mark of O's may spoil all but one four of it, and so allow it.
            Standing::Forbidden => threat::FREE | threat::USEFUL | threat::FOUR,
        }
    })
});

fn table(threats: impl Fn([u8; 4]) -> u8) -> Box<Table> {
    const CODES: usize = FOUL as usize + 1;
    let mut table = Box::new([0; 1 << 16]);
    for number in 0..CODES.pow(4) {
        let codes = [0, 1, 2, 3].map(|place| (number / CODES.pow(place) % CODES) as u8);
        let index = codes
            .iter()
            .fold(0, |index, &code| index << 4 | usize::from(code));
        table[index] = threats(codes);
    }
    table
}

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
