//! The moves that a proving search expects, read back from its table.

use fastrand::Rng;

use super::{Found, PLY, RootMove, Search, alpha_beta::Node, score};
use crate::{
    board::{Spot, threat::*},
    budget::Stopped,
};

/// How many moves of a guess are worth showing.
pub(crate) const LONGEST_GUESS: usize = 7;
/// A step of a proof that isn't found again by this depth is given up.
const DEEPEST: i32 = 100;

impl Search<'_> {
    /// The variation that starts with the move that was `found`. For a win or a loss it runs to the
    /// finished line, and whatever the table has forgotten is searched again.
    pub(crate) fn variation(mut self, found: Found) -> Result<Vec<Spot>, Stopped> {
        self.proving = true;
        let (mut variation, mut next, mut score) = (Vec::new(), Some(found.best), found.score);
        while let Some(spot) = next {
            variation.push(spot);
            if self.board.makes(spot, self.board.mover(), FIVE) {
                break;
            }
            self.evaluator.forget_after(self.board.moves());
            self.board.play(spot);
            if self.board.is_stranded() {
                break;
            }
            score = -score::later(score, 1);
            next = if score::moves_left(score).is_some() {
                Some(self.next_in_proof(&mut score)?)
            } else {
                self.expected().filter(|_| variation.len() < LONGEST_GUESS)
            };
        }
        Ok(variation)
    }

    fn expected(&self) -> Option<Spot> {
        let is_free = |&spot: &Spot| self.board.makes(spot, self.board.mover(), FREE);
        let stored = || self.table.get(self.key())?.best.filter(is_free);
        let forced = self.board.any(FIVE, 0).or(self.forced_block());
        forced
            .or_else(stored)
            .filter(|&spot| self.board.allows(spot))
    }

    /// The winner's move that keeps to `score`, or the loser's that holds out longest. `score`
    /// becomes that move's.
    fn next_in_proof(&mut self, score: &mut i32) -> Result<Spot, Stopped> {
        if let Some(win) = self.board.any(FIVE, 0) {
            return Ok(win);
        }
        self.evaluator.value(&self.board);
        let mut roots = self.root_moves(&[], 0, &mut Rng::with_seed(0));
        let expected = self.expected();
        if let Some(index) = roots.iter().position(|root| Some(root.spot) == expected) {
            roots[..=index].rotate_right(1);
        }
        let spot;
        (spot, *score) = if score::is_win(*score) {
            self.attack(&roots, *score)?
        } else {
            self.defend(&roots, *score)?
        };
        Ok(spot)
    }

    fn attack(&mut self, roots: &[RootMove], least: i32) -> Result<(Spot, i32), Stopped> {
        for depth in 1..DEEPEST {
            for root in roots {
                let score = self.test(root, least - 1, depth)?;
                if score >= least {
                    return Ok((root.spot, score));
                }
            }
        }
        Err(Stopped)
    }

    fn defend(&mut self, roots: &[RootMove], most: i32) -> Result<(Spot, i32), Stopped> {
        let mut longest = None;
        for root in roots {
            let mut scores = (1..DEEPEST).map(|depth| self.test(root, most, depth));
            let score = scores.find(|score| !score.is_ok_and(|score| score > most));
            let score = score.ok_or(Stopped)??;
            if longest.is_none_or(|(_, best)| score > best) {
                longest = Some((root.spot, score));
            }
        }
        longest.ok_or(Stopped)
    }

    /// A bound on a move's score that says which side of `alpha` it is on.
    fn test(&mut self, root: &RootMove, alpha: i32, depth: i32) -> Result<i32, Stopped> {
        let node = Node {
            alpha,
            beta: alpha + 1,
            depth: depth * PLY,
            ply: 0,
        };
        self.try_move((root.log_prior, root.spot), node, false)
    }
}
