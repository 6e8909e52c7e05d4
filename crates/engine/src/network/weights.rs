//! The network's layers, and the file that they are kept in.

/// Features of a cell for one player. A cell has twice as many: the mover's, then the other's.
pub(crate) const FEATURES: usize = 24;
pub(crate) const BOTH: usize = 2 * FEATURES;
pub(crate) const HIDDEN: usize = 16;
/// Offsets from a recent move are told apart up to this many columns and rows.
pub(crate) const NEAR: usize = 6;
/// Sums over the board are multiplied by this on their way into the hidden layer.
pub(crate) const POOLING: f32 = 0.125;

/// The file holds little-endian 16-bit numbers in these units, in the order of [`Weights::all`].
const UNIT: f32 = 1.0 / 512.0;

#[derive(Clone)]
pub(crate) struct Weights {
    /// What one direction adds to a cell's features, by the player's pattern and the opponent's.
    pub(crate) lines: [[[f32; FEATURES]; 12]; 12],
    pub(crate) hidden: [[f32; HIDDEN]; BOTH],
    pub(crate) hidden_bias: [f32; HIDDEN],
    pub(crate) value: [f32; HIDDEN],
    /// How each hidden unit changes which features make a good move.
    pub(crate) taste: [[f32; BOTH]; HIDDEN],
    pub(crate) taste_bias: [f32; BOTH],
    /// A move's appeal by its offset from the last move and from the one before.
    pub(crate) nearness: [[f32; NEAR * NEAR]; 2],
}

impl Weights {
    pub(crate) const ZERO: Self = Self {
        lines: [[[0.0; FEATURES]; 12]; 12],
        hidden: [[0.0; HIDDEN]; BOTH],
        hidden_bias: [0.0; HIDDEN],
        value: [0.0; HIDDEN],
        taste: [[0.0; BOTH]; HIDDEN],
        taste_bias: [0.0; BOTH],
        nearness: [[0.0; NEAR * NEAR]; 2],
    };

    pub(crate) fn all(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = [
            self.lines.as_flattened_mut().as_flattened_mut(),
            self.hidden.as_flattened_mut(),
            &mut self.hidden_bias,
            &mut self.value,
            self.taste.as_flattened_mut(),
            &mut self.taste_bias,
            self.nearness.as_flattened_mut(),
        ];
        layers.into_iter().flatten()
    }

    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        let mut weights = Self::ZERO;
        for (weight, &pair) in weights.all().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * UNIT;
        }
        weights
    }

    #[cfg(feature = "lab")]
    pub(crate) fn to_bytes(&self) -> Vec<u8> {
        let mut weights = self.clone();
        weights
            .all()
            .flat_map(|weight| ((*weight / UNIT).round() as i16).to_le_bytes())
            .collect()
    }

    /// The hidden layer, from the board's sums of each feature.
    #[inline(always)]
    pub(crate) fn hidden(&self, sums: &[f32; BOTH]) -> [f32; HIDDEN] {
        // Two halves don't wait for each other's additions.
        let mut units = mix(
            self.hidden_bias,
            &self.hidden[..FEATURES],
            &sums[..FEATURES],
        );
        let rest = mix([0.0; HIDDEN], &self.hidden[FEATURES..], &sums[FEATURES..]);
        for (unit, rest) in units.iter_mut().zip(rest) {
            *unit = (*unit + rest).max(0.0);
        }
        units
    }

    /// The logarithm of the mover's odds of winning.
    #[inline(always)]
    pub(crate) fn value(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden
            .iter()
            .zip(self.value)
            .map(|(unit, weight)| unit * weight)
            .sum()
    }

    /// What each feature of a cell adds to its appeal as a move.
    #[inline(always)]
    pub(crate) fn taste(&self, hidden: &[f32; HIDDEN]) -> [f32; BOTH] {
        mix(self.taste_bias, &self.taste, hidden)
    }
}

/// `sum` plus each row times its factor.
#[inline(always)]
pub(crate) fn mix<const N: usize>(
    mut sum: [f32; N],
    rows: &[[f32; N]],
    factors: &[f32],
) -> [f32; N] {
    for (row, factor) in rows.iter().zip(factors) {
        for (sum, weight) in sum.iter_mut().zip(row) {
            *sum += factor * weight;
        }
    }
    sum
}

#[inline(always)]
pub(crate) fn nearness_index(offset: [usize; 2]) -> usize {
    let [a, b] = offset.map(|steps| steps.min(NEAR - 1));
    a.max(b) * NEAR + a.min(b)
}
