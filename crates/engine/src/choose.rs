//! Choosing a move at each level.

use noughts_rules::{Cell, Game, Mark, Size};

use crate::{
    Budget, Engine, Level, Value, Verdict,
    board::Spot,
    budget::{Account, Stage, Stopped},
    proof::Judge,
    search::{Found, Options, score},
    solve::SMALL_BOARD,
};

/// The share of the budget that is kept for a win by threats that the search has missed.
const FOR_THREATS: f64 = 0.05;

/// A move, and what the engine made of the position.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    /// The move.
    pub cell: Cell,
    /// How the game stands.
    pub verdict: Verdict,
    /// How many moves ahead it looked.
    pub depth: u32,
    /// The positions visited.
    pub nodes: u64,
}

impl Engine {
    /// Chooses a move, unless the game is over. Only [`Level::Best`] uses the budget: the others
    /// count their own nodes, fewer than 50,000 of them.
    pub fn choose(&mut self, game: &Game, level: Level, budget: Budget<'_>) -> Option<Choice> {
        let (account, mover) = (&Account::new(budget), game.status().next()?);
        let (found, proven) = match level {
            Level::Best => self.best(game, mover, account),
            _ => (self.imitate(game, level, account)?, None),
        };
        let (verdict, better) = match proven {
            Some((value, cell)) => (Verdict::Proven(value), cell),
            None => (score::estimate(found.score, mover), None),
        };
        Some(Choice {
            cell: self
                .opening(game)
                .or(better)
                .or(found.best.cell(game.size()))?,
            verdict,
            depth: found.depth as u32,
            nodes: account.nodes(),
        })
    }

    /// On a large empty board most cells look alike, so the first move goes near the middle.
    fn opening(&mut self, game: &Game) -> Option<Cell> {
        let size = game.size();
        is_wide_open(game).then(|| {
            size.step(
                size.centre(),
                self.rng.isize(-1..=1),
                self.rng.isize(-1..=1),
            )
        })?
    }

    /// The search's move and, if another method proves the value, that with a move that keeps it.
    fn best(
        &mut self,
        game: &Game,
        mover: Mark,
        account: &Account<'_>,
    ) -> (Found, Option<(Value, Option<Cell>)>) {
        if game.free_cells().count() <= SMALL_BOARD {
            let wily =
                (game.size() == Size::CLASSIC).then(|| self.imitate(game, Level::Best, account));
            let found = wily
                .flatten()
                .unwrap_or_else(|| self.search(game, Options::PLAY, account.until(0.1)));
            let judge = Judge::small(game, self.proof_memory(), self.threads);
            let favourite = found.best.cell(game.size());
            if let Ok(proven) = vet(&judge, game, mover, favourite, account.until(0.85)) {
                return (found, Some(proven));
            }
        }
        let found = self.search(game, Options::PLAY, account.until(1.0 - FOR_THREATS));
        if score::is_win(found.score) {
            return (found, None);
        }
        let last = account.until(account.spent().min(1.0 - FOR_THREATS) + FOR_THREATS);
        let win = self.by_threats(game, &[], mover, last);
        (found, win.map(|win| (Value::Win(mover), Some(win.cell))))
    }
}

/// Whether the board is empty, and so large that its edges don't matter.
fn is_wide_open(game: &Game) -> bool {
    let size = game.size();
    game.is_empty() && size.width().min(size.height()) > 2 * game.rules().k()
}

/// On such a board most cells look alike, and the middle is what players expect. These are the rest.
pub(crate) fn off_centre(game: &Game) -> Option<Vec<Spot>> {
    let others = game
        .free_cells()
        .filter(|&cell| cell != game.size().centre());
    is_wide_open(game).then(|| others.map(Spot::of).collect())
}

/// The value and a move that keeps it. That is the search's `favourite` if possible, because the
/// search knows which wins are short and which draws are hard for the opponent to hold.
fn vet(
    judge: &Judge,
    game: &Game,
    mover: Mark,
    favourite: Option<Cell>,
    stage: Stage<'_>,
) -> Result<(Value, Option<Cell>), Stopped> {
    let (value, proven) = crate::solve::exact_value(judge, game, mover, stage)?;
    let mut next = game.clone();
    let keeps = favourite.is_some_and(|cell| next.play(cell).is_ok())
        && match value {
            Value::Win(winner) => judge
                .can_win(&next, winner, stage)
                .is_ok_and(|ruling| ruling.wins),
            Value::Draw => judge
                .can_win(&next, mover.other(), stage)
                .is_ok_and(|ruling| !ruling.wins),
        };
    Ok((value, if keeps { favourite } else { proven }))
}
