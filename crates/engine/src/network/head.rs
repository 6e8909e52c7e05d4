//! The layers that see the whole board: from its sums to its value, and to what makes a good move.

use wide::{bytemuck::cast_slice, i16x16, i32x8};

use super::{
    SCALE,
    layer::{Layer, biases, narrowed},
    weights::{HIDDEN, OUTPUTS, POOLING, SETTINGS, TOP, UNIT, Weights},
};
use crate::vector::Vectors;

/// What 1 is in the board's sums, in the layers' units, and in the weights that score a move.
const SUM_UNIT: f32 = UNIT / POOLING;
const LAYER_UNIT: f32 = 1024.0;
pub(super) const POLICY_UNIT: f32 = 1024.0;

pub(super) type Hidden = [i16; HIDDEN];

pub(super) struct Head {
    hidden: Layer<{ OUTPUTS / 2 }, { HIDDEN / 8 }>,
    hidden_bias: [[i32x8; HIDDEN / 8]; SETTINGS],
    top: Layer<{ HIDDEN / 2 }, { TOP / 8 }>,
    top_bias: [i32x8; TOP / 8],
    hidden_value: Hidden,
    top_value: [i16; TOP],
    policy: Layer<{ HIDDEN / 2 }, { OUTPUTS / 8 }>,
    policy_bias: [i32x8; OUTPUTS / 8],
}

/// The bits that a layer's sums must lose, to go from the unit of its inputs to that of its outputs.
const fn surplus(inputs: f32, outputs: f32) -> u32 {
    ((inputs * UNIT / outputs) as u32).ilog2()
}

impl Head {
    pub(super) fn new(weights: &Weights) -> Self {
        let whole = |weight: f32| (weight * UNIT) as i16;
        Self {
            hidden: Layer::new(&weights.hidden),
            hidden_bias: weights.hidden_bias.map(|bias| biases(&bias, SUM_UNIT)),
            top: Layer::new(&weights.top),
            top_bias: biases(&weights.top_bias, LAYER_UNIT),
            hidden_value: weights.hidden_value.map(whole),
            top_value: weights.top_value.map(whole),
            policy: Layer::new(&weights.policy),
            policy_bias: biases(&weights.policy_bias, LAYER_UNIT),
        }
    }

    /// From the board's sums of each output, with the mover's channels first.
    #[inline(always)]
    pub(super) fn hidden(&self, sums: &[i16; OUTPUTS], setting: usize, vectors: Vectors) -> Hidden {
        let units = self.hidden.apply(self.hidden_bias[setting], sums, vectors);
        narrowed(cast_slice(&units), surplus(SUM_UNIT, LAYER_UNIT), 0)
    }

    /// The mover's score.
    #[inline(always)]
    pub(super) fn value(&self, hidden: &Hidden, vectors: Vectors) -> i32 {
        let units = self.top.apply(self.top_bias, hidden, vectors);
        let top: [i16; TOP] = narrowed(cast_slice(&units), surplus(LAYER_UNIT, LAYER_UNIT), 0);
        let mut sums = i32x8::ZERO;
        for (units, weights) in [
            (&hidden[..], &self.hidden_value[..]),
            (&top, &self.top_value),
        ] {
            for (units, weights) in units.as_chunks().0.iter().zip(weights.as_chunks().0) {
                sums = vectors.add_products(
                    sums,
                    i16x16::from_array(*units),
                    i16x16::from_array(*weights),
                );
            }
        }
        (sums.reduce_add() as f32 * (SCALE / LAYER_UNIT / UNIT)) as i32
    }

    /// What each output of a cell adds to its logit as a move.
    #[inline(always)]
    pub(super) fn policy(&self, hidden: &Hidden, vectors: Vectors) -> [i16; OUTPUTS] {
        let units = self.policy.apply(self.policy_bias, hidden, vectors);
        narrowed(
            cast_slice(&units),
            surplus(LAYER_UNIT, POLICY_UNIT),
            i16::MIN,
        )
    }
}
