//! What a proof finds of one position.

use super::cells::Cells;

#[derive(Clone, Copy, Debug)]
pub(super) enum Answer<const N: usize> {
    Won,
    Held { zone: Cells<N> },
}

impl<const N: usize> Answer<N> {
    /// For a search that has no use for zones.
    pub(super) fn without_zone(is_won: bool) -> Self {
        if is_won {
            Self::Won
        } else {
            Self::Held { zone: Cells::NONE }
        }
    }
}
