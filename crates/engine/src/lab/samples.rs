//! Positions to learn from, out of the stretches of play that `self_play` wrote down.

use noughts_rules::{Game, Rules};

use super::stretch::Stretch;
use crate::{
    board::{Board, Pattern, Patterns, Spot, threat::*},
    network::{FORCING, SCALE, setting, weights::nearness_index},
    search::score,
};

/// How much of a position's target comes from the next position's rather than its own search.
const HINDSIGHT: f32 = 0.6;
/// A line with nothing near it. It adds no features, so the size of the board barely matters.
pub(super) const EMPTY: usize = Pattern::OpenOne as usize;

/// A position from its mover's side: the low four bits of each pattern byte are the mover's.
pub(super) struct Sample {
    /// The candidate moves with the best first, then the other forcing cells, then the rest.
    pub(super) cells: Box<[SampleCell]>,
    /// Each candidate's nearness to the two last moves.
    pub(super) candidates: Box<[[u8; 2]]>,
    /// How many of the first cells need their context.
    pub(super) in_context: usize,
    pub(super) setting: usize,
    /// The share of the points that the mover can expect.
    pub(super) target: f32,
}

#[derive(Clone, Copy)]
pub(super) struct SampleCell {
    pub(super) patterns: Patterns,
    /// Its row, column and diagonals, numbered below 256.
    pub(super) tracks: [u8; 4],
    pub(super) is_forcing: bool,
}

/// Keeps an empty board for each set of rules, because setting one up takes longer than a stretch.
#[derive(Default)]
pub(super) struct Sampler(Vec<(Rules, Board)>);

impl Sampler {
    pub(super) fn add(&mut self, stretch: &Stretch, samples: &mut Vec<Sample>) {
        let known = self.0.iter().position(|(rules, _)| *rules == stretch.rules);
        let index = known.unwrap_or_else(|| {
            self.0
                .push((stretch.rules, Board::new(&Game::new(stretch.rules))));
            self.0.len() - 1
        });
        let board = &mut self.0[index].1;
        stretch
            .given
            .iter()
            .for_each(|&cell| board.play(Spot::of(cell)));
        for (&(cell, _), target) in stretch.searched.iter().zip(targets(stretch)) {
            samples.extend(sample(board, Spot::of(cell), target));
            board.play(Spot::of(cell));
        }
        (0..board.moves()).for_each(|_| board.undo());
    }
}

fn targets(stretch: &Stretch) -> Vec<f32> {
    let scores: Vec<_> = stretch.searched.iter().map(|&(_, score)| score).collect();
    let mut targets = vec![0.0; scores.len()];
    for (index, &score) in scores.iter().enumerate().rev() {
        let own = 1.0 / (1.0 + (-score as f32 / SCALE).exp());
        let later = targets.get(index + 1).map_or(own, |next| 1.0 - next);
        targets[index] = if score::is_win(score) {
            1.0
        } else if index > 0 && score::is_win(scores[index - 1]) {
            0.0
        } else {
            own + HINDSIGHT * (later - own)
        };
    }
    targets
}

/// The moves that the search would rank; none where the threats decide the move.
pub(super) fn candidates(board: &Board) -> Vec<Spot> {
    let (own, other) = (board.mover(), board.mover().other());
    let mut spots = Vec::new();
    if board.count(own, FORK) + board.count(other, FIVE) > 0 {
        return spots;
    } else if board.is_threatened() {
        board.each_defence(|spot| spots.push(spot));
    } else {
        spots = board.all(USEFUL, USEFUL);
    }
    spots.retain(|&spot| board.allows(spot));
    spots
}

pub(super) fn sample(board: &Board, best: Spot, target: f32) -> Option<Sample> {
    let (own, other) = (board.mover(), board.mover().other());
    let mut spots = candidates(board);
    let is_decided = board.count(own, DOUBLE) > 0 && board.count(other, FOUR) == 0;
    if spots.is_empty() || (is_decided && !board.is_restricted()) {
        return None;
    }
    spots.retain(|&spot| spot != best);
    spots.insert(0, best);
    let nearness = |&spot: &Spot| {
        let to = |recent| nearness_index(spot.offset(recent)) as u8;
        [0, 1].map(|back| board.recent(back).map_or(0, to))
    };
    let candidates = spots.iter().map(nearness).collect();

    let mut listed = [false; Spot::COUNT];
    spots.iter().for_each(|spot| listed[spot.index()] = true);
    let mut list = |spots: &mut Vec<Spot>, threats| {
        board.each(threats, threats, |spot| {
            let is_bare = board.cell(spot) == [(EMPTY | EMPTY << 4) as u8; 4];
            if !is_bare && !std::mem::replace(&mut listed[spot.index()], true) {
                spots.push(spot);
            }
        });
    };
    list(&mut spots, FORCING);
    let in_context = spots.len();
    list(&mut spots, FREE);
    let cell = |spot: Spot| SampleCell {
        patterns: (board.cell(spot)).map(|both| both.rotate_left(4 * own.index() as u32)),
        tracks: [0, 1, 2, 3].map(|direction| (64 * direction + spot.track(direction).0) as u8),
        is_forcing: board.makes(spot, own, FORCING) || board.makes(spot, other, FORCING),
    };
    Some(Sample {
        cells: spots.into_iter().map(cell).collect(),
        candidates,
        in_context,
        setting: setting(board),
        target,
    })
}
