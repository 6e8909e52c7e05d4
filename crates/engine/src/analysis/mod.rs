//! The best moves of a position, each with what follows it. Hints and reviews are made of these.

mod checking;
mod exhaustion;
mod shortening;

use noughts_rules::{Cell, Game, Mark};

use crate::{
    Budget, Engine, Value, Verdict,
    board::{Board, Spot},
    budget::{Account, Stopped},
    choose::off_centre,
    mate_search::{Count, MateSearch},
    search::{Found, Options, score},
    solve::SMALL_BOARD,
};

/// With this many free cells or fewer every answer is exact, whatever the budget.
const TINY_BOARD: usize = 12;
/// The most nodes for reading a variation back, after the budget has ended.
const VARIATION_NODES: u64 = 400_000;
/// The nodes for a win that should be there, however small the budget, and its share of a larger one.
const FINISHING: (u64, f64) = (40_000, 0.7);

/// The share of the budget after which threats are searched, if alpha-beta has no proof by then.
const BEFORE_THREATS: f64 = 0.12;
/// The share of the rest that they get, in passing and in a position that may be a problem.
const FOR_THREATS: [f64; 2] = [0.1, 0.5];

/// A move, and what comes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// The move.
    pub cell: Cell,
    /// How the game stands if it is played.
    pub verdict: Verdict,
    /// For a proven win, the winner's moves against any defence, counting this one if it is theirs.
    pub wins_in: Option<usize>,
    /// Whether those are proven to be the fewest, as they always are with 12 or fewer free cells.
    pub is_exact: bool,
    /// The move and those that should follow. For a proven win it runs to the finished line,
    /// against the longest defence found.
    pub variation: Vec<Cell>,
}

impl Candidate {
    /// `variation` must have a move.
    pub fn new(verdict: Verdict, wins_in: Option<usize>, variation: Vec<Cell>) -> Option<Self> {
        Some(Self {
            cell: *variation.first()?,
            verdict,
            wins_in: wins_in.filter(|_| verdict.winner().is_some()),
            is_exact: false,
            variation,
        })
    }

    /// Larger is better for `mover`. A proof outranks any guess, and a fast win a slow one.
    pub(crate) fn merit(&self, mover: Mark) -> i32 {
        self.verdict.merit(mover, self.wins_in)
    }
}

impl Engine {
    /// Up to `top` moves, best first. There are none if the game is over.
    pub fn analyse(&mut self, game: &Game, top: usize, budget: Budget<'_>) -> Vec<Candidate> {
        let (account, mover) = (Account::new(budget), game.mover());
        let top = top.min(game.legal_moves().count());
        let mut candidates: Vec<Candidate> = Vec::new();
        for left in (1..=top).rev() {
            let taken: Vec<_> = candidates.iter().map(|known| known.cell).collect();
            // The best move gets twice the share of each other.
            let share = if taken.is_empty() {
                2.0 / (left + 1) as f64
            } else {
                1.0 / left as f64
            };
            let next = account.part(share, u64::MAX, |part| {
                self.shortest_except(game, &taken, part)
            });
            let Some(next) = next else { break };
            // A later search may find what an earlier one missed.
            let place = candidates.partition_point(|known| known.merit(mover) >= next.merit(mover));
            candidates.insert(place, next);
        }
        candidates
    }

    /// The best move, where `winner` may be able to win within `moves`. If so, that is found exactly:
    /// the winner's fastest move or the loser's longest defence. This is how a puzzle is played.
    pub fn reply(
        &mut self,
        game: &Game,
        winner: Mark,
        moves: usize,
        budget: Budget<'_>,
    ) -> Option<Candidate> {
        let (account, mover) = (Account::new(budget), game.status().next()?);
        let (least, share) = FINISHING;
        let spent = |nodes| (budget.spent(nodes) / share).min(nodes as f64 / least as f64);
        let counting = Account::new(Budget::gauge(&spent));
        let count = || {
            let mut mate_search = MateSearch::new(Board::new(game), counting.until(1.0).meter());
            let found = if mover == winner {
                mate_search.fastest(&[], moves)?
            } else if mate_search.loses(moves)? {
                mate_search.longest(&[], moves)?
            } else {
                None
            };
            counted(game, &mut mate_search, found.ok_or(Stopped)?)
        };
        let exact = count();
        account.charge(counting.nodes());
        let search = |part: &Account<'_>| self.best_except(game, &[], part);
        exact
            .ok()
            .or_else(|| account.part(1.0, VARIATION_NODES, search))
    }

