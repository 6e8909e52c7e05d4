//! Wins in which every move threatens to win, so that the defender never has a choice.

use super::{
    cells::Cells,
    position::{Line, Position, Side},
};

/// The first move of such a win. The attacker is to move, and neither side can win at once.
pub(super) fn find<const N: usize>(position: &Position<N>) -> Option<usize> {
    let chain = Chain {
        position,
        taken: [Cells::NONE; 2],
    };
    chain.extend(position.cells_within(Side::Attacker, 2))
}

/// A position with more moves made, which is far cheaper than a new position for each.
#[derive(Clone, Copy)]
struct Chain<'a, const N: usize> {
    position: &'a Position<N>,
    taken: [Cells<N>; 2],
}

impl<const N: usize> Chain<'_, N> {
    /// The one of `threats` that wins. Each next threat must build on the last, or their orders would
    /// swamp the search.
    fn extend(self, threats: Cells<N>) -> Option<usize> {
        threats.iter().find(|&cell| {
            let next = self.after(Side::Attacker, cell);
            let (wins, _) = next.prospects(Side::Attacker, cell);
            let Some(block) = wins.first().filter(|_| !wins.has_two()) else {
                return wins.has_two();
            };
            let next = next.after(Side::Defender, block);
            let (_, threats) = next.prospects(Side::Attacker, cell);
            if threats.is_empty() {
                return false;
            }
            let (counters, _) = next.prospects(Side::Defender, block);
            let threats = if counters.is_empty() {
                threats
            } else {
                counters
            };
            !counters.has_two() && next.extend(threats).is_some()
        })
    }

    fn after(mut self, side: Side, cell: usize) -> Self {
        self.taken[side as usize] = self.taken[side as usize] | Cells::one(cell);
        self
    }

    /// Where `side` could win, and where it could threaten to, on its lines through its move in `cell`.
    fn prospects(self, side: Side, cell: usize) -> (Cells<N>, Cells<N>) {
        let (own, other) = (self.taken[side as usize], self.taken[1 - side as usize]);
        let is_open = |line: &&Line<N>| line.needs.has(cell) && (line.needs & other).is_empty();
        let (mut wins, mut threats) = (Cells::NONE, Cells::NONE);
        for line in self.position.lines(side).iter().filter(is_open) {
            let needs = line.needs - own;
            match needs.len() {
                1 => wins = wins | needs,
                2 => threats = threats | needs,
                _ => {}
            }
        }
        (wins, threats)
    }
}
