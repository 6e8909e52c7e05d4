//! The network in floating point, run forwards for its loss and backwards for that loss's slopes.

use std::array;

use super::{
    layers::{dot, rectified},
    samples::{Sample, SampleCell},
};
use crate::network::weights::{
    BASE, CHANNELS, CODES, FEATURES, GATE_GAIN, HIDDEN, LANES, OUTPUTS, PARTS, POOLING, RECEIVE,
    SEND, TOP, Weights,
};

/// How much the policy's loss counts beside the value's.
const POLICY_SHARE: f32 = 0.15;

type Lanes = [f32; LANES];
/// A cell's features and then its context.
type Outputs = [Lanes; FEATURES + 1];

/// The losses of the value and of the policy, and their slopes, summed over samples.
pub(super) struct Pass<'a> {
    weights: &'a Weights,
    /// By [`entry`], with the mover's channels first.
    codebook: Vec<[Lanes; PARTS]>,
    codebook_slopes: Vec<[Lanes; PARTS]>,
    slopes: Box<Weights>,
    pub(super) losses: [f32; 2],
    /// The present sample's.
    outputs: Vec<Outputs>,
    messages: [Lanes; 256],
}

#[inline(always)]
fn entry(cell: &SampleCell, direction: usize) -> usize {
    direction / 2 * 256 + usize::from(cell.patterns[direction])
}

fn gain(part: usize) -> f32 {
    if part == SEND || part == RECEIVE {
        GATE_GAIN
    } else {
        1.0
    }
}

impl<'a> Pass<'a> {
    pub(super) fn new(weights: &'a Weights) -> Self {
        let lanes = |entry: usize, part| {
            array::from_fn(|lane| gain(part) * weights.entry(entry >= 256, entry % 256, part, lane))
        };
        Self {
            weights,
            codebook: (0..512)
                .map(|entry| array::from_fn(|part| lanes(entry, part)))
                .collect(),
            codebook_slopes: vec![[[0.0; LANES]; PARTS]; 512],
            slopes: Weights::zero(),
            losses: [0.0; 2],
            outputs: Vec::new(),
            messages: [[0.0; LANES]; 256],
        }
    }

    pub(super) fn into_slopes(mut self) -> Box<Weights> {
        for (own, other) in (0..CODES).flat_map(|own| (0..CODES).map(move |other| (own, other))) {
            for (part, channel) in (0..PARTS).flat_map(|part| (0..CHANNELS).map(move |c| (part, c)))
            {
                let [straight, diagonal] = [0, 256].map(|book| {
                    let slope = |both: usize, lane| self.codebook_slopes[book + both][part][lane];
                    slope(own | other << 4, channel) + slope(other | own << 4, CHANNELS + channel)
                });
                let [any, extra] = &mut self.slopes.codebooks;
                any[own][other][part][channel] = gain(part) * (straight + diagonal);
                extra[own][other][part][channel] = gain(part) * diagonal;
            }
        }
        self.slopes
    }

