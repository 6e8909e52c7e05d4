//! The levels below the best, which err as people do: they overlook a line, act on impulse, or stop
//! reading a sequence too soon.

mod classic;
mod glance;
mod habits;

use noughts_rules::{Game, Size};

use crate::{
    Engine, Level,
    board::{Board, Spot, threat::*},
    budget::Account,
    network::Evaluator,
    search::{Found, Options},
};
pub(crate) use habits::Habits;

/// The skill of levels 1 to 11, for [`Habits::of`]. `lab calibrate` prints these.
pub(crate) const SKILLS: [f32; 11] = [
    0.0, 0.96, 1.84, 2.59, 3.13, 3.75, 4.23, 4.88, 5.42, 6.04, 6.9,
];
const MEMORY: usize = 1 << 20;

impl Engine {
    /// The move of a level below the best, or of any on 3×3. It counts nodes, and charges them to `account`.
    pub(crate) fn imitate(
        &mut self,
        game: &Game,
        level: Level,
        account: &Account<'_>,
    ) -> Option<Found> {
        if game.size() == Size::CLASSIC {
            return self.imitate_classic(game, level, account);
        }
        let habits = Habits::of(level, SKILLS[level.number() - 1]);
        self.follow(game, habits, account)
    }

    pub(crate) fn follow(
        &mut self,
        game: &Game,
        habits: Habits,
        account: &Account<'_>,
    ) -> Option<Found> {
        let board = Board::new(game);
        if self.rng.f32() < habits.impulse {
            let best = glance::choose(&board, habits, &mut self.rng)?;
            return Some(self.unsearched(&board, best));
        }
        let options = Options {
            noise: habits.noise as i32,
            sight: (habits.sight + self.rng.f32()) as usize,
            ..Options::PLAY
        };
        let sensible = sensible(&board);
        let mut others = board.all(FREE, 0);
        others.retain(|spot| !sensible.contains(spot));
        let mut fresh = self.fresh().with_memory(MEMORY);
        Some(account.extra(habits.nodes as u64, |stage| {
            fresh.search_except(game, &others, options, stage)
        }))
    }

    fn unsearched(&self, board: &Board, best: Spot) -> Found {
        Found {
            best,
            score: Evaluator::new(&self.network, board).value(board),
            depth: 0,
        }
    }
}

/// The moves that a person would think of: those that threaten or answer a threat, and others close to
/// a mark. If there are none, all moves.
fn sensible(board: &Board) -> Vec<Spot> {
    let marks: Vec<_> = (0..board.moves())
        .filter_map(|back| board.recent(back))
        .collect();
    let forcing = board.all(FIVE | FOUR | THREE, FIVE | FOUR);
    let useful = board.all(USEFUL, USEFUL);
    let mut spots = board.choices(FREE, 0);
    let is_sensible = |spot: &Spot| {
        let reach = if useful.contains(spot) { 2 } else { 1 };
        forcing.contains(spot) || marks.iter().any(|mark| mark.distance(*spot) <= reach)
    };
    if spots.iter().any(is_sensible) {
        spots.retain(is_sensible);
    }
    spots
}
