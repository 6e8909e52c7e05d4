//! How much each free cell matters, and which cells make others not worth trying.

use super::{
    cells::Cells,
    position::{Position, Side},
};

pub(super) struct Survey<const N: usize> {
    /// Each line counts for its cells, and doubles with each mark in it.
    weights: [[u64; 64]; N],
    /// The cells that lie on every line through this one.
    companions: [[Cells<N>; 64]; N],
}

impl<const N: usize> Survey<N> {
    pub(super) fn new(position: &Position<N>) -> Box<Self> {
        let mut survey = Box::new(Self {
            weights: [[0; 64]; N],
            companions: [[position.free; 64]; N],
        });
        // For lines that lack two marks, three, and four. The defender's threats gain it time.
        for (side, share) in [(Side::Attacker, [16, 8, 4]), (Side::Defender, [20, 8, 4])] {
            for line in position.lines(side) {
                let weight = share[line.lacking.clamp(2, 4) - 2] << (32 - line.lacking.max(4));
                for cell in line.needs.iter() {
                    survey.weights.as_flattened_mut()[cell] += weight;
                    let companions = &mut survey.companions.as_flattened_mut()[cell];
                    *companions = *companions & line.needs;
                }
            }
        }
        survey
    }

    /// The heaviest of `cells`. A `jitter` other than 0 upsets the order a little.
    pub(super) fn best(&self, cells: Cells<N>, jitter: u64) -> Option<usize> {
        cells.iter().max_by_key(|&cell| {
            let weight = self.weights.as_flattened()[cell];
            weight + weight / 64 * (jitter.wrapping_mul(cell as u64 + 1) >> 59)
        })
    }

    /// Those of `cells` whose every line also passes through `cell`. Where marks can't hurt,
    /// they are no better a move than it is, for either side.
    pub(super) fn dominated(&self, cells: Cells<N>, cell: usize) -> Cells<N> {
        let companions = self.companions.as_flattened();
        cells
            .iter()
            .filter(|&other| companions[other].has(cell))
            .collect()
    }
}

/// About the most memory that one step of a proof holds at `position`.
pub(super) fn step_bytes<const N: usize>(position: &Position<N>) -> usize {
    position.bytes() + size_of::<Survey<N>>()
}
