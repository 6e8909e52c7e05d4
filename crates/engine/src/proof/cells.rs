//! A set of cells, as bits.

use std::ops::{BitAnd, BitOr, Sub};

/// Up to `64 * N` cells, numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cells<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Cells<N> {
    pub(super) const NONE: Self = Self([0; N]);

    pub(super) fn one(cell: usize) -> Self {
        let mut words = [0; N];
        words[cell / 64 % N] = 1 << (cell % 64);
        Self(words)
    }

    pub(super) fn has(self, cell: usize) -> bool {
        self.0[cell / 64 % N] >> (cell % 64) & 1 == 1
    }

    pub(super) fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there are two or more, which is quicker to tell than how many.
    pub(super) fn has_two(self) -> bool {
        let words = self.0.iter().filter(|&&word| word != 0);
        words.clone().count() > 1 || words.clone().any(|word| !word.is_power_of_two())
    }

    pub(super) fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// So many of the first.
    pub(super) fn lowest(self, count: usize) -> Self {
        self.iter().take(count).collect()
    }

    pub(super) fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = self.first()?;
            let word = &mut self.0[cell / 64 % N];
            *word &= *word - 1;
            Some(cell)
        })
    }
}

impl<const N: usize> FromIterator<usize> for Cells<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(cells: I) -> Self {
        cells
            .into_iter()
            .fold(Self::NONE, |all, cell| all | Self::one(cell))
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $combine:expr) => {
        impl<const N: usize> $name for Cells<N> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| {
                    $combine(self.0[word], other.0[word])
                }))
            }
        }
    };
}

operator!(BitAnd, bitand, |a, b| a & b);
operator!(BitOr, bitor, |a, b| a | b);
operator!(Sub, sub, |a: u64, b: u64| a & !b);
