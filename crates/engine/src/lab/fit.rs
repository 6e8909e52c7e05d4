//! Fitting the weights to samples, by gradient descent with Adam's step sizes.

use std::array;

use fastrand::Rng;

use super::self_play::Sample;
use crate::{
    board::{Pattern, Patterns},
    network::weights::{BOTH, FEATURES, HIDDEN, POOLING, Weights, mix},
};

const BATCH: usize = 256;
/// How much the policy's loss counts beside the value's.
const POLICY_SHARE: f32 = 0.15;
/// A line with nothing near it adds nothing, so the size of the board barely matters.
const EMPTY: usize = Pattern::OpenOne as usize;

pub(super) fn random_weights(rng: &mut Rng) -> Weights {
    let mut weights = Weights::ZERO;
    weights
        .all()
        .for_each(|weight| *weight = (rng.f32() - 0.5) * 0.3);
    weights.hidden_bias = [0.3; HIDDEN];
    weights.lines[EMPTY][EMPTY] = [0.0; FEATURES];
    weights
}

pub(super) struct Trainer {
    pub(super) weights: Weights,
    mean: Weights,
    variance: Weights,
    steps: i32,
}

/// For each byte of [`Patterns`], the mover's features and then the other player's.
type Lines = Vec<[f32; BOTH]>;

impl Trainer {
    pub(super) fn new(weights: Weights) -> Self {
        Self {
            weights,
            mean: Weights::ZERO,
            variance: Weights::ZERO,
            steps: 0,
        }
    }

    /// The mean losses of the value and of the policy.
    pub(super) fn loss(&self, samples: &[Sample]) -> [f32; 2] {
        self.gradient(samples.iter())
            .1
            .map(|loss| loss / samples.len() as f32)
    }

    /// Learns from `count` samples drawn at random.
    pub(super) fn train(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        for _ in 0..count / BATCH {
            let (mut gradient, _) =
                self.gradient((0..BATCH).map(|_| &samples[rng.usize(..samples.len())]));
            gradient.lines[EMPTY][EMPTY] = [0.0; FEATURES];
            self.steps += 1;
            let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
            let moments = self.mean.all().zip(self.variance.all());
            for ((weight, slope), (mean, variance)) in
                self.weights.all().zip(gradient.all()).zip(moments)
            {
                *mean += 0.1 * (*slope - *mean);
                *variance += 0.001 * (*slope * *slope - *variance);
                *weight -= rate * (*mean / (variance.sqrt() + 1e-4) + 0.01 * *weight);
                // Keeps one move's change to a feature's sum well within 16 bits.
                *weight = weight.clamp(-4.0, 4.0);
            }
        }
    }

    fn gradient<'a>(&self, samples: impl Iterator<Item = &'a Sample>) -> (Weights, [f32; 2]) {
        let pairs = || (0..12).flat_map(|own| (0..12).map(move |other| (own, other)));
        let mut lines = vec![[0.0; BOTH]; 256];
        for (own, other) in pairs() {
            let both = [
                self.weights.lines[own][other],
                self.weights.lines[other][own],
            ];
            lines[own | other << 4].copy_from_slice(both.as_flattened());
        }
        let mut pass = Pass {
            weights: &self.weights,
            lines,
            slopes: Weights::ZERO,
            line_slopes: vec![[0.0; BOTH]; 256],
            losses: [0.0; 2],
        };
        samples.for_each(|sample| pass.add(sample));
        for (own, other) in pairs() {
            let (mover, waiter) = (
                pass.line_slopes[own | other << 4],
                pass.line_slopes[other | own << 4],
            );
            pass.slopes.lines[own][other] = array::from_fn(|i| mover[i] + waiter[FEATURES + i]);
        }
        (pass.slopes, pass.losses)
    }
}

/// The slopes of the loss, summed over samples.
struct Pass<'a> {
    weights: &'a Weights,
    lines: Lines,
    slopes: Weights,
    line_slopes: Lines,
    losses: [f32; 2],
}