    /// Returns the value, as the logarithm of the odds.
    #[inline(always)]
    pub(super) fn add(&mut self, sample: &Sample) -> f32 {
        let weights = self.weights;
        let sums = self.run_cells(sample);
        let hidden = weights.hidden(&sums, sample.setting);
        let (top, policy) = (weights.top(&hidden), weights.policy(&hidden));
        let value = weights.value(&hidden, &top);

        let value_slope = 1.0 / (1.0 + (-value).exp()) - sample.target;
        self.losses[0] += value_slope * value_slope;
        let move_slopes = self.move_slopes(sample, &policy);
        let mut policy_slopes = [0.0; OUTPUTS];
        for (outputs, &slope) in self.outputs.iter().zip(&move_slopes) {
            add(&mut policy_slopes, outputs.as_flattened(), slope);
        }
        let top_slopes: [f32; TOP] = masked(weights.top_value.map(|by| by * value_slope), &top);
        let mut hidden_slopes = [0.0; HIDDEN];
        for (unit, slope) in hidden_slopes.iter_mut().enumerate() {
            if hidden[unit] > 0.0 {
                *slope = value_slope * weights.hidden_value[unit]
                    + dot(&weights.top[unit], &top_slopes)
                    + dot(&weights.policy[unit], &policy_slopes);
                add(&mut self.slopes.top[unit], &top_slopes, hidden[unit]);
                add(&mut self.slopes.policy[unit], &policy_slopes, hidden[unit]);
            }
        }
        let slopes = &mut self.slopes;
        add(&mut slopes.hidden_value, &hidden, value_slope);
        add(&mut slopes.top_value, &top, value_slope);
        add(&mut slopes.top_bias, &top_slopes, 1.0);
        add(&mut slopes.policy_bias, &policy_slopes, 1.0);
        add(&mut slopes.hidden_bias[sample.setting], &hidden_slopes, 1.0);
        let mut sum_slopes = [0.0; OUTPUTS];
        for (index, slope) in sum_slopes.iter_mut().enumerate() {
            add(&mut slopes.hidden[index], &hidden_slopes, sums[index]);
            *slope = POOLING * dot(&weights.hidden[index], &hidden_slopes);
        }
        self.run_cells_backwards(
            sample,
            sum_slopes.as_chunks().0,
            policy.as_chunks().0,
            &move_slopes,
        );
        value
    }

    /// Finds each cell's outputs, and returns their sums.
    #[inline(always)]
    fn run_cells(&mut self, sample: &Sample) -> [f32; OUTPUTS] {
        let (codebook, mut sums) = (&self.codebook[..512], [[0.0; LANES]; FEATURES + 1]);
        self.outputs.clear();
        self.messages = [[0.0; LANES]; 256];
        for cell in &sample.cells {
            let mut outputs = [[0.0; LANES]; FEATURES + 1];
            for part in 0..FEATURES {
                for direction in 0..4 {
                    add(
                        &mut outputs[part],
                        &codebook[entry(cell, direction)][part],
                        1.0,
                    );
                }
                outputs[part] = rectified(outputs[part]);
                add(&mut sums[part], &outputs[part], POOLING);
            }
            for direction in 0..4 {
                let message = &mut self.messages[usize::from(cell.tracks[direction])];
                add_product(
                    message,
                    &outputs[0],
                    &codebook[entry(cell, direction)][SEND],
                );
            }
            self.outputs.push(outputs);
        }
        for (cell, outputs) in sample.cells[..sample.in_context]
            .iter()
            .zip(&mut self.outputs)
        {
            let mut context = [0.0; LANES];
            for direction in 0..4 {
                let message = &self.messages[usize::from(cell.tracks[direction])];
                add(&mut context, &codebook[entry(cell, direction)][BASE], 1.0);
                add_product(
                    &mut context,
                    message,
                    &codebook[entry(cell, direction)][RECEIVE],
                );
            }
            outputs[FEATURES] = rectified(context);
            if cell.is_forcing {
                add(&mut sums[FEATURES], &outputs[FEATURES], POOLING);
            }
        }
        array::from_fn(|index| sums.as_flattened()[index])
    }

    #[inline(always)]
    fn run_cells_backwards(
        &mut self,
        sample: &Sample,
        sum_slopes: &[Lanes],
        policy: &[Lanes],
        move_slopes: &[f32],
    ) {
        let (codebook, slopes) = (&self.codebook[..512], &mut self.codebook_slopes[..512]);
        let cells = || sample.cells.iter().zip(&self.outputs).enumerate();
        let as_move = |index: usize| move_slopes.get(index).copied().unwrap_or(0.0);
        let mut message_slopes = [[0.0; LANES]; 256];
        for (index, (cell, outputs)) in cells().take(sample.in_context) {
            let mut slope = if cell.is_forcing {
                sum_slopes[FEATURES]
            } else {
                [0.0; LANES]
            };
            add(&mut slope, &policy[FEATURES], as_move(index));
            let slope = masked(slope, &outputs[FEATURES]);
            for direction in 0..4 {
                let (entry, track) = (entry(cell, direction), usize::from(cell.tracks[direction]));
                add(&mut slopes[entry][BASE], &slope, 1.0);
                add_product(&mut slopes[entry][RECEIVE], &slope, &self.messages[track]);
                add_product(
                    &mut message_slopes[track],
                    &slope,
                    &codebook[entry][RECEIVE],
                );
            }
        }
        for (index, (cell, outputs)) in cells() {
            for part in 0..FEATURES {
                let mut slope = sum_slopes[part];
                add(&mut slope, &policy[part], as_move(index));
                for direction in (0..4).filter(|_| part == 0) {
                    let entry = entry(cell, direction);
                    let message_slope = &message_slopes[usize::from(cell.tracks[direction])];
                    add_product(&mut slope, message_slope, &codebook[entry][SEND]);
                    add_product(&mut slopes[entry][SEND], message_slope, &outputs[0]);
                }
                let slope = masked(slope, &outputs[part]);
                for direction in 0..4 {
                    add(&mut slopes[entry(cell, direction)][part], &slope, 1.0);
                }
            }
        }
    }

