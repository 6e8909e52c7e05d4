//! Moving at a glance: where lines look longest. Each line is weighed by itself, so no fork is foreseen.

use fastrand::Rng;

use super::{Habits, sensible};
use crate::board::{Board, Pattern, Spot, threat::*};

/// What a pattern means to a casual player, from dead to five.
const APPEAL: [u32; 12] = [0, 1, 2, 4, 8, 10, 12, 30, 34, 32, 200, 5000];

/// Takes a win. Otherwise it may overlook any of the opponent's lines, and does so more often with one
/// that the last move is not on.
pub(super) fn choose(board: &Board, habits: Habits, rng: &mut Rng) -> Option<Spot> {
    if let Some(spot) = win_or_block(board, !habits.misses_wins, rng) {
        return Some(spot);
    }
    let luck: [[f32; 64]; 4] = std::array::from_fn(|_| std::array::from_fn(|_| rng.f32()));
    let notices = |spot: Spot, direction: usize, pattern: Pattern| {
        let line = spot.track(direction).0;
        let is_fresh = board
            .recent(0)
            .is_some_and(|last| last.track(direction).0 == line);
        let mut chance = habits.oversight * if is_fresh { 1.0 } else { 1.5 };
        if pattern == Pattern::Five {
            chance *= habits.oversight;
        }
        luck[direction][line] >= chance
    };
    most_appealing(board, sensible(board), notices, rng)
}

/// A move that wins, or else one that stops a win, if the player `blocks`.
pub(super) fn win_or_block(board: &Board, blocks: bool, rng: &mut Rng) -> Option<Spot> {
    let win = rng.choice(board.choices(FIVE, 0));
    win.or_else(|| blocks.then(|| rng.choice(board.choices(0, FIVE)))?)
}

/// `notices` says whether it sees the opponent's pattern at a cell along a direction.
pub(super) fn most_appealing(
    board: &Board,
    spots: Vec<Spot>,
    notices: impl Fn(Spot, usize, Pattern) -> bool,
    rng: &mut Rng,
) -> Option<Spot> {
    spots.into_iter().max_by_key(|&spot| {
        let own = board.patterns(spot, board.mover());
        let other = board.patterns(spot, board.mover().other());
        let appeal = |direction: usize| {
            let is_seen = notices(spot, direction, other[direction]);
            5 * APPEAL[own[direction] as usize]
                + 4 * APPEAL[other[direction] as usize] * u32::from(is_seen)
        };
        (0..4).map(appeal).sum::<u32>() * rng.u32(100..150)
    })
}
