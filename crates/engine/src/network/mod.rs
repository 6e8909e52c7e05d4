//! A small neural network that guesses how a position stands and which moves are worth a look.
//!
//! Each free cell's four patterns add up to its features, cut off below zero. The features summed
//! over the board feed one hidden layer, which gives the value, and also a taste that scores each
//! cell's features as a move. Patterns mean the same for any K and size, so one network serves all.

pub(crate) mod weights;

use std::{
    array,
    sync::{Arc, LazyLock},
};

use noughts_rules::Mark;

use crate::{
    board::{Board, FOUL, Pattern, Patterns, Spot, threat::FREE},
    vector::widest,
};
use weights::{BOTH, FEATURES, HIDDEN, NEAR, POOLING, Weights, nearness_index};

/// The score that multiplies the odds of winning by e.
pub(crate) const SCALE: f32 = 200.0;
/// What 1 is in a feature.
const FEATURE_UNIT: f32 = 512.0;
/// What 1 is in a taste.
const TASTE_UNIT: f32 = 2048.0;
/// What 1 is in the logarithm of a move's chance.
pub(crate) const NAT: f32 = 256.0;

pub(crate) static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::new(Weights::from_bytes(include_bytes!(
        "weights.bin"
    ))))
});

/// X's features and then O's, as whole numbers so that many fit in a vector register.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Features([i16; BOTH]);

pub(crate) struct Network {
    weights: Weights,
    /// By one byte of [`Patterns`]. A taken cell's are zero.
    lines: Box<[Features; 256]>,
    nearness: [[i32; NEAR * NEAR]; 2],
}

impl Network {
    pub(crate) fn new(weights: Weights) -> Self {
        let line = |own: usize, other: usize, feature: usize| {
            let weight = weights.lines.get(own).and_then(|row| row.get(other));
            weight.map_or(0, |weight| (weight[feature] * FEATURE_UNIT).round() as i16)
        };
        let lines = Box::new(array::from_fn(|both| {
            let (x, o) = (both & 15, both >> 4);
            let x = if x == FOUL.into() {
                Pattern::Dead as usize
            } else {
                x
            };
            Features(array::from_fn(|i| {
                if i < FEATURES {
                    line(x, o, i)
                } else {
                    line(o, x, i - FEATURES)
                }
            }))
        }));
        let nearness = weights
            .nearness
            .map(|table| table.map(|appeal| (appeal * NAT) as i32));
        Self {
            weights,
            lines,
            nearness,
        }
    }

    #[inline(always)]
    fn features(&self, cell: Patterns) -> [i16; BOTH] {
        let line = |direction: usize| &self.lines[usize::from(cell[direction])].0;
        let (a, b, c, d) = (line(0), line(1), line(2), line(3));
        let mut features = [0; BOTH];
        for (i, feature) in features.iter_mut().enumerate() {
            *feature = a[i]
                .wrapping_add(b[i])
                .wrapping_add(c[i])
                .wrapping_add(d[i])
                .max(0);
        }
        features
    }
}

/// Swaps X's half and O's if O moves, which also undoes that.
#[inline(always)]
fn mover_first<T>(mut both: [T; BOTH], mover: Mark) -> [T; BOTH] {
    if mover == Mark::O {
        let (x, o) = both.split_at_mut(FEATURES);
        x.swap_with_slice(o);
    }
    both
}

/// The network following one board. It catches up with moves only when asked, because most
/// positions in a forcing line never need a guess.
pub(crate) struct Evaluator<'a> {
    network: &'a Network,
    /// The number of moves that the first of `sums` is for.
    first: usize,
    /// The sums of the features after each move since.
    sums: Vec<[i32; BOTH]>,
    /// The hidden layer of the position that was last valued.
    hidden: [f32; HIDDEN],
}

impl<'a> Evaluator<'a> {
    pub(crate) fn new(network: &'a Network, board: &Board) -> Self {
        let mut sums = [0; BOTH];
        board.each(FREE, 0, |spot| {
            add(&mut sums, network.features(board.cell(spot)))
        });
        let mut evaluator = Self {
            network,
            first: board.moves(),
            sums: vec![sums],
            hidden: [0.0; HIDDEN],
        };
        evaluator.value(board);
        evaluator
    }

