//! The levels that don't look ahead.

use fastrand::Rng;

use crate::board::{Board, Spot, threat::*};

/// What a pattern means to a casual player, from dead to five.
const APPEAL: [u32; 12] = [0, 1, 2, 4, 8, 10, 12, 30, 34, 32, 200, 5000];

/// Takes a win, blocks every other time, and otherwise plays anywhere near the last moves.
pub(crate) fn easy(board: &Board, rng: &mut Rng) -> Option<Spot> {
    let is_near = |spot: &Spot| {
        (0..2)
            .filter_map(|back| board.recent(back))
            .any(|last| last.distance(*spot) <= 2)
    };
    let blocks = if rng.bool() { FIVE } else { 0 };
    let near = board.choices(FREE, 0).into_iter().filter(is_near).collect();
    let choices = [
        board.choices(FIVE, 0),
        board.choices(0, blocks),
        near,
        board.choices(FREE, 0),
    ];
    choices.into_iter().find_map(|spots| rng.choice(spots))
}

/// Takes a win, blocks one, and otherwise plays where lines look longest. It weighs each line by
/// itself, so it doesn't see a fork coming.
pub(crate) fn medium(board: &Board, rng: &mut Rng) -> Option<Spot> {
    let mover = board.mover();
    let appeal = |spot, mark| {
        board
            .patterns(spot, mark)
            .map(|pattern| APPEAL[pattern as usize])
            .iter()
            .sum::<u32>()
    };
    let mut forced = [board.choices(FIVE, 0), board.choices(0, FIVE)].into_iter();
    forced.find_map(|spots| rng.choice(spots)).or_else(|| {
        let spots = board.choices(FREE, 0).into_iter();
        spots.max_by_key(|&spot| {
            (5 * appeal(spot, mover) + 4 * appeal(spot, mover.other())) * rng.u32(100..150)
        })
    })
}
