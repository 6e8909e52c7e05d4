//! Alpha-beta: the score of a position, exact between two bounds and a bound outside them.

use super::{
    Search,
    score::{self, DECISIVE, is_loss, win_in},
    table::{Bound, Entry},
};
use crate::{board::Spot, budget::Stopped};

/// What is asked of a node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    /// In parts of [`PLY`](super::PLY).
    pub(super) depth: i32,
    /// Moves from the root.
    pub(super) ply: usize,
}

impl Node {
    /// Whether the exact score matters, and not only which side of alpha it is on.
    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    /// The mover's score for playing `spot`, searched `cost` less deeply than `node`.
    fn after(&mut self, spot: Spot, node: Node, cost: i32) -> Result<i32, Stopped> {
        self.meter.count_node()?;
        self.table.expect(self.salted(self.board.key_after(spot)));
        self.evaluator.forget_after(self.board.moves());
        self.board.play(spot);
        let score = -self.score(Node {
            alpha: -node.beta,
            beta: -node.alpha,
            depth: node.depth - cost,
            ply: node.ply + 1,
        })?;
        self.board.undo();
        Ok(score)
    }

    /// The score of a move with this urgency. A move after the `first` is expected to be worse, so
    /// it gets a cheap test, and the full search only if it passes.
    pub(super) fn try_move(
        &mut self,
        (log_prior, spot): (i32, Spot),
        node: Node,
        first: bool,
    ) -> Result<i32, Stopped> {
        let (reduced, full) = self.tuning.costs(log_prior, node);
        if !first {
            let test = Node {
                beta: node.alpha + 1,
                ..node
            };
            let mut score = self.after(spot, test, reduced)?;
            if score > node.alpha && reduced > full {
                score = self.after(spot, test, full)?;
            }
            if score <= node.alpha || score >= node.beta {
                return Ok(score);
            }
        }
        self.after(spot, node, full)
    }

    fn score(&mut self, mut node: Node) -> Result<i32, Stopped> {
        if let Some(score) = self.decided(node.ply) {
            return Ok(score);
        }
        if let Some(block) = self.forced_block() {
            return self.after(block, node, self.tuning.block_cost as i32);
        }
        // Under renju one four can win, as if it were a fork.
        let soonest_win = win_in(node.ply + if self.board.is_renju() { 3 } else { 5 });
        if node.alpha >= soonest_win {
            return Ok(soonest_win);
        }
        let known = self.table.get(self.key());
        if let Some(score) = known.and_then(|entry| answer(entry, node)) {
            return Ok(score);
        }
        let value = self
            .evaluator
            .value(&self.board)
            .clamp(-DECISIVE / 2, DECISIVE / 2);
        let (tuning, threatened) = (self.tuning, self.board.is_threatened());
        if node.ply >= self.sight {
            return Ok(value);
        }
        if tuning.is_horizon(node, threatened) || tuning.is_hopeless(value, node) {
            return self.leaf_score(value, node);
        }
        if tuning.is_safely_ahead(value, node, threatened) {
            return Ok(value);
        }
        let first = known.and_then(|entry| entry.best);
        if first.is_none() {
            if let Some(win) = self
                .chain_of_fours(node.ply)?
                .filter(|&win| win >= node.beta)
            {
                return Ok(win);
            }
            node.depth = tuning.unexplored_depth(node.depth);
        }
        self.expand(node, first, value)
    }

    /// The score at the end of the depth: the guess, unless a chain of fours wins.
    fn leaf_score(&mut self, value: i32, node: Node) -> Result<i32, Stopped> {
        if value >= node.beta {
            return Ok(value);
        }
        Ok(self.chain_of_fours(node.ply)?.unwrap_or(value))
    }

    fn expand(&mut self, mut node: Node, first: Option<Spot>, value: i32) -> Result<i32, Stopped> {
        let (start, alpha) = (self.moves.len(), node.alpha);
        self.generate();
        self.rank(start, node.ply);
        let listed = self.moves[start..]
            .iter()
            .position(|&(_, spot)| Some(spot) == first);
        let mut next = listed.map(|index| self.moves.swap_remove(start + index));
        let mut complete = self.board.is_threatened();
        let (mut best, mut best_move, mut tried) = (-win_in(node.ply + 4), None, 0);
        while best < node.beta {
            let Some((log_prior, spot)) = next.take().or_else(|| self.next_move(start)) else {
                // A loss is proven only when the unpromising moves lose too.
                if complete || !(tried == 0 || (self.proving && is_loss(best))) {
                    break;
                }
                self.generate_rest();
                self.evaluator.value(&self.board);
                self.rank(start, node.ply);
                complete = true;
                continue;
            };
            if !is_loss(best) && self.tuning.is_unlikely(log_prior, node, value) {
                break;
            }
            let score = self.try_move((log_prior, spot), node, tried == 0)?;
            tried += 1;
            best = best.max(score);
            self.learn(spot, node.depth, score > node.alpha);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(spot));
            }
        }
        self.moves.truncate(start);
        if let (Some(killer), Some(_)) = (self.killers.get_mut(node.ply), best_move) {
            *killer = best_move;
        }
        let bound = match best {
            _ if best >= node.beta => Bound::AtLeast,
            _ if best > alpha => Bound::Exact,
            _ => Bound::AtMost,
        };
        let score = score::later(best, node.ply as i32);
        let entry = Entry {
            best: best_move.or(first),
            score,
            depth: node.depth,
            bound,
        };
        self.table.put(self.key(), entry);
        Ok(best)
    }

    pub(super) fn key(&self) -> u64 {
        self.salted(self.board.key())
    }

    /// A proving search must not trust what a playing search stored.
    fn salted(&self, key: u64) -> u64 {
        if self.proving { !key } else { key }
    }
}

/// The score, if a stored `entry` settles what `node` asks.
fn answer(entry: Entry, node: Node) -> Option<i32> {
    let score = score::later(entry.score, -(node.ply as i32));
    let deep_enough = entry.depth >= node.depth;
    let high =
        entry.bound != Bound::AtMost && score >= node.beta && (deep_enough || score::is_win(score));
    let low =
        entry.bound != Bound::AtLeast && score <= node.alpha && (deep_enough || is_loss(score));
    (high || low).then_some(score)
}
