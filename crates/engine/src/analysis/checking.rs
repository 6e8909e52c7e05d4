//! A best move that has stood up to a search of its own.
//!
//! In a bad position a search ends on whichever move it has refuted least, often one that only puts
//! the loss beyond its sight. A search from after that move finds it out for far less work.

use noughts_rules::{Cell, Game, Mark};

use super::Candidate;
use crate::{Engine, Verdict, budget::Account};

/// A move has stood up if its chances out of 100 fall by no more than this.
const TOLERANCE: u8 = 8;
/// The shares of what is left for choosing a move, and for checking it.
const CHOOSING: f64 = 0.25;
const CHECKING: f64 = 0.4;
/// No new move is tried once this share of the budget is gone.
const LATE: f64 = 0.9;

impl Engine {
    /// Like [`Engine::best_except`], but a move that fails its check gives way to the next.
    pub(crate) fn checked_except(
        &mut self,
        game: &Game,
        except: &[Cell],
        account: &Account<'_>,
    ) -> Option<Candidate> {
        let (mover, mut except) = (game.status().next()?, except.to_vec());
        let mut best: Option<Candidate> = None;
        loop {
            let choose = |part: &Account<'_>| self.best_except(game, &except, part);
            let Some(mut next) = account.part(CHOOSING, u64::MAX, choose) else {
                return best;
            };
            let hoped = next.verdict.chances(mover);
            let mut is_last = next.verdict.is_proven() || account.spent() > LATE;
            if !is_last {
                next = account.part(CHECKING, u64::MAX, |part| self.check(game, next, part));
                // One that is proven lost says nothing of the others.
                is_last = next.verdict.winner() != Some(mover.other())
                    && next.verdict.chances(mover) + TOLERANCE >= hoped;
                next.verdict = next.verdict.over(Verdict::Estimated(hoped));
            }
            except.push(next.cell);
            best = Some(match best {
                Some(earlier) => better(earlier, next, mover),
                None => next,
            });
            if is_last {
                return best;
            }
        }
    }

    /// `candidate` as it looks from the position after it.
    fn check(&mut self, game: &Game, candidate: Candidate, account: &Account<'_>) -> Candidate {
        let after = game.after(&[candidate.cell]).ok();
        let Some(mut reply) = after.and_then(|after| self.best_except(&after, &[], account)) else {
            return candidate;
        };
        let own = usize::from(reply.verdict.winner() == game.status().next());
        reply.wins_in = reply.wins_in.map(|moves| moves + own);
        reply.variation.insert(0, candidate.cell);
        Candidate {
            cell: candidate.cell,
            is_exact: false,
            ..reply
        }
    }
}

fn better(one: Candidate, other: Candidate, mover: Mark) -> Candidate {
    let (mut best, rest) = if other.merit(mover) > one.merit(mover) {
        (other, one)
    } else {
        (one, other)
    };
    best.verdict = best.verdict.over(rest.verdict);
    best
}
