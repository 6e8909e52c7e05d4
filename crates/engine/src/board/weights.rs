//! What a shape is worth.

use super::Pattern;

/// Each pair is for the player who moves, then for the one who waits.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Weights {
    /// What having such a cell adds to the mover's score.
    pub(crate) value: [i16; 2],
    /// How much it calls for the mover to play there.
    pub(crate) urge: [i16; 2],
}

/// By pattern, from dead to five.
const WORTH: [i16; 12] = [0, 0, 1, 2, 5, 7, 8, 20, 26, 24, 90, 200];

pub(super) fn of(patterns: [Pattern; 4]) -> Weights {
    let worth = patterns.map(|pattern| WORTH[pattern as usize]);
    // Lines that cross are worth more than the same lines apart.
    let total = worth.iter().sum::<i16>() + worth[0].min(30) * (worth[1] + worth[2]).min(40) / 8;
    Weights {
        value: [total, -total * 3 / 4],
        urge: [total * 3, total * 2],
    }
}
