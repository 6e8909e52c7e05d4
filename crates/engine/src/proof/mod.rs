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
    memory: AnyMemory,
    threads: usize,
}

/// Small sets are much faster, so the number of free cells picks their size.
enum AnyMemory {
    Small(Memory<1>),
    Large(Memory<11>),
}

impl Judge {
    pub(crate) fn new(game: &Game, bytes: usize, threads: usize) -> Self {
        let cells: Vec<_> = game.free_cells().collect();
        let memory = match cells.len() {
            ..=64 => AnyMemory::Small(Memory::new(bytes)),
            _ => AnyMemory::Large(Memory::new(bytes)),
        };
        Self {
            cells,
            memory,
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
        match &self.memory {
            AnyMemory::Small(memory) => self.rule(memory, game, attacker, stage),
            AnyMemory::Large(memory) => self.rule(memory, game, attacker, stage),
        }
    }

    fn rule<const N: usize>(
        &self,
        memory: &Memory<N>,
        game: &Game,
        attacker: Mark,
        stage: Stage<'_>,
    ) -> Result<Ruling, Stopped> {
        let position = Position::new(game, attacker, &self.cells);
        let symmetries = symmetry::of(game, &self.cells);
        let symmetries: Vec<_> = symmetries.iter().collect();
        let outcomes = stage.race(self.threads, |thread, meter| {
            let monotone = position.is_monotone();
            let mut prover = Prover {
                memory,
                meter,
                monotone,
                thread: thread as u64,
                nodes: 0,
            };
            if game.rules().is_renju() {
                Referee::new(prover, game, attacker, &self.cells).settle(&position, &symmetries)
            } else if game.status().next() == Some(attacker) {
                prover.attack(&position, &symmetries)
            } else {
                prover.defend(&position, &symmetries)
            }
        });
        let (answer, by) = outcomes.into_iter().flatten().next().ok_or(Stopped)?;
        Ok(Ruling {
            wins: matches!(answer, Answer::Won),
            by: by.map(|cell| self.cells[cell]),
        })
    }
}
