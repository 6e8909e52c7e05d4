//! The network's layers, and the file that they are kept in.

use crate::board::FOUL;

/// The channels that the network has for one player in each of its vectors.
pub(crate) const CHANNELS: usize = 8;
/// One player's channels and then the other's.
pub(crate) const LANES: usize = 2 * CHANNELS;
/// A cell has this many vectors of features, and sends the first along its lines.
pub(crate) const FEATURES: usize = 2;

/// After the features, a pattern's entry has the gate on what the cell sends along that line,
pub(crate) const SEND: usize = FEATURES;
/// the gate on what it receives from the line,
pub(crate) const RECEIVE: usize = FEATURES + 1;
/// and what the line adds to its context in any case.
pub(crate) const BASE: usize = FEATURES + 2;
pub(crate) const PARTS: usize = FEATURES + 3;

/// A cell's features and then its context.
pub(crate) const OUTPUTS: usize = (FEATURES + 1) * LANES;
pub(crate) const HIDDEN: usize = 32;
pub(crate) const TOP: usize = 16;
/// The patterns, and the code for a foul.
pub(crate) const CODES: usize = FOUL as usize + 1;
/// How many kinds of game [`setting`](super::setting) tells apart.
pub(crate) const SETTINGS: usize = 4;
/// Offsets from a recent move are told apart up to this many columns and rows.
pub(crate) const NEAR: usize = 6;
/// Sums over the board are multiplied by this on their way into the hidden layer.
pub(crate) const POOLING: f32 = 0.125;

/// What 1 is in the file, which has a signed byte for each weight in the order of [`Weights::all`].
pub(crate) const UNIT: f32 = 64.0;
/// A gate is this many times its weight, so that its products fit in 16 bits.
pub(crate) const GATE_GAIN: f32 = 4.0;

/// By the player's own pattern and the opponent's.
pub(crate) type Codebook = [[[[f32; CHANNELS]; PARTS]; CODES]; CODES];

#[derive(Clone)]
pub(crate) struct Weights {
    /// The entries for any line, and what a diagonal adds to them.
    pub(crate) codebooks: [Codebook; 2],
    pub(crate) hidden: [[f32; HIDDEN]; OUTPUTS],
    pub(crate) hidden_bias: [[f32; HIDDEN]; SETTINGS],
    pub(crate) top: [[f32; TOP]; HIDDEN],
    pub(crate) top_bias: [f32; TOP],
    pub(crate) hidden_value: [f32; HIDDEN],
    pub(crate) top_value: [f32; TOP],
    /// How each hidden unit changes which of a cell's outputs make a good move.
    pub(crate) policy: [[f32; OUTPUTS]; HIDDEN],
    pub(crate) policy_bias: [f32; OUTPUTS],
    /// What a move's logit gains by its offset from the last move and from the one before.
    pub(crate) nearness: [[f32; NEAR * NEAR]; 2],
}

impl Weights {
    pub(crate) fn zero() -> Box<Self> {
        Box::new(Self {
            codebooks: [[[[[0.0; CHANNELS]; PARTS]; CODES]; CODES]; 2],
            hidden: [[0.0; HIDDEN]; OUTPUTS],
            hidden_bias: [[0.0; HIDDEN]; SETTINGS],
            top: [[0.0; TOP]; HIDDEN],
            top_bias: [0.0; TOP],
            hidden_value: [0.0; HIDDEN],
            top_value: [0.0; TOP],
            policy: [[0.0; OUTPUTS]; HIDDEN],
            policy_bias: [0.0; OUTPUTS],
            nearness: [[0.0; NEAR * NEAR]; 2],
        })
    }

    pub(crate) fn all(&mut self) -> [&mut [f32]; 10] {
        let entries = self.codebooks.as_flattened_mut().as_flattened_mut();
        [
            entries.as_flattened_mut().as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            self.hidden_bias.as_flattened_mut(),
            self.top.as_flattened_mut(),
            &mut self.top_bias,
            &mut self.hidden_value,
            &mut self.top_value,
            self.policy.as_flattened_mut(),
            &mut self.policy_bias,
            self.nearness.as_flattened_mut(),
        ]
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Box<Self> {
        let mut weights = Self::zero();
        for (weight, &byte) in weights.all().into_iter().flatten().zip(bytes) {
            *weight = f32::from(byte as i8) / UNIT;
        }
        weights
    }

    #[cfg(feature = "lab")]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut weights = Box::new(self.clone());
        let all = weights.all().into_iter().flatten();
        all.map(|weight| (*weight * UNIT).round_ties_even() as i8 as u8)
            .collect()
    }

    /// One lane of the entry for a line where the first player has the low four bits of `both`.
    pub(crate) fn entry(&self, is_diagonal: bool, both: usize, part: usize, lane: usize) -> f32 {
        let (own, other) = if lane < CHANNELS {
            (both & 15, both >> 4)
        } else {
            (both >> 4, both & 15)
        };
        if own.max(other) >= CODES {
            return 0.0;
        }
        let books = &self.codebooks[..=usize::from(is_diagonal)];
        books
            .iter()
            .map(|book| book[own][other][part][lane % CHANNELS])
            .sum()
    }
}

#[inline(always)]
pub(crate) fn nearness_index(offset: [usize; 2]) -> usize {
    let [a, b] = offset.map(|steps| steps.min(NEAR - 1));
    a.max(b) * NEAR + a.min(b)
}