    /// Must be called before a board with this many `moves` goes on to a position to be valued.
    #[inline]
    pub(crate) fn forget_after(&mut self, moves: usize) {
        self.sums.truncate(moves + 1 - self.first);
    }

    /// A guess at how well the mover stands.
    pub(crate) fn value(&mut self, board: &Board) -> i32 {
        widest(
            #[inline(always)]
            || self.catch_up(board),
        )
    }

    #[inline(always)]
    fn catch_up(&mut self, board: &Board) -> i32 {
        self.forget_after(board.moves());
        let mut sums = self.sums[self.sums.len() - 1];
        for index in self.first + self.sums.len() - 1..board.moves() {
            let mut gain = [0_i16; BOTH];
            for change in board
                .changes(index)
                .iter()
                .filter(|change| change.old != change.new)
            {
                let (old, new) = (
                    self.network.features(change.old),
                    self.network.features(change.new),
                );
                for (i, gain) in gain.iter_mut().enumerate() {
                    *gain = gain.wrapping_add(new[i]).wrapping_sub(old[i]);
                }
            }
            add(&mut sums, gain);
            self.sums.push(sums);
        }
        let mut scaled = [0.0; BOTH];
        for (scaled, sum) in scaled.iter_mut().zip(mover_first(sums, board.mover())) {
            *scaled = sum as f32 * (POOLING / FEATURE_UNIT);
        }
        self.hidden = self.network.weights.hidden(&scaled);
        (self.network.weights.value(&self.hidden) * SCALE) as i32
    }

    /// How appealing moves are in the position that was last valued.
    #[inline(always)]
    pub(crate) fn policy(&self, board: &Board) -> Policy<'a> {
        let mut taste = [0; BOTH];
        for (whole, exact) in taste
            .iter_mut()
            .zip(self.network.weights.taste(&self.hidden))
        {
            // Adding this leaves the rounded number in the low bits, which is far faster than a cast.
            *whole = (exact * TASTE_UNIT + 12_582_912.0).to_bits() as i16;
        }
        Policy {
            network: self.network,
            taste: mover_first(taste, board.mover()),
            recent: [board.recent(0), board.recent(1)],
        }
    }
}

#[inline(always)]
fn add(sums: &mut [i32; BOTH], features: [i16; BOTH]) {
    for (sum, feature) in sums.iter_mut().zip(features) {
        *sum += i32::from(feature);
    }
}

pub(crate) struct Policy<'a> {
    network: &'a Network,
    taste: [i16; BOTH],
    recent: [Option<Spot>; 2],
}

impl Policy<'_> {
    /// The logarithm of the chance that `spot` is the best move, plus some constant, in [`NAT`]s.
    #[inline(always)]
    pub(crate) fn logit(&self, cell: Patterns, spot: Spot) -> i32 {
        let features = self.network.features(cell);
        // Each product keeps its high half, so that the whole sum stays in 16-bit lanes.
        let mut appeal = 0_i16;
        for (feature, taste) in features.into_iter().zip(self.taste) {
            appeal =
                appeal.wrapping_add(((i32::from(feature << 2) * i32::from(taste)) >> 16) as i16);
        }
        let mut logit =
            i32::from(appeal) * (NAT * (1 << 14) as f32 / (FEATURE_UNIT * TASTE_UNIT)) as i32;
        for (recent, nearness) in self.recent.iter().zip(&self.network.nearness) {
            logit += recent.map_or(0, |recent| nearness[nearness_index(spot.offset(recent))]);
        }
        logit
    }
}

#[cfg(test)]
mod tests {
    use noughts_rules::{Game, Rules};

    use super::*;

    #[test]
    fn following_moves_and_undos_gives_what_starting_afresh_does() {
        let mut board = Board::new(&Game::new(Rules::PRESETS[2]));
        let (mut following, mut rng) = (
            Evaluator::new(&NETWORK, &board),
            fastrand::Rng::with_seed(1),
        );
        for _ in 0..2000 {
            if rng.usize(..60) < board.moves() {
                board.undo();
            } else {
                following.forget_after(board.moves());
                board.play(rng.choice(board.all(FREE, 0)).unwrap());
            }
            if rng.bool() {
                assert_eq!(
                    following.value(&board),
                    Evaluator::new(&NETWORK, &board).value(&board)
                );
            }
        }
    }
}
