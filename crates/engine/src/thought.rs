//! A search that tells what it thinks at each depth, for board programs.

use noughts_rules::{Cell, Game};

use crate::{
    Budget, Engine,
    board::Spot,
    budget::Account,
    choose::off_centre,
    search::{Options, score},
};

/// One of the best moves, as it looks at some depth.
#[derive(Clone, Debug)]
pub struct Thought {
    pub depth: u32,
    /// The mover's lead, where 200 multiplies the odds by e. A proven result is beyond 30,000.
    pub score: i32,
    /// The mover's, out of 100.
    pub chances: u8,
    /// The move, and those that should follow.
    pub variation: Vec<Cell>,
}

impl Engine {
    /// Searches the `top` moves ever deeper, down to `deepest`, and returns the best. After each
    /// depth it calls `tell` with them, best first, and the nodes so far.
    pub fn think_aloud(
        &mut self,
        game: &Game,
        (top, deepest): (usize, u32),
        budget: Budget<'_>,
        mut tell: impl FnMut(&[Thought], u64),
    ) -> Option<Cell> {
        let (account, mut best) = (Account::new(budget), None);
        let top = top.max(1).min(game.legal_moves().count());
        for depth in 1..=deepest.clamp(1, Options::EXPLAIN.depth as u32) {
            let mut thoughts = Vec::<Thought>::new();
            for _ in 0..top {
                let next = self.next_thought(game, depth, &thoughts, top, &account)?;
                // A later search may find what an earlier one missed.
                let place = thoughts.partition_point(|known| known.score >= next.score);
                thoughts.insert(place, next);
            }
            let is_over = account.until(1.0).is_over();
            if is_over && best.is_some() {
                break;
            }
            best = thoughts.first()?.variation.first().copied();
            tell(&thoughts, account.nodes());
            // The search ends by itself once it has a proof and no shorter one turns up.
            if is_over || thoughts.iter().all(|thought| thought.depth < depth) {
                break;
            }
        }
        best
    }

    /// The best move besides those that are `known`.
    fn next_thought(
        &mut self,
        game: &Game,
        depth: u32,
        known: &[Thought],
        top: usize,
        account: &Account<'_>,
    ) -> Option<Thought> {
        let mover = game.status().next()?;
        let firsts = known.iter().filter_map(|thought| thought.variation.first());
        let except = match off_centre(game) {
            Some(others) if top == 1 => others,
            _ => firsts.copied().map(Spot::of).collect(),
        };
        let options = Options {
            depth: depth as i32,
            ..Options::EXPLAIN
        };
        let found = self.search_except(game, &except, options, account.until(1.0));
        let variation = self.variation(game, found, account.until(1.0));
        Some(Thought {
            depth: found.depth.max(1) as u32,
            score: found.score,
            chances: score::estimate(found.score, mover).chances(mover),
            variation: variation.unwrap_or(vec![found.best.cell(game.size())?]),
        })
    }
}
