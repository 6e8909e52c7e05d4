//! Which moves to try, and in what order.

use super::Search;
use crate::board::{Spot, threat::*};

/// Puts the move from the hash table first.
const FIRST: i32 = 1 << 20;

impl Search<'_> {
    /// Adds the moves worth trying to the move stack, and says whether all others are sure to lose.
    pub(super) fn generate(&mut self, first: Option<Spot>) -> bool {
        let start = self.moves.len();
        let threatened = self.board.count(self.board.mover().other(), FORK) > 0;
        if threatened {
            self.add_defences();
        } else {
            let (board, moves) = (&self.board, &mut self.moves);
            board.each(USEFUL, USEFUL, |spot| moves.push((board.urge(spot), spot)));
        }
        let listed = self.moves[start..]
            .iter_mut()
            .find(|(_, spot)| Some(*spot) == first);
        if let Some((urge, _)) = listed {
            *urge = FIRST;
        }
        threatened
    }

    /// Adds the free cells that `generate` leaves out when there is no threat.
    pub(super) fn generate_rest(&mut self) {
        let (board, moves) = (&self.board, &mut self.moves);
        board.each(FREE, 0, |spot| {
            if !noughts_rules::Mark::BOTH
                .iter()
                .any(|&mark| board.makes(spot, mark, USEFUL))
            {
                moves.push((board.urge(spot), spot));
            }
        });
    }

    /// Against a fork there are only two kinds of move: a four of one's own, or a cell that spoils
    /// every fork, by taking it or one of its two winning cells.
    fn add_defences(&mut self) {
        let (board, moves) = (&self.board, &mut self.moves);
        let (own, other) = (board.mover(), board.mover().other());
        let mut common: Option<[Option<Spot>; 3]> = None;
        board.each(0, FORK, |fork| {
            let (mut spoilers, mut ways) = ([Some(fork), None, None], 0);
            board.each_completion(fork, other, |spot| {
                ways += 1;
                match spoilers.get_mut(ways) {
                    Some(spoiler) => *spoiler = Some(spot),
                    None => spoilers = [Some(fork), None, None],
                }
            });
            let so_far = common.unwrap_or(spoilers);
            common = Some(so_far.map(|spot| spot.filter(|_| spoilers.contains(&spot))));
        });
        let mut add = |spot| moves.push((board.urge(spot), spot));
        let blocks = common.into_iter().flatten().flatten();
        blocks
            .filter(|&spot| !board.makes(spot, own, FOUR))
            .for_each(&mut add);
        if board.count(own, FOUR) > 0 {
            board.each(FOUR, 0, add);
        }
    }

    /// Takes the most urgent move above `start` off the stack. Most nodes need only one or two, so
    /// this beats sorting.
    #[inline]
    pub(super) fn next_move(&mut self, start: usize) -> Option<(i32, Spot)> {
        let listed = self.moves[start..].iter().enumerate();
        let (best, _) = listed.max_by_key(|(_, (urge, _))| *urge)?;
        Some(self.moves.swap_remove(start + best))
    }
}
