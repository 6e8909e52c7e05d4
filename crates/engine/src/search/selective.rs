//! Where the search spends less effort. None of this can turn a guess into a win or a loss: a node
//! that skips moves has a move that doesn't lose, and a shallower win is still a win.

use super::PLY;

/// A position so far above beta that the rest of the depth is unlikely to bring it back.
pub(super) fn is_safely_ahead(value: i32, beta: i32, depth: i32) -> bool {
    value - 60 * depth / PLY >= beta
}

/// A position so far below alpha that only a chain of fours is likely to save it.
pub(super) fn is_hopeless(value: i32, alpha: i32, depth: i32) -> bool {
    depth <= 3 * PLY && value + 60 + 90 * depth / PLY < alpha
}

/// How many quiet moves are worth trying.
pub(super) fn width(depth: i32) -> usize {
    (3 + 2 * depth / PLY) as usize
}

/// How much less deeply to try a move that `tried` others came before.
pub(super) fn reduction(depth: i32, tried: usize) -> i32 {
    let late = ((depth / PLY + 1) as f32).ln() * (tried as f32 + 1.0).ln();
    (late * 0.6 * PLY as f32) as i32
}

/// What a move costs in depth. Answering a threat leaves few choices, so it costs less.
pub(super) fn cost(threatened: bool) -> i32 {
    if threatened { PLY / 2 } else { PLY }
}
