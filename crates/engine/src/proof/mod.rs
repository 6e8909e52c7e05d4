//! Exact answers, by exhaustive search with sound shortcuts only.

mod cells;
mod memory;
mod pairing;
mod position;
mod prover;
mod renju;
mod survey;
mod symmetry;

use noughts_rules::{Cell, Game, Mark};

use crate::budget::{Stage, Stopped};
use memory::Memory;
use position::Position;
use prover::{Answer, Prover};
use renju::Referee;

/// Whether a player can force a win.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ruling {
    pub(crate) wins: bool,
    /// If the ruling favours the player to move, a move that keeps it so.
    pub(crate) by: Option<Cell>,
}

/// Answers questions about one game and the games that follow from it, remembering its work.
pub(crate) struct Judge {
    /// The first game's free cells. Their places here are their numbers in every proof.
    cells: Vec<Cell>,
    court: Box<dyn Court>,
    threads: usize,
}

/// A [`Memory`] of some size of set, and the proofs that use it.
trait Court {
    fn rule(
        &self,
        judge: &Judge,
        game: &Game,
        attacker: Mark,
        stage: Stage<'_>,
    ) -> Result<Ruling, Stopped>;
}

impl Judge {
    /// Small sets are much faster, so the number of free cells picks their size.
    pub(crate) fn new(game: &Game, bytes: usize, threads: usize) -> Self {
        match game.free_cells().count() {
            ..=64 => Self::small(game, bytes, threads),
            _ => Self::with(Memory::<11>::new(bytes), game, threads),
        }
    }

    /// For 64 free cells or fewer. A program that has only these leaves the large prover out, which
    /// is what keeps the site's download small.
    pub(crate) fn small(game: &Game, bytes: usize, threads: usize) -> Self {
        Self::with(Memory::<1>::new(bytes), game, threads)
    }

    fn with(court: impl Court + 'static, game: &Game, threads: usize) -> Self {
        Self {
            cells: game.free_cells().collect(),
            court: Box::new(court),
            threads,
        }
    }

    /// Whether `attacker` can force a win in `game`.
    pub(crate) fn can_win(
        &self,
        game: &Game,
        attacker: Mark,
        stage: Stage<'_>,
    ) -> Result<Ruling, Stopped> {
        if game.status().is_over() {
            let wins = game.status().winner() == Some(attacker);
            return Ok(Ruling { wins, by: None });
        }
        self.court.rule(self, game, attacker, stage)
    }
}

impl<const N: usize> Court for Memory<N> {
    fn rule(
        &self,
        judge: &Judge,
        game: &Game,
        attacker: Mark,
        stage: Stage<'_>,
    ) -> Result<Ruling, Stopped> {
        let (cells, threads) = (&judge.cells, judge.threads);
        let position = Position::new(game, attacker, cells);
        let symmetries = symmetry::of(game, cells);
        let symmetries: Vec<_> = symmetries.iter().collect();
        let outcomes = stage.race(threads, |thread, meter| {
            let monotone = position.is_monotone();
            let mut prover = Prover {
                memory: self,
                meter,
                monotone,
                thread: thread as u64,
                nodes: 0,
            };
            if game.rules().is_renju() {
                Referee::new(prover, game, attacker, cells).settle(&position, &symmetries)
            } else if game.status().next() == Some(attacker) {
                prover.attack(&position, &symmetries)
            } else {
                prover.defend(&position, &symmetries)
            }
        });
        let (answer, by) = outcomes.into_iter().flatten().next().ok_or(Stopped)?;
        Ok(Ruling {
            wins: matches!(answer, Answer::Won),
            by: by.map(|cell| cells[cell]),
        })
    }
}