    /// The slope for each candidate's logit, where the first is the right answer.
    #[inline(always)]
    fn move_slopes(&mut self, sample: &Sample, policy: &[f32; OUTPUTS]) -> Vec<f32> {
        let [last, before] = &self.weights.nearness;
        let mut slopes = Vec::with_capacity(sample.candidates.len());
        for (near, outputs) in sample.candidates.iter().zip(&self.outputs) {
            let nearness = last[usize::from(near[0])] + before[usize::from(near[1])];
            slopes.push(dot(outputs.as_flattened(), policy) + nearness);
        }
        let top = slopes.iter().copied().fold(f32::MIN, f32::max);
        slopes
            .iter_mut()
            .for_each(|logit| *logit = (*logit - top).max(-30.0).exp());
        let total: f32 = slopes.iter().sum();
        // In a lost position the search's choice says little.
        let share = if sample.target < 0.02 { 0.1 } else { 1.0 };
        self.losses[1] -= share * (slopes[0] / total).ln();
        for (index, (slope, near)) in slopes.iter_mut().zip(&sample.candidates).enumerate() {
            *slope = POLICY_SHARE * share * (*slope / total - f32::from(index == 0));
            for (table, &at) in self.slopes.nearness.iter_mut().zip(near) {
                table[usize::from(at)] += *slope;
            }
        }
        slopes
    }
}

#[inline(always)]
fn add<const N: usize>(sum: &mut [f32; N], row: &[f32], factor: f32) {
    let row = &row[..N];
    *sum = array::from_fn(|lane| sum[lane] + factor * row[lane]);
}

#[inline(always)]
fn add_product(sum: &mut Lanes, a: &Lanes, b: &Lanes) {
    *sum = array::from_fn(|lane| sum[lane] + a[lane] * b[lane]);
}

/// No slope passes a unit that was cut off at zero.
#[inline(always)]
fn masked<const N: usize>(slopes: [f32; N], units: &[f32; N]) -> [f32; N] {
    array::from_fn(|lane| if units[lane] > 0.0 { slopes[lane] } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{
        board::{Board, Spot},
        lab::{player::Player, samples::sample, self_play},
        network::{Evaluator, SCALE, WEIGHTS},
    };

    #[test]
    fn the_network_that_learns_gives_the_values_of_the_one_that_plays() {
        let (player, mut rng, mut errors) = (Player::default(), Rng::with_seed(1), Vec::new());
        let weights = Weights::from_bytes(WEIGHTS);
        let mut pass = Pass::new(&weights);
        for _ in 0..40 {
            let game = self_play::opening(&player, self_play::GOMOKU, &mut rng);
            let board = Board::new(&game);
            let any_move = Spot::of(game.free_cells().next().unwrap());
            let learnt = pass.add(&sample(&board, any_move, 0.5).unwrap()) * SCALE;
            let played = Evaluator::new(&player.network, &board).value(&board);
            errors.push((learnt - played as f32).abs());
        }
        assert!(errors.iter().all(|&error| error < 10.0), "{errors:?}");
    }
}