impl Pass<'_> {
    fn add(&mut self, sample: &Sample) {
        let weights = self.weights;
        let counted = sample
            .others
            .iter()
            .map(|&(cell, count)| (cell, f32::from(count) * POOLING));
        let (cells, counts): (Vec<_>, Vec<_>) = sample
            .moves
            .iter()
            .map(|&(cell, _)| (cell, POOLING))
            .chain(counted)
            .unzip();
        let features: Vec<_> = cells.iter().map(|&cell| self.features(cell)).collect();
        let sums = mix([0.0; BOTH], &features, &counts);
        let hidden = weights.hidden(&sums);
        let taste = weights.taste(&hidden);

        let guess = 1.0 / (1.0 + (-weights.value(&hidden)).exp());
        let value_slope = guess - sample.target;
        self.losses[0] += value_slope * value_slope;
        let move_slopes = self.policy_slopes(sample, &features, &taste);

        let taste_slopes = mix([0.0; BOTH], &features, &move_slopes);
        let hidden_slopes: [f32; HIDDEN] = array::from_fn(|unit| {
            let slope =
                value_slope * weights.value[unit] + dot(&weights.taste[unit], &taste_slopes);
            if hidden[unit] > 0.0 { slope } else { 0.0 }
        });
        let sum_slopes = weights
            .hidden
            .each_ref()
            .map(|row| dot(row, &hidden_slopes));

        add(&mut self.slopes.value, &hidden, value_slope);
        add(&mut self.slopes.taste_bias, &taste_slopes, 1.0);
        add(&mut self.slopes.hidden_bias, &hidden_slopes, 1.0);
        self.slopes
            .taste
            .iter_mut()
            .zip(hidden)
            .for_each(|(row, unit)| add(row, &taste_slopes, unit));
        self.slopes
            .hidden
            .iter_mut()
            .zip(sums)
            .for_each(|(row, sum)| add(row, &hidden_slopes, sum));
        for (index, (cell, features)) in cells.iter().zip(&features).enumerate() {
            let (count, as_move) = (
                counts[index],
                move_slopes.get(index).copied().unwrap_or(0.0),
            );
            let mut slopes = [0.0; BOTH];
            for (i, slope) in slopes.iter_mut().enumerate() {
                *slope = if features[i] > 0.0 {
                    count * sum_slopes[i] + as_move * taste[i]
                } else {
                    0.0
                };
            }
            cell.iter()
                .for_each(|&both| add(&mut self.line_slopes[usize::from(both)], &slopes, 1.0));
        }
    }

    /// The slope for each move's logit, where the first move is the right answer.
    fn policy_slopes(
        &mut self,
        sample: &Sample,
        features: &[[f32; BOTH]],
        taste: &[f32; BOTH],
    ) -> Vec<f32> {
        let nearness = |near: [u8; 2]| {
            self.weights.nearness[0][usize::from(near[0])]
                + self.weights.nearness[1][usize::from(near[1])]
        };
        let logits: Vec<_> = sample
            .moves
            .iter()
            .zip(features)
            .map(|(&(_, near), cell)| dot(cell, taste) + nearness(near))
            .collect();
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let mut slopes: Vec<_> = logits
            .iter()
            .map(|logit| (logit - top).max(-30.0).exp())
            .collect();
        let total: f32 = slopes.iter().sum();
        self.losses[1] -= (slopes[0] / total).ln();
        // In a lost position the search's choice says little.
        let share = if sample.target < 0.02 {
            0.1 * POLICY_SHARE
        } else {
            POLICY_SHARE
        };
        for (index, (slope, (_, near))) in slopes.iter_mut().zip(&sample.moves).enumerate() {
            *slope = share * (*slope / total - f32::from(index == 0));
            self.slopes
                .nearness
                .iter_mut()
                .zip(near)
                .for_each(|(table, &at)| table[usize::from(at)] += *slope);
        }
        slopes
    }

    fn features(&self, cell: Patterns) -> [f32; BOTH] {
        let mut sum = [0.0; BOTH];
        cell.iter()
            .for_each(|&both| add(&mut sum, &self.lines[usize::from(both)], 1.0));
        sum.iter_mut()
            .for_each(|feature| *feature = feature.max(0.0));
        sum
    }
}

fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    sum.iter_mut()
        .zip(row)
        .for_each(|(sum, weight)| *sum += factor * weight);
}

/// Summed in eight lanes, which lets the compiler use vector instructions.
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    lanes.iter().sum()
}
