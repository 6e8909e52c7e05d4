//! Proof numbers: how much work it should take to settle a position, and which move to work on next.

use crate::board::Spot;

const NEVER: u32 = u32::MAX;

/// What it should take to show that the mover gets their way, and that they don't.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Effort {
    succeed: u32,
    fail: u32,
}

impl Effort {
    pub(super) const ANY: Self = Self {
        succeed: NEVER,
        fail: NEVER,
    };

    pub(super) fn settled(has_succeeded: bool) -> Self {
        let (succeed, fail) = if has_succeeded {
            (0, NEVER)
        } else {
            (NEVER, 0)
        };
        Self { succeed, fail }
    }

    /// The same for the other player.
    pub(super) fn reversed(self) -> Self {
        Self {
            succeed: self.fail,
            fail: self.succeed,
        }
    }

    pub(super) fn is_within(self, limit: Self) -> bool {
        self.succeed < limit.succeed && self.fail < limit.fail
    }

    /// One move that succeeds is enough, but all must fail.
    pub(super) fn of(tries: &[Try]) -> Self {
        let succeed = tries.iter().map(Try::price).min().unwrap_or(NEVER);
        let fail: u64 = tries.iter().map(|one| u64::from(one.effort.fail)).sum();
        match succeed {
            0 => Self::settled(true),
            _ => Self {
                succeed,
                // Positions that are reached in many ways count many times over.
                fail: fail.min(u64::from(NEVER / 2)) as u32,
            },
        }
    }
}

/// A move, and what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Try {
    pub(super) spot: Spot,
    /// What it adds to the effort to succeed, so that likely moves come first.
    toll: u16,
    pub(super) effort: Effort,
}

impl Try {
    pub(super) fn new(spot: Spot, toll: u16, succeed: u32) -> Self {
        let effort = Effort { succeed, fail: 1 };
        Self { spot, toll, effort }
    }

    fn price(&self) -> u32 {
        match self.effort.succeed {
            0 => 0,
            succeed => succeed.saturating_add(self.toll.into()),
        }
    }
}

/// The cheapest of the `tries`, and its effort's limit: until another is clearly cheaper, or until
/// the `whole` position's effort reaches its own `limit`.
pub(super) fn next(tries: &[Try], whole: Effort, limit: Effort) -> (usize, Effort) {
    let (mut best, mut prices) = (0, [NEVER; 2]);
    for (index, price) in tries.iter().map(Try::price).enumerate() {
        if price < prices[0] {
            (best, prices) = (index, [price, prices[0]]);
        } else {
            prices[1] = prices[1].min(price);
        }
    }
    let rival = prices[1].saturating_add(prices[1] / 4 + 1);
    let own_limit = Effort {
        succeed: limit.succeed.min(rival) - u32::from(tries[best].toll),
        fail: (limit.fail - whole.fail).saturating_add(tries[best].effort.fail),
    };
    (best, own_limit)
}
