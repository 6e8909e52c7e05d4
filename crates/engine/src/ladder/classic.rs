//! The levels on 3×3, where a child should be able to beat the first and nearly every move matters.

use fastrand::Rng;
use noughts_rules::Game;

use super::{MEMORY, glance};
use crate::{
    Engine, Level,
    board::{Board, Spot, threat::*},
    budget::Account,
    search::{Found, Options},
};

const THOUGHTFUL: Options = Options {
    depth: 4,
    noise: 30,
    ..Options::PLAY
};
const NODES: u64 = 20_000;

impl Engine {
    pub(super) fn imitate_classic(
        &mut self,
        game: &Game,
        level: Level,
        account: &Account<'_>,
    ) -> Option<Found> {
        // In 48ths, the chances that a move is careless, and that it is made without looking ahead.
        let (careless, hasty) = match level.number() as u32 {
            number @ ..=4 => (16 * (4 - number), 48),
            number @ ..=8 => (0, 4 + 11 * (8 - number)),
            number => (0, 12 - number),
        };
        let (board, luck) = (Board::new(game), self.rng.u32(..48));
        if luck >= hasty {
            let mut fresh = self.fresh().with_memory(MEMORY);
            return Some(account.extra(NODES, |stage| fresh.search(game, THOUGHTFUL, stage)));
        }
        let choose = if luck < careless {
            anywhere
        } else {
            at_a_glance
        };
        let best = choose(&board, &mut self.rng)?;
        Some(self.unsearched(&board, best))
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
