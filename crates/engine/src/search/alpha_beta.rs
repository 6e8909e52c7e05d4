//! Alpha-beta: the score of a position, exact between two bounds and a bound outside them.

use super::{
    Search,
    score::{self, DECISIVE, is_loss, win_in},
    selective,
    table::{Bound, Entry},
};
use crate::{
    board::{Spot, threat::*},
    budget::Stopped,
};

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
    fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }
}

impl Search<'_> {
    /// The mover's score for playing `spot`, searched `cost` less deeply than `node`.
    fn after(&mut self, spot: Spot, node: Node, cost: i32) -> Result<i32, Stopped> {
        self.meter.count_node()?;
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

    /// The score of the move that `tried` others came before. A later move is expected to be worse,
    /// so it gets a cheap test first and the full search only if it passes.
    pub(super) fn try_move(
        &mut self,
        spot: Spot,
        node: Node,
        cost: i32,
        tried: usize,
    ) -> Result<i32, Stopped> {
        if tried > 0 {
            let test = Node {
                beta: node.alpha + 1,
                ..node
            };
            let reduction = selective::reduction(node.depth, tried);
            let mut score = self.after(spot, test, cost + reduction)?;
            if score > node.alpha && reduction > 0 {
                score = self.after(spot, test, cost)?;
            }
            if score <= node.alpha || score >= node.beta {
                return Ok(score);
            }
        }
        self.after(spot, node, cost)
    }

    fn score(&mut self, node: Node) -> Result<i32, Stopped> {
        if let Some(score) = self.decided(node.ply) {
            return Ok(score);
        }
        if let Some(block) = self.forced_block() {
            return self.after(block, node, 0);
        }
        let soonest_win = win_in(node.ply + 5);
        if node.alpha >= soonest_win {
            return Ok(soonest_win);
        }
        let value = self.board.value().clamp(-DECISIVE / 2, DECISIVE / 2);
        if node.depth <= 0 {
            return self.settle(value, node);
        }
        let known = self.table.get(self.key());
        if let Some(score) = known.and_then(|entry| answer(entry, node)) {
            return Ok(score);
        }
        if !node.is_principal() && node.beta.abs() < DECISIVE {
            let threatened = self.board.count(self.board.mover().other(), FORK) > 0;
            if !threatened && selective::is_safely_ahead(value, node.beta, node.depth) {
                return Ok(value);
            }
            if selective::is_hopeless(value, node.alpha, node.depth) {
                return self.settle(value, node);
            }
        }
        self.expand(node, known.and_then(|entry| entry.best))
    }

    /// The score at the end of the depth: the guess, unless a chain of fours wins.
    fn settle(&mut self, value: i32, node: Node) -> Result<i32, Stopped> {
        if value >= node.beta {
            return Ok(value);
        }
        Ok(self.chain_of_fours(node.ply)?.unwrap_or(value))
    }

    fn expand(&mut self, mut node: Node, first: Option<Spot>) -> Result<i32, Stopped> {
        let (start, alpha) = (self.moves.len(), node.alpha);
        let threatened = self.generate(first);
        let mut complete = threatened;
        let (mut best, mut best_move, mut tried) = (-win_in(node.ply + 4), None, 0);
        while best < node.beta {
            let Some((_, spot)) = self.next_move(start) else {
                // A loss is proven only when the unpromising moves lose too.
                if complete || !(tried == 0 || (self.proving && is_loss(best))) {
                    break;
                }
                self.generate_rest();
                complete = true;
                continue;
            };
            if !threatened && tried >= selective::width(node.depth) && !is_loss(best) {
                break;
            }
            let score = self.try_move(spot, node, selective::cost(threatened), tried)?;
            tried += 1;
            best = best.max(score);
            if score > node.alpha {
                (node.alpha, best_move) = (score, Some(spot));
            }
        }
        self.moves.truncate(start);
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

    /// A proving search must not trust what a playing search stored.
    fn key(&self) -> u64 {
        if self.proving {
            !self.board.key()
        } else {
            self.board.key()
        }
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
