//! The engine's settings, and what it remembers between calls.

use std::sync::Arc;

use fastrand::Rng;
use noughts_rules::{Cell, Game, Rules};

use crate::{
    board::{Board, Spot},
    budget::{Stage, Stopped},
    network::{NETWORK, Network},
    search::{Found, Options, Search, Table, Tuning, score},
};

/// A player and analyst for any game. Keeping one for a whole game lets it reuse its work.
pub struct Engine {
    pub(crate) rng: Rng,
    pub(crate) threads: usize,
    pub(crate) memory: usize,
    pub(crate) network: Arc<Network>,
    pub(crate) tuning: Tuning,
    table: Option<(Rules, Table)>,
}

impl Engine {
    /// The memory for tables unless [`Engine::with_memory`] says otherwise, in bytes.
    pub const DEFAULT_MEMORY: usize = 64 << 20;

    /// An engine with one thread. `seed` decides its choices among equal moves.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::with_seed(seed),
            threads: 1,
            memory: Self::DEFAULT_MEMORY,
            network: Arc::clone(&NETWORK),
            tuning: Tuning::DEFAULT,
            table: None,
        }
    }

    /// Uses this many threads for the best level and for proofs.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Keeps its tables within this many bytes in all. They take only what the work needs.
    #[must_use]
    pub fn with_memory(self, memory: usize) -> Self {
        Self {
            memory,
            table: None,
            ..self
        }
    }

    /// An engine with one thread and no memories, so that only this one's seed decides what it does.
    pub(crate) fn fresh(&mut self) -> Self {
        Self::new(self.rng.u64(..)).with_memory(self.memory.min(8 << 20))
    }

    /// The part of the memory that the prover may use. The search has the rest.
    pub(crate) fn proof_memory(&self) -> usize {
        self.memory / 4 * 3
    }

    /// Searches a game that is not over.
    pub(crate) fn search(&mut self, game: &Game, options: Options, stage: Stage<'_>) -> Found {
        self.search_except(game, &[], options, stage)
    }

    /// Searches the moves that are not in `except`, of which there must be one.
    pub(crate) fn search_except(
        &mut self,
        game: &Game,
        except: &[Spot],
        options: Options,
        stage: Stage<'_>,
    ) -> Found {
        let rules = game.rules();
        let memory = self.memory - self.proof_memory();
        self.table.take_if(|(known, _)| *known != rules);
        let (_, table) =
            (self.table).get_or_insert_with(|| (rules, Table::new(rules.size(), memory)));
        table.age();
        let seed = self.rng.u64(..);
        let mut found = stage.race(self.threads, |thread, meter| {
            Search::new(Board::new(game), &self.network, &self.tuning, table, meter)
                .run(options, except, seed, thread)
        });
        // A proof wins, or else the deepest result, and the first thread's among equals.
        let deepest = (0..found.len()).rev().max_by_key(|&thread| {
            let Found { score, depth, .. } = found[thread];
            (options.proving && score::is_win(score.abs()), depth)
        });
        found.swap_remove(deepest.unwrap_or(0))
    }

    /// What follows the move that the last search, a proving one, has `found` in `game`.
    pub(crate) fn variation(
        &self,
        game: &Game,
        found: Found,
        stage: Stage<'_>,
    ) -> Result<Vec<Cell>, Stopped> {
        let (_, table) = self.table.as_ref().ok_or(Stopped)?;
        let search = Search::new(
            Board::new(game),
            &self.network,
            &self.tuning,
            table,
            stage.meter(),
        );
        let spots = search.variation(found)?.into_iter();
        Ok(spots.filter_map(|spot| spot.cell(game.size())).collect())
    }
}
