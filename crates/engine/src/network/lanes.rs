//! X's channels and then O's, as whole numbers that fill vector registers.

use std::ops::{Add, Mul, Shr, Sub};

use noughts_rules::Mark;
use wide::{bytemuck::cast, i16x16, i32x8};

use super::weights::{CHANNELS, LANES};
use crate::vector::Vectors;

const REGISTERS: usize = LANES / 16;

#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes(pub(super) [i16; LANES]);

impl Lanes {
    pub(super) const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub(super) fn load(self, vectors: Vectors) -> Loaded {
        Loaded(cast(self.0), vectors)
    }

    /// Swaps X's channels and O's if O moves, which also undoes that.
    #[inline(always)]
    pub(super) fn mover_first(mut self, mover: Mark) -> Self {
        if mover == Mark::O {
            let (x, o) = self.0.split_at_mut(CHANNELS);
            x.swap_with_slice(o);
        }
        self
    }
}

/// Lanes to compute with. Their arithmetic wraps, so taking a number away always undoes adding it.
#[derive(Clone, Copy)]
pub(super) struct Loaded([i16x16; REGISTERS], Vectors);

impl Loaded {
    #[inline(always)]
    pub(super) fn store(self) -> Lanes {
        Lanes(cast(self.0))
    }

    #[inline(always)]
    pub(super) fn rectified(mut self) -> Self {
        for register in &mut self.0 {
            *register = self.1.max(*register, i16x16::ZERO);
        }
        self
    }

    /// `sums` plus the products of the lanes, in some order.
    #[inline(always)]
    pub(super) fn dot(self, other: Lanes, mut sums: i32x8) -> i32x8 {
        for (own, other) in self.0.iter().zip(&other.load(self.1).0) {
            sums = self.1.add_products(sums, *own, *other);
        }
        sums
    }
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Loaded {
            type Output = Self;

            #[inline(always)]
            fn $method(mut self, other: Self) -> Self {
                for index in 0..REGISTERS {
                    self.0[index] = self.1.$method(self.0[index], other.0[index]);
                }
                self
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);

impl Shr<u32> for Loaded {
    type Output = Self;

    #[inline(always)]
    fn shr(mut self, bits: u32) -> Self {
        for register in &mut self.0 {
            *register = self.1.shr(*register, bits);
        }
        self
    }
}
