//! Even openings, and which mark to take in swap2.

use noughts_rules::{Cell, Game, Mark};

use crate::{
    Budget, Engine, Verdict,
    budget::Account,
    search::{Options, score},
};

/// How many random openings there are to choose from. Where four in a row win, few are undecided.
const DRAWS: usize = 400;
/// Each round searches openings until so many are undecided after so many nodes. The next round takes
/// the most even first.
const ROUNDS: [(usize, u64); 3] = [(64, 1_500), (10, 15_000), (3, 120_000)];
const PICKING_NODES: u64 = 400_000;
/// A lead of less than this score is as likely to be an error of the search.
const SLIGHT: i32 = 30;
const STEADY: Options = Options {
    noise: 0,
    ..Options::PLAY
};

/// Within an ample budget, the seed alone decides their answers.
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
        let drawn = (0..DRAWS).filter_map(|_| self.scatter(game, length));
        let mut judged = judge.most_even_first(drawn, ROUNDS[0], &account);
        for &round in &ROUNDS[1..] {
            let openings = judged.into_iter().map(|(opening, _)| opening);
            judged = judge.most_even_first(openings, round, &account);
        }
        let (opening, score) = judged.into_iter().next()?;
        Some((opening, score::estimate(score, Mark::after(length))))
    }

    /// The mark that stands better in `game`, and whether its lead is more than slight.
    pub fn better_mark(&mut self, game: &Game, budget: Budget<'_>) -> (Mark, bool) {
        let Some(mover) = game.status().next() else {
            return (game.status().winner().unwrap_or(Mark::X), true);
        };
        let account = Account::new(budget);
        let lead = self.fresh().lead(game, PICKING_NODES, &account);
        let mark = if lead > 0 { mover } else { mover.other() };
        (mark, lead.abs() >= SLIGHT)
    }

    /// One round. It gives at least one opening with its score, even if the budget is spent.
    fn most_even_first(
        &mut self,
        openings: impl Iterator<Item = Game>,
        (count, nodes): (usize, u64),
        account: &Account<'_>,
    ) -> Vec<(Game, i32)> {
        let (mut judged, mut undecided) = (Vec::new(), 0);
        for opening in openings {
            let score = self.lead(&opening, nodes, account);
            if account.until(1.0).is_over() && !judged.is_empty() {
                break;
            }
            let place =
                judged.partition_point(|(_, other): &(Game, i32)| other.abs() <= score.abs());
            judged.insert(place, (opening, score));
            undecided += usize::from(score::moves_left(score).is_none());
            if undecided == count {
                break;
            }
        }
        judged
    }

    /// The mover's score. A node takes far longer where K is over 5, so it gets fewer `nodes` there.
    fn lead(&mut self, game: &Game, nodes: u64, account: &Account<'_>) -> i32 {
        let nodes = nodes / game.rules().k().saturating_sub(4).max(1) as u64;
        self.search(game, STEADY, account.until(1.0).at_most(nodes))
            .score
    }

    /// `game` with random moves near its first, or near some place that is well clear of the edge.
    pub(crate) fn scatter(&mut self, game: &Game, length: usize) -> Option<Game> {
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
