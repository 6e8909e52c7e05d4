//! Even openings, and which mark to take in swap2.

use noughts_rules::{Cell, Game, Mark};

use crate::{
    Budget, Engine, Verdict,
    budget::{Account, Stage},
    search::{Options, score},
};

/// Each round searches so many openings for so many nodes, and hands the most even to the next.
const ROUNDS: [(usize, u64); 3] = [(64, 1_500), (10, 15_000), (3, 120_000)];
const PICKING_NODES: u64 = 400_000;
/// A lead of less than this score is as likely to be an error of the search.
const SLIGHT: i32 = 30;
const STEADY: Options = Options {
    whim: 0,
    ..Options::PLAY
};

/// These are for Noughts' own shells. Within an ample budget, the seed alone decides their answers.
#[doc(hidden)]
impl Engine {
    /// `game` with moves added until it has `length`, so that it is as even as could be found, and
    /// how it then stands.
    pub fn balance(
        &mut self,
        game: &Game,
        length: usize,
        budget: Budget<'_>,
    ) -> Option<(Game, Verdict)> {
        let (account, mut judge) = (Account::new(budget), self.fresh());
        let scattered = (0..ROUNDS[0].0).filter_map(|_| self.scatter(game, length));
        let mut openings: Vec<_> = scattered.map(|opening| (opening, 0)).collect();
        for (count, nodes) in ROUNDS {
            let mut judged = Vec::new();
            for (opening, _) in openings.iter().take(count) {
                let score = judge.lead(opening, account.until(1.0).at_most(nodes));
                if account.until(1.0).is_over() && !judged.is_empty() {
                    break;
                }
                judged.push((opening.clone(), score));
            }
            judged.sort_by_key(|(_, score)| score.abs());
            openings = judged;
        }
        let (opening, score) = openings.into_iter().next()?;
        Some((opening, score::estimate(score, Mark::after(length))))
    }

    /// The mark that stands better in `game`, and whether its lead is more than slight.
    pub fn better_mark(&mut self, game: &Game, budget: Budget<'_>) -> (Mark, bool) {
        let Some(mover) = game.status().next() else {
            return (game.status().winner().unwrap_or(Mark::X), true);
        };
        let account = Account::new(budget);
        let lead = self
            .fresh()
            .lead(game, account.until(1.0).at_most(PICKING_NODES));
        let mark = if lead > 0 { mover } else { mover.other() };
        (mark, lead.abs() >= SLIGHT)
    }

    fn lead(&mut self, game: &Game, stage: Stage<'_>) -> i32 {
        self.search(game, STEADY, stage).score
    }

    /// `game` with random moves near its first, or near some place that is well clear of the edge.
    fn scatter(&mut self, game: &Game, length: usize) -> Option<Game> {
        let (size, mut game) = (game.size(), game.clone());
        let mut inside = |side: usize| self.rng.usize(side / 5..side - side / 5);
        let middle = size.cell(inside(size.width()), inside(size.height()));
        let middle = game.moves().first().copied().or(middle)?;
        let spread = self.rng.usize(2..=4);
        while game.moves().len() < length {
            let is_near = |cell: &Cell| {
                cell.column().abs_diff(middle.column()) <= spread
                    && cell.row().abs_diff(middle.row()) <= spread
            };
            let near: Vec<_> = game.legal_moves().filter(is_near).collect();
            game.play(self.rng.choice(near)?).ok()?;
        }
        (!game.status().is_over()).then_some(game)
    }
}
