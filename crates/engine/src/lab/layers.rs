//! The network's dense layers in floating point, as they are trained.

use crate::network::weights::{HIDDEN, OUTPUTS, TOP, Weights};

impl Weights {
    /// The hidden layer, from the board's sums of each output with the mover's channels first.
    #[inline(always)]
    pub(super) fn hidden(&self, sums: &[f32; OUTPUTS], setting: usize) -> [f32; HIDDEN] {
        rectified(mix(self.hidden_bias[setting], &self.hidden, sums))
    }

    #[inline(always)]
    pub(super) fn top(&self, hidden: &[f32; HIDDEN]) -> [f32; TOP] {
        // Two halves don't wait for each other's additions.
        let mut units = mix(self.top_bias, &self.top[..HIDDEN / 2], hidden);
        let rest = mix([0.0; TOP], &self.top[HIDDEN / 2..], &hidden[HIDDEN / 2..]);
        for (unit, rest) in units.iter_mut().zip(rest) {
            *unit += rest;
        }
        rectified(units)
    }

    /// The logarithm of the mover's odds of winning.
    #[inline(always)]
    pub(super) fn value(&self, hidden: &[f32; HIDDEN], top: &[f32; TOP]) -> f32 {
        dot(hidden, &self.hidden_value) + dot(top, &self.top_value)
    }

    /// What each output of a cell adds to its logit as a move.
    #[inline(always)]
    pub(super) fn policy(&self, hidden: &[f32; HIDDEN]) -> [f32; OUTPUTS] {
        mix(self.policy_bias, &self.policy, hidden)
    }
}

/// `sum` plus each row times its factor.
#[inline(always)]
fn mix<const N: usize>(mut sum: [f32; N], rows: &[[f32; N]], factors: &[f32]) -> [f32; N] {
    for (row, factor) in rows.iter().zip(factors) {
        for (sum, weight) in sum.iter_mut().zip(row) {
            *sum += factor * weight;
        }
    }
    sum
}

#[inline(always)]
pub(super) fn rectified<const N: usize>(mut units: [f32; N]) -> [f32; N] {
    for unit in &mut units {
        *unit = if *unit > 0.0 { *unit } else { 0.0 };
    }
    units
}

/// Summed in eight lanes, which lets the compiler use vector instructions.
#[inline(always)]
pub(super) fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    let [a, b, c, d, e, f, g, h] = lanes;
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
