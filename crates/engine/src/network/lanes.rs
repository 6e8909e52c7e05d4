//! X's channels and then O's, as whole numbers that fill a vector register.

use std::ops::{Add, Mul, Shr, Sub};

use wide::{i16x16, i32x8};

use super::weights::LANES;

/// Its arithmetic wraps, so taking a number away always undoes adding it.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(super) fn rectified(self) -> Self {
        self.with(Self::ZERO, i16::max)
    }

    /// The products of the lanes, added in pairs.
    #[inline(always)]
    pub(super) fn dot(self, other: Self) -> i32x8 {
        i16x16::from_array(self.0).dot(i16x16::from_array(other.0))
    }

    #[inline(always)]
    fn with(mut self, other: Self, combine: impl Fn(i16, i16) -> i16) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

macro_rules! operator {
    ($name:ident, $method:ident, $combine:path) => {
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.with(other, $combine)
            }
        }
    };
}

operator!(Add, add, i16::wrapping_add);
operator!(Sub, sub, i16::wrapping_sub);
operator!(Mul, mul, i16::wrapping_mul);

impl Shr<u32> for Lanes {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.with(self, |lane, _| lane >> bits)
    }
}
