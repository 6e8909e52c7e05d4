//! Looking ahead: alpha-beta, run ever deeper until the budget ends.

mod alpha_beta;
mod moves;
pub(crate) mod score;
mod selective;
mod table;
mod tactics;

use fastrand::Rng;

use crate::{
    board::{Board, Spot, threat::*},
    budget::{Meter, Stopped},
};
use alpha_beta::Node;
use score::{INFINITE, is_loss, is_win, moves_left};
pub(crate) use table::Table;

/// The depth of one ordinary move.
const PLY: i32 = 16;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// The deepest pass, in moves.
    pub(crate) depth: i32,
    /// Each move at the root gets a random bonus of up to this, which varies the play.
    pub(crate) whim: i32,
    /// Examine every defence before calling a position lost, which makes wins and losses proofs.
    pub(crate) proving: bool,
}

impl Options {
    pub(crate) const PLAY: Self = Self {
        depth: 100,
        whim: 4,
        proving: false,
    };
    pub(crate) const PROVE: Self = Self {
        whim: 0,
        proving: true,
        ..Self::PLAY
    };
}

/// The result of the deepest pass.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Found {
    pub(crate) best: Spot,
    pub(crate) score: i32,
    pub(crate) depth: i32,
}

struct Search<'a> {
    board: Board,
    table: &'a Table,
    meter: Meter<'a>,
    proving: bool,
    /// The untried moves of every node from the root down, each with its urgency.
    moves: Vec<(i32, Spot)>,
}

#[derive(Clone, Copy)]
struct RootMove {
    spot: Spot,
    bonus: i32,
}

/// Searches a board that has a free cell. Threads with other numbers take other paths, and help
/// through the table.
pub(crate) fn run(
    board: Board,
    table: &Table,
    options: Options,
    seed: u64,
    thread: usize,
    meter: Meter<'_>,
) -> Found {
    let mut search = Search {
        board,
        table,
        meter,
        proving: options.proving,
        moves: Vec::new(),
    };
    let mut roots = search.root_moves(options.whim, &mut Rng::with_seed(seed));
    let mut found = Found {
        best: roots[0].spot,
        score: search.board.value(),
        depth: 0,
    };
    if search.board.makes(found.best, search.board.mover(), FIVE) {
        return Found {
            score: score::win_in(1),
            ..found
        };
    }
    // Reductions hide some lines until the depth is well past the length of the game.
    let deepest = options.depth.min(3 * search.board.free() as i32);
    for depth in 1..=deepest {
        let extra = thread as i32 % 2 * PLY / 2;
        if search
            .pass(&mut roots, depth * PLY + extra, &mut found)
            .is_err()
        {
            break;
        }
        found.depth = depth;
        let settled =
            moves_left(found.score).is_some_and(|moves| options.proving || depth > moves + 2);
        if settled || (roots.len() == 1 && depth >= 4 && !options.proving) {
            break;
        }
    }
    found
}

impl Search<'_> {
    /// The moves that don't lose at once, most promising first; or some move, if all do.
    fn root_moves(&mut self, whim: i32, rng: &mut Rng) -> Vec<RootMove> {
        let (board, own) = (&self.board, self.board.mover());
        let mut spots = if board.count(own, FIVE) > 0 {
            board.all(FIVE, 0)
        } else if board.count(own.other(), FIVE) > 0 {
            board.all(0, FIVE)
        } else {
            if !self.generate(None)
                && (self.proving || self.moves.is_empty() || self.board.free() <= 30)
            {
                self.generate_rest();
            }
            self.moves.drain(..).map(|(_, spot)| spot).collect()
        };
        if spots.is_empty() {
            spots = self.board.all(0, FORK);
        }
        rng.shuffle(&mut spots);
        spots.sort_by_key(|&spot| -self.board.urge(spot));
        let with_bonus = |spot| RootMove {
            spot,
            bonus: rng.i32(0..=whim),
        };
        spots.into_iter().map(with_bonus).collect()
    }

    /// Searches every root move to `depth`, moving each new best to the front. `found` gets the
    /// best move as soon as it is known, but a loss only once every move has been tried.
    fn pass(
        &mut self,
        roots: &mut [RootMove],
        depth: i32,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        let mut best = -INFINITE;
        for tried in 0..roots.len() {
            let RootMove { spot, bonus } = roots[tried];
            let shifted = |score: i32, by: i32| {
                if is_win(score.abs()) {
                    score
                } else {
                    score + by
                }
            };
            let node = Node {
                alpha: shifted(best, -bonus),
                beta: INFINITE,
                depth,
                ply: 0,
            };
            let score = self.try_move(spot, node, PLY, tried)?;
            if score > node.alpha {
                best = shifted(score, bonus);
                roots[..=tried].rotate_right(1);
                found.best = spot;
                found.score = if is_loss(score) { found.score } else { score };
            }
        }
        found.score = if is_loss(best) { best } else { found.score };
        Ok(())
    }
}
