//! A dense layer in whole numbers, laid out for instructions that multiply pairs.

use std::array;

use wide::{bytemuck::cast, i16x16, i32x8};

use super::weights::UNIT;
use crate::vector::Vectors;

/// It has twice `PAIRS` inputs, and eight times `GROUPS` outputs. Each vector has the weights of eight
/// outputs for two inputs.
pub(super) struct Layer<const PAIRS: usize, const GROUPS: usize>([[i16x16; GROUPS]; PAIRS]);

impl<const PAIRS: usize, const GROUPS: usize> Layer<PAIRS, GROUPS> {
    /// From each input's weights.
    pub(super) fn new<const OUTPUTS: usize>(rows: &[[f32; OUTPUTS]]) -> Self {
        let block = |pair: usize, group: usize| {
            let weight = |lane: usize| rows[2 * pair + lane % 2][8 * group + lane / 2];
            i16x16::from_array(array::from_fn(|lane| (weight(lane) * UNIT) as i16))
        };
        Self(array::from_fn(|pair| {
            array::from_fn(|group| block(pair, group))
        }))
    }

    /// `sums` plus the weighted `inputs`. What was 1 in those is [`UNIT`] times as much in these.
    #[inline(always)]
    pub(super) fn apply(
        &self,
        mut sums: [i32x8; GROUPS],
        inputs: &[i16],
        vectors: Vectors,
    ) -> [i32x8; GROUPS] {
        for (&pair, row) in inputs.as_chunks::<2>().0[..PAIRS].iter().zip(&self.0) {
            let pairs = cast([cast::<_, i32>(pair); 8]);
            for (sums, block) in sums.iter_mut().zip(row) {
                *sums = vectors.add_products(*sums, pairs, *block);
            }
        }
        sums
    }
}

/// What a layer's sums start from, where 1 is `unit` in its inputs.
pub(super) fn biases<const GROUPS: usize>(biases: &[f32], unit: f32) -> [i32x8; GROUPS] {
    let whole = |index: usize| (biases[index] * unit * UNIT) as i32;
    array::from_fn(|group| i32x8::from_array(array::from_fn(|lane| whole(8 * group + lane))))
}

/// `sums` without their lowest `bits`, and at `least` so much.
#[inline(always)]
pub(super) fn narrowed<const N: usize>(sums: &[i32], bits: u32, least: i16) -> [i16; N] {
    let mut narrow = [0; N];
    for (narrow, sum) in narrow.iter_mut().zip(&sums[..N]) {
        *narrow = ((sum >> bits).clamp(i16::MIN.into(), i16::MAX.into()) as i16).max(least);
    }
    narrow
}
