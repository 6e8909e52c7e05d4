//! The answers to a fork that is about to be made.

use super::{Board, Spot, threat::*};

impl Board {
    /// Whether the other player threatens a fork.
    #[inline]
    pub(crate) fn is_threatened(&self) -> bool {
        self.count(self.mover.other(), FORK) > 0
    }

    /// Visits the moves that don't lose to it. There are only two kinds: a four of one's own, or a
    /// cell that spoils every fork, by taking it or one of its two winning cells. Renju may
    /// forbid some of them.
    #[inline]
    pub(crate) fn each_defence(&self, mut visit: impl FnMut(Spot)) {
        let (own, other) = (self.mover, self.mover.other());
        let mut common: Option<[Option<Spot>; 3]> = None;
        self.each(0, FORK, |fork| {
            let (mut spoilers, mut ways) = ([Some(fork), None, None], 0);
            self.each_completion(fork, other, |spot| {
                ways += 1;
                match spoilers.get_mut(ways) {
                    Some(spoiler) => *spoiler = Some(spot),
                    None => spoilers = [Some(fork), None, None],
                }
            });
            let so_far = common.unwrap_or(spoilers);
            common = Some(so_far.map(|spot| spot.filter(|_| spoilers.contains(&spot))));
        });
        let blocks = common.into_iter().flatten().flatten();
        blocks
            .filter(|&spot| !self.makes(spot, own, FOUR))
            .for_each(&mut visit);
        if self.count(own, FOUR) > 0 {
            self.each(FOUR, 0, visit);
        }
    }
}
