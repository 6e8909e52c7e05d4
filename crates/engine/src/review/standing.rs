//! What each position is worth, carried back from the end.

use noughts_rules::{Cell, Mark};

use super::{Evaluation, Review};
use crate::{Candidate, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Standing {
    pub(super) verdict: Verdict,
    pub(super) wins_in: Option<usize>,
    /// The position where best play leaves the game, or where the game ends.
    pub(super) source: usize,
}

impl Standing {
    fn of(evaluation: &Evaluation, played: usize) -> Self {
        Self {
            verdict: evaluation.verdict,
            wins_in: evaluation.wins_in,
            source: played,
        }
    }

    /// The same from one move earlier, when `mover` was to move.
    fn before(self, mover: Mark) -> Self {
        let own = usize::from(self.verdict.winner() == Some(mover));
        let wins_in = self.wins_in.map(|moves| moves + own);
        Self { wins_in, ..self }
    }

    /// The one that `mover` would choose.
    fn better(self, other: Self, mover: Mark) -> Self {
        let merit = |one: Self| one.verdict.merit(mover, one.wins_in);
        let (mut best, rest) = if merit(other) > merit(self) {
            (other, self)
        } else {
            (self, other)
        };
        best.verdict = best.verdict.over(rest.verdict);
        best
    }
}

impl Review {
    pub(super) fn standing(&self, played: usize) -> Option<Standing> {
        *self.standings.get(played)?
    }

    pub(super) fn carry_back(&self) -> Vec<Option<Standing>> {
        let mut standings = vec![None; self.evaluations.len()];
        let mut next: Option<Standing> = None;
        for (played, evaluation) in self.evaluations.iter().enumerate().skip(self.given).rev() {
            let mover = self.game.mover_after(played);
            let as_played = next.map(|next| next.before(mover));
            next = evaluation.as_ref().and_then(|evaluation| {
                let own = Standing::of(evaluation, played);
                if played == self.game.moves().len() {
                    Some(own)
                } else if evaluation.variation.is_empty() {
                    as_played
                } else {
                    Some(as_played?.better(own, mover))
                }
            });
            standings[played] = next;
        }
        standings
    }

    /// The best play after `played` moves.
    pub(super) fn variation(&self, played: usize) -> Vec<Cell> {
        let Some(Standing { source, .. }) = self.standing(played) else {
            return Vec::new();
        };
        let rest = self.evaluations[source]
            .iter()
            .flat_map(|evaluation| &evaluation.variation);
        self.game.moves()[played..source]
            .iter()
            .chain(rest)
            .copied()
            .collect()
    }

    /// The best move after `played` moves, with what follows, if that is known yet.
    pub fn best(&self, played: usize) -> Option<Candidate> {
        let standing = self.standing(played)?;
        let mut variation = self.variation(played);
        if standing.verdict.winner().is_none() {
            variation.truncate(crate::search::LONGEST_GUESS);
        }
        Candidate::new(standing.verdict, standing.wins_in, variation)
    }
}
