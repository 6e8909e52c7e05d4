//! Candidates that the judge proves, on a small board where the search saw no end.

use noughts_rules::{Cell, Game, Mark};

use super::{Candidate, VARIATION_NODES};
use crate::{
    Engine, Value, Verdict,
    budget::{Account, Stage, Stopped},
    proof::Judge,
    search::Options,
    solve::exact_value,
};

/// The nodes for choosing each defence in a variation.
const DEFENCE_NODES: u64 = 2_000;

impl Engine {
    /// The best move outside `except`, proven. It is the search's `favourite` if none does better.
    pub(super) fn exhaust(
        &mut self,
        game: &Game,
        except: &[Cell],
        favourite: Candidate,
        account: &Account<'_>,
    ) -> Result<Candidate, Stopped> {
        let (mover, stage) = (game.mover(), account.until(0.85));
        let judge = Judge::small(game, self.proof_memory(), self.threads);
        let merit = |value| Verdict::Proven(value).chances(mover);
        let after = |cell| game.after(&[cell]).map_err(|_| Stopped);
        let value_of = |cell| Ok(exact_value(&judge, &after(cell)?, mover.other(), stage)?.0);

        let mut best = (favourite.cell, value_of(favourite.cell)?);
        if best.1 != Value::Win(mover) {
            let (most, keeps) = exact_value(&judge, game, mover, stage)?;
            for cell in keeps.into_iter().chain(game.legal_moves()) {
                if best.1 == most {
                    break;
                }
                if !except.contains(&cell) {
                    let value = value_of(cell)?;
                    if merit(value) > merit(best.1) {
                        best = (cell, value);
                    }
                }
            }
        }
        let (cell, value) = best;
        let Value::Win(winner) = value else {
            // The rest of the search's variation isn't known to keep the draw.
            return Candidate::new(Verdict::Proven(value), None, vec![cell]).ok_or(Stopped);
        };
        let start = after(cell)?;
        let end = account.extra(VARIATION_NODES, |stage| {
            self.play_out(start, winner, &judge, stage)
        })?;
        // The judge counts no moves, so the only sure limit is the board's.
        let wins_in = (game.free_cells().count() + usize::from(winner == mover)) / 2;
        let variation = end.moves()[game.moves().len()..].to_vec();
        Candidate::new(Verdict::Proven(value), Some(wins_in), variation).ok_or(Stopped)
    }

    /// Finishes a game that `winner` is proven to win.
    fn play_out(
        &mut self,
        mut game: Game,
        winner: Mark,
        judge: &Judge,
        stage: Stage<'_>,
    ) -> Result<Game, Stopped> {
        while let Some(mover) = game.status().next() {
            let cell = if mover == winner {
                judge.can_win(&game, winner, stage)?.by
            } else {
                let found = self.search(&game, Options::PLAY, stage.at_most(DEFENCE_NODES));
                found.best.cell(game.size())
            };
            game.play(cell.ok_or(Stopped)?).map_err(|_| Stopped)?;
        }
        Ok(game)
    }
}
