//! Puzzles: positions from the engine's own games that are proven to have one answer.
//!
//! Only integers and 32-bit random numbers are used, so a seed gives the same puzzle everywhere.

mod games;
mod judging;

use fastrand::Rng;
use noughts_rules::{Cell, Game, Rules};

use crate::{
    Budget, Engine,
    board::{Board, Spot, threat::*},
    budget::{Account, Stopped},
    mate_search::{Count, MateSearch},
    solve::SMALL_BOARD,
};
use games::Players;

/// With this many free cells or fewer, any position is worth a full look.
const CROWDED: usize = 16;
/// With fewer free cells than this, a guess would do.
const REAL_CHOICE: usize = 4;
/// The moves of a long win.
const LONG: usize = 6;
/// The nodes for a hasty look at a position, and for proving one that passes it.
const GLANCE: u64 = 1_000;
const PROOF: u64 = 150_000;
/// After this many nodes there is taken to be no such puzzle, and on a small board after this many games.
const PATIENCE: u64 = 15_000_000;
const SMALL_GAMES: u32 = 5_000;

/// A position where exactly one move wins in `wins_in` moves, and none wins sooner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The position. The player to move wins.
    pub game: Game,
    /// The winner's moves, the last included.
    pub wins_in: usize,
    /// The moves to the finished line, against the longest defence.
    pub solution: Vec<Cell>,
}

impl Puzzle {
    /// The longest win that may be asked for. Proving that a longer one has no twin takes too long.
    pub const LONGEST: usize = 8;

    /// The puzzle for `seed`. There is none if the budget ends first, or if
    /// thousands of games on this board have no such position.
    pub fn find(rules: Rules, wins_in: usize, seed: u64, budget: Budget<'_>) -> Option<Self> {
        if !(1..=Self::LONGEST).contains(&wins_in) {
            return None;
        }
        let (account, mut rng) = (Account::new(budget), Rng::with_seed(seed));
        let games = if rules.size().area() <= SMALL_BOARD {
            SMALL_GAMES
        } else {
            u32::MAX
        };
        let whole = account.until(1.0).at_most(PATIENCE);
        let players = Players::new(rules);
        let mut mate_search = MateSearch::new(Board::new(&Game::new(rules)), whole.meter());
        for attempt in 0..games {
            let mut game = players.play(&mut mate_search.board, attempt, &mut rng);
            account.charge(players.work(&game));
            mate_search.forget();
            while game.undo().is_some() {
                mate_search.board.undo();

                mate_search.meter = whole.at_most(GLANCE).meter();
                if !looks_right(&mut mate_search, wins_in) {
                    continue;
                }
                mate_search.meter = whole.at_most(PROOF).meter();
                if let Ok(Some(solution)) = only_solution(&mut mate_search, wins_in) {
                    let cells = solution
                        .into_iter()
                        .filter_map(|spot| spot.cell(rules.size()));
                    return Some(Self {
                        game,
                        wins_in,
                        solution: cells.collect(),
                    });
                }
            }
            if whole.is_over() {
                break;
            }
        }
        None
    }

    /// Whether the mover can force a win within `wins_in` moves, if that is settled within the budget.
    pub fn has_answer(game: &Game, wins_in: usize, budget: Budget<'_>) -> Option<bool> {
        let account = Account::new(budget);
        let mut mate_search = MateSearch::new(Board::new(game), account.until(0.5).meter());
        mate_search.is_hasty = true;
        if mate_search.wins(wins_in) == Ok(true) {
            return Some(true);
        }
        (mate_search.is_hasty, mate_search.meter) = (false, account.until(1.0).meter());
        mate_search.wins(wins_in).ok()
    }
}

impl Engine {
    /// A puzzle with a seed of the engine's choosing.
    pub fn puzzle(&mut self, rules: Rules, wins_in: usize, budget: Budget<'_>) -> Option<Puzzle> {
        Puzzle::find(rules, wins_in, self.rng.u64(..), budget)
    }
}

/// Whether threats alone win in just so many moves, and the first of them isn't a forced block.
fn looks_right(mate_search: &mut MateSearch<'_>, wins_in: usize) -> bool {
    let board = &mate_search.board;
    if board.free() <= CROWDED {
        return board.free() >= REAL_CHOICE;
    }
    if board.count(board.mover().other(), FIVE) > 0 && wins_in > 1 {
        return false;
    }
    // With no threat to meet, every quiet move must be ruled out too, which takes too long.
    if wins_in >= LONG && board.free() > SMALL_BOARD && !board.is_threatened() {
        return false;
    }
    mate_search.is_hasty = true;
    let is_right =
        mate_search.wins(wins_in - 1) == Ok(false) && mate_search.wins(wins_in) == Ok(true);
    mate_search.is_hasty = false;
    is_right
}

fn only_solution(
    mate_search: &mut MateSearch<'_>,
    wins_in: usize,
) -> Result<Option<Vec<Spot>>, Stopped> {
    // A second answer is most often a threat too, and a hasty look finds that cheaply.
    let mut first = None;
    for is_hasty in [true, false] {
        mate_search.is_hasty = is_hasty;
        for spot in mate_search
            .board
            .choices(if is_hasty { FOUR | THREE } else { FREE }, 0)
        {
            if first != Some(spot)
                && mate_search.wins_by(spot, wins_in)?
                && first.replace(spot).is_some()
            {
                return Ok(None);
            }
        }
    }
    match first {
        Some(spot) if wins_in == 1 || !mate_search.wins_by(spot, wins_in - 1)? => {
            mate_search.variation(spot, Count::Win(wins_in)).map(Some)
        }
        _ => Ok(None),
    }
}
