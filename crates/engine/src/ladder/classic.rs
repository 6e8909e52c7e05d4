//! The levels on 3×3, where a child should be able to beat the first and nearly every move matters.
//!
//! Good play here is a draw, so what sets the higher levels apart is the traps that they lay.

use fastrand::Rng;
use noughts_rules::Game;

use super::glance;
use crate::{
    Engine, Level,
    board::{Board, Spot, threat::*},
    budget::{Account, Stopped},
    mate_search::{Count, MateSearch},
    search::Found,
};

/// No win takes more moves.
const LONGEST: usize = 4;
/// How many quick replies to each move are imagined.
const GLANCES: usize = 6;

impl Engine {
    pub(super) fn imitate_classic(
        &mut self,
        game: &Game,
        level: Level,
        account: &Account<'_>,
    ) -> Option<Found> {
        // In 48ths, the chances that a move is careless, that it is made without a plan, and that
        // it is made without a thought for the opponent's plan.
        let (careless, hasty, unwary) = match level.number() as u32 {
            number @ ..=4 => (16 * (4 - number), 48, 48),
            number @ ..=8 => (0, 12 * (8 - number), 48 - 6 * (number - 4)),
            number => (0, 0, 6 * (12 - number)),
        };
        let (board, luck) = (Board::new(game), self.rng.u32(..48));
        let best = if luck < careless {
            anywhere(&board, &mut self.rng)
        } else if luck < hasty {
            at_a_glance(&board, &mut self.rng)
        } else {
            account.extra(u64::MAX, |stage| {
                let mut search = MateSearch::new(board.clone(), stage.meter());
                cunning(&mut search, luck >= unwary, &mut self.rng).ok()?
            })
        };
        Some(self.unsearched(&board, best?))
    }
}

/// Takes a win, blocks every other time, and otherwise plays any cell.
fn anywhere(board: &Board, rng: &mut Rng) -> Option<Spot> {
    glance::win_or_block(board, rng.bool(), rng).or_else(|| rng.choice(board.choices(FREE, 0)))
}

/// Takes a win, blocks one, and otherwise plays where lines look longest.
fn at_a_glance(board: &Board, rng: &mut Rng) -> Option<Spot> {
    let forced = glance::win_or_block(board, true, rng);
    forced.or_else(|| glance::most_appealing(board, board.choices(FREE, 0), |_, _, _| true, rng))
}

/// Takes the fastest win, blocks one, and otherwise lays a trap. If it `is_wary`, it is perfect.
fn cunning(
    search: &mut MateSearch<'_>,
    is_wary: bool,
    rng: &mut Rng,
) -> Result<Option<Spot>, Stopped> {
    let best = search.best(&[], LONGEST)?;
    match best {
        Some((spot, Count::Win(_))) => return Ok(Some(spot)),
        Some((spot, Count::Loss(_))) if is_wary => return Ok(Some(spot)),
        _ => {}
    }
    let mut traps = Vec::new();
    for spot in search.board.choices(FREE, 0) {
        if search.holds_by(spot, if is_wary { LONGEST } else { 1 })? {
            let pitfalls = search.after(spot, |search| pitfalls(search, rng))?;
            traps.push(((1 + pitfalls) * rng.usize(100..200), spot));
        }
    }
    let trap = traps.into_iter().max_by_key(|&(promise, _)| promise);
    Ok(trap.map(|(_, spot)| spot).or(best.map(|(spot, _)| spot)))
}

/// How many replies lose for the mover. Those that would be made at a glance count again.
fn pitfalls(search: &mut MateSearch<'_>, rng: &mut Rng) -> Result<usize, Stopped> {
    let board = &search.board;
    if glance::win_or_block(board, true, rng).is_some() {
        return Ok(0);
    }
    let mut replies = board.choices(FREE, 0);
    replies.extend((0..GLANCES).filter_map(|_| at_a_glance(board, rng)));
    let mut count = 0;
    for reply in replies {
        count += usize::from(!search.holds_by(reply, LONGEST)?);
    }
    Ok(count)
}