    /// Like [`Engine::best_except`], but it looks harder for a win, and then for a shorter one.
    pub(crate) fn shortest_except(
        &mut self,
        game: &Game,
        except: &[Cell],
        account: &Account<'_>,
    ) -> Option<Candidate> {
        let best = self.best_with(game, except, FOR_THREATS[1], account)?;
        let spots = Vec::from_iter(except.iter().copied().map(Spot::of));
        Some(account.part(1.0, u64::MAX, |part| {
            self.shortened(game, &spots, best, part)
        }))
    }

    /// The best move that is not in `except`. A proof is about all such moves: none does better.
    pub(crate) fn best_except(
        &mut self,
        game: &Game,
        except: &[Cell],
        account: &Account<'_>,
    ) -> Option<Candidate> {
        self.best_with(game, except, FOR_THREATS[0], account)
    }

    fn best_with(
        &mut self,
        game: &Game,
        except: &[Cell],
        for_threats: f64,
        account: &Account<'_>,
    ) -> Option<Candidate> {
        game.legal_moves().find(|cell| !except.contains(cell))?;
        let spots = match off_centre(game) {
            Some(others) if except.is_empty() => others,
            _ => except.iter().copied().map(Spot::of).collect(),
        };
        let free = game.free_cells().count();
        if free <= TINY_BOARD {
            let exact = account.extra(u64::MAX, |stage| {
                let mut mate_search = MateSearch::new(Board::new(game), stage.meter());
                let best = mate_search.best(&spots, free.div_ceil(2))?;
                counted(game, &mut mate_search, best.ok_or(Stopped)?)
            });
            return exact.ok();
        }
        if free <= SMALL_BOARD {
            let glance = account.until(0.25).at_most(200_000);
            let found = self.search_except(game, &spots, Options::EXPLAIN, glance);
            let favourite = self.searched(game, &spots, found, account)?;
            if favourite.wins_in.is_some() {
                return Some(favourite);
            }
            if let Ok(proven) = self.exhaust(game, except, favourite, account) {
                return Some(proven);
            }
        }
        let first = account.until(BEFORE_THREATS);
        let mut found = self.search_except(game, &spots, Options::EXPLAIN, first);
        if score::moves_left(found.score).is_none() {
            let threats = |part: &Account<'_>| self.either_by_threats(game, &spots, part);
            if let Some(win) = account.part(for_threats, u64::MAX, threats) {
                return Some(self.tidied(game, &spots, win, account));
            }
            found = self.search_except(game, &spots, Options::EXPLAIN, account.until(1.0));
        }
        self.searched(game, &spots, found, account)
    }

    /// What a proving search has just `found`.
    fn searched(
        &self,
        game: &Game,
        except: &[Spot],
        found: Found,
        account: &Account<'_>,
    ) -> Option<Candidate> {
        let mover = game.status().next()?;
        let variation = account.extra(VARIATION_NODES, |stage| self.variation(game, found, stage));
        let (Some(length), Ok(variation)) = (score::moves_left(found.score), &variation) else {
            // A proof that can't be shown counts as a guess, and no guess is certain.
            let chances = score::estimate(found.score, mover).chances(Mark::X);
            let variation = variation.unwrap_or(vec![found.best.cell(game.size())?]);
            return Candidate::new(Verdict::Estimated(chances.clamp(1, 99)), None, variation);
        };
        let wins_in = (length as usize).div_ceil(2);
        let winner = if score::is_win(found.score) {
            mover
        } else {
            mover.other()
        };
        let verdict = Verdict::Proven(Value::Win(winner));
        let best = Candidate::new(verdict, Some(wins_in), variation.clone())?;
        Some(self.tidied(game, except, best, account))
    }
}

/// A move whose count is exact. An open one must have been counted to the end of the board.
pub(crate) fn counted(
    game: &Game,
    mate_search: &mut MateSearch<'_>,
    (spot, count): (Spot, Count),
) -> Result<Candidate, Stopped> {
    let mover = mate_search.board.mover();
    let (value, wins_in) = match count {
        Count::Win(moves) => (Value::Win(mover), Some(moves)),
        Count::Open => (Value::Draw, None),
        Count::Loss(moves) => (Value::Win(mover.other()), Some(moves)),
    };
    let spots = mate_search.variation(spot, count)?.into_iter();
    let variation = spots.filter_map(|spot| spot.cell(game.size())).collect();
    let candidate = Candidate::new(Verdict::Proven(value), wins_in, variation).ok_or(Stopped)?;
    Ok(Candidate {
        is_exact: wins_in.is_some(),
        ..candidate
    })
}
