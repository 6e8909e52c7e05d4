//! The engines of the latest games, kept so that a move can build on the search for the last.

use std::{
    collections::VecDeque,
    sync::{Mutex, MutexGuard, PoisonError},
};

use noughts_engine::Engine;
use noughts_rules::Game;

const MEMORY: usize = 32 << 20;
/// Between searches an engine holds a quarter of its memory at most.
const KEPT: usize = 8;

/// Each has the position that it last worked on, and the latest comes last.
#[derive(Default)]
pub(super) struct Engines(Mutex<VecDeque<(Game, Engine)>>);

impl Engines {
    /// Gives `work` the engine that was last on the way to `game`, or else a new one.
    pub(super) fn lend<T>(&self, game: Game, work: impl FnOnce(&mut Engine) -> T) -> T {
        let mut engine = self.take(&game).unwrap_or_else(new_engine);
        let result = work(&mut engine);
        let mut kept = self.kept();
        kept.push_back((game, engine));
        if kept.len() > KEPT {
            kept.pop_front();
        }
        result
    }

    fn take(&self, game: &Game) -> Option<Engine> {
        let mut kept = self.kept();
        let index = kept.iter().rposition(|(earlier, _)| {
            (earlier.rules(), earlier.setup()) == (game.rules(), game.setup())
                && game.moves().starts_with(earlier.moves())
        })?;
        Some(kept.remove(index)?.1)
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(Game, Engine)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn new_engine() -> Engine {
    Engine::new(fastrand::u64(..)).with_memory(MEMORY)
}

#[cfg(test)]
mod tests {
    use noughts_rules::Rules;

    use super::*;

    #[test]
    fn a_game_gets_its_own_engine_back_until_newer_games_have_pushed_it_out() {
        let game = |moves: &str| Game::from_move_list(Rules::CLASSIC, moves).unwrap();
        let engines = Engines::default();
        for first in 1..=KEPT + 1 {
            engines.lend(game(&first.to_string()), |_| ());
        }
        assert!(engines.take(&game("1 5 9")).is_none());
        assert!(engines.take(&game("2 5 9")).is_some());
        assert!(engines.take(&game("2 5 9")).is_none());
    }
}
