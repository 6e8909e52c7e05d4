//! What a mark in a free cell would make along one line.
//!
//! The names are those of five in a row. For any K they mean the distance from a win: a four lacks
//! one mark, a three lacks two, and a two lacks more.

/// Weakest first. An open pattern has two ways forward, so one block doesn't stop it, and a wide
/// pattern has three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    Three,
    OpenThree,
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// In place of X's pattern under renju: a line that forbids the cell by itself, with an overline or
/// two fours. It counts as [`Pattern::Dead`].
pub(crate) const FOUL: u8 = Pattern::ALL.len() as u8;

impl Pattern {
    /// The pattern in the low four bits of `code`.
    #[inline]
    pub(crate) fn of(code: u8) -> Self {
        *Self::ALL.get(usize::from(code & 15)).unwrap_or(&Self::Dead)
    }

    pub(crate) const ALL: [Self; 12] = {
        use Pattern::*;
        [
            Dead, One, OpenOne, Two, OpenTwo, WideTwo, Three, OpenThree, WideThree, Four, OpenFour,
            Five,
        ]
    };
}

/// The cells around a free one along a line, a bit for each. Beyond the edge both marks' bits are set.
pub(super) type View = [u64; 2];
