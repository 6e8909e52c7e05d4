//! Fitting the weights to samples, by gradient descent with Adam's step sizes.

use fastrand::Rng;

use super::{
    gradient::Pass,
    samples::{EMPTY, Sample},
};
use crate::{
    network::weights::{
        CHANNELS, FEATURES, GATE_GAIN, HIDDEN, RECEIVE, SEND, SETTINGS, UNIT, Weights,
    },
    vector::widest,
};

const BATCH: usize = 512;
/// How fast weights fade. It keeps those of rare patterns small, which also makes the file small.
const DECAY: f32 = 0.02;

pub(super) fn random_weights(rng: &mut Rng) -> Box<Weights> {
    let mut weights = Weights::zero();
    for weight in weights.all().into_iter().flatten() {
        *weight = (rng.f32() - 0.5) * 0.2;
    }
    weights.hidden_bias = [[0.3; HIDDEN]; SETTINGS];
    weights.codebooks[1] = Weights::zero().codebooks[1];
    for entry in weights.codebooks[0].as_flattened_mut() {
        for gate in entry[SEND..=RECEIVE].as_flattened_mut() {
            *gate = (*gate + 0.3) / GATE_GAIN;
        }
    }
    clear_empty(&mut weights);
    weights
}

fn clear_empty(weights: &mut Weights) {
    for codebook in &mut weights.codebooks {
        codebook[EMPTY][EMPTY][..FEATURES].fill([0.0; CHANNELS]);
    }
}

pub(super) struct Trainer {
    pub(super) weights: Box<Weights>,
    mean: Box<Weights>,
    variance: Box<Weights>,
    steps: i32,
}

impl Trainer {
    pub(super) fn new(weights: Box<Weights>) -> Self {
        Self {
            weights,
            mean: Weights::zero(),
            variance: Weights::zero(),
            steps: 0,
        }
    }

    /// The mean losses of the value and of the policy, with the weights as the file would have them.
    pub(super) fn loss(&self, samples: &[Sample]) -> [f32; 2] {
        let rounded = Weights::from_bytes(&self.weights.to_bytes());
        let losses = pass(&rounded, samples.iter()).losses;
        losses.map(|loss| loss / samples.len() as f32)
    }

    /// Learns from `count` samples drawn at random. The slopes are those of the rounded weights, so
    /// the others learn to make up for the rounding.
    pub(super) fn train(&mut self, samples: &[Sample], count: usize, rate: f32, rng: &mut Rng) {
        for _ in 0..count.div_ceil(BATCH) {
            let rounded = Weights::from_bytes(&self.weights.to_bytes());
            let batch = (0..BATCH).map(|_| &samples[rng.usize(..samples.len())]);
            let mut slopes = pass(&rounded, batch).into_slopes();
            clear_empty(&mut slopes);
            self.steps += 1;
            let rate = rate * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
            let layers = self.weights.all().into_iter().zip(slopes.all());
            let moments = self.mean.all().into_iter().zip(self.variance.all());
            for ((weights, slopes), (means, variances)) in layers.zip(moments) {
                for index in 0..weights.len() {
                    // The tiny term keeps unused weights' moments from becoming slow subnormals.
                    let slope = slopes[index] + 1e-12;
                    means[index] += 0.1 * (slope - means[index]);
                    variances[index] += 0.001 * (slope * slope - variances[index]);
                    let step = means[index] / (variances[index].sqrt() + 1e-2);
                    let weight = weights[index] - rate * (step + DECAY * weights[index]);
                    weights[index] = weight.clamp(-127.0 / UNIT, 127.0 / UNIT);
                }
            }
        }
    }
}

fn pass<'a, 'b>(weights: &'a Weights, samples: impl Iterator<Item = &'b Sample>) -> Pass<'a> {
    let mut pass = Pass::new(weights);
    for sample in samples {
        widest(
            #[inline(always)]
            |_| pass.add(sample),
        );
    }
    pass
}
