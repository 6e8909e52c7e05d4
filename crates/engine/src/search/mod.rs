//! Looking ahead: alpha-beta, run ever deeper until the budget ends.

mod alpha_beta;
mod moves;
pub(crate) mod score;
mod selective;
mod table;
mod tactics;
mod variation;

use fastrand::Rng;

use crate::{
    board::{Board, Spot, threat::*},
    budget::{Meter, Stopped},
    network::{Evaluator, Network},
};
use alpha_beta::Node;
use score::{INFINITE, is_loss, is_win, moves_left};
pub(crate) use selective::Tuning;
pub(crate) use table::Table;
pub(crate) use variation::LONGEST_GUESS;

/// The depth of one ordinary move.
const PLY: i32 = 64;

#[derive(Clone, Copy)]
pub(crate) struct Options {
    /// The deepest pass, in moves.
    pub(crate) depth: i32,
    /// Each move at the root gets a random bonus of up to this, which varies the play.
    pub(crate) noise: i32,
    /// No sequence is followed for more than this many moves.
    pub(crate) sight: usize,
    /// Examine every defence before calling a position lost, which makes wins and losses proofs.
    pub(crate) proving: bool,
    /// After a win or a loss is seen, look on for a shorter one.
    pub(crate) shortens: bool,
}

impl Options {
    pub(crate) const PLAY: Self = Self {
        depth: 100,
        noise: 4,
        sight: usize::MAX,
        proving: false,
        shortens: true,
    };
    pub(crate) const PROVE: Self = Self {
        shortens: false,
        ..Self::EXPLAIN
    };
    pub(crate) const EXPLAIN: Self = Self {
        noise: 0,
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

pub(crate) struct Search<'a> {
    board: Board,
    evaluator: Evaluator<'a>,
    tuning: &'a Tuning,
    table: &'a Table,
    meter: Meter<'a>,
    proving: bool,
    sight: usize,
    /// The untried moves of every node from the root down, each with its urgency.
    moves: Vec<(i32, Spot)>,
    /// The urgency that each cell has earned for each mark, by working or failing lately.
    history: [[i32; Spot::COUNT]; 2],
    /// The last move that worked at each distance from the root.
    killers: [Option<Spot>; 64],
}

#[derive(Clone, Copy)]
struct RootMove {
    spot: Spot,
    /// The logarithm of the chance that this move is best, before any search.
    log_prior: i32,
    bonus: i32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        board: Board,
        network: &'a Network,
        tuning: &'a Tuning,
        table: &'a Table,
        meter: Meter<'a>,
    ) -> Self {
        Self {
            evaluator: Evaluator::new(network, &board),
            board,
            tuning,
            table,
            meter,
            proving: false,
            sight: usize::MAX,
            moves: Vec::new(),
            history: [[0; Spot::COUNT]; 2],
            killers: [None; 64],
        }
    }

    /// Searches a board that has an allowed move besides those in `except`. Threads with other numbers
    /// take other paths, and help through the table.
    pub(crate) fn run(
        mut self,
        options: Options,
        except: &[Spot],
        seed: u64,
        thread: usize,
    ) -> Found {
        (self.proving, self.sight) = (options.proving, options.sight);
        let mut roots = self.root_moves(except, options.noise, &mut Rng::with_seed(seed));
        let mut found = Found {
            best: roots[0].spot,
            score: self.evaluator.value(&self.board),
            depth: 0,
        };
        if self.board.makes(found.best, self.board.mover(), FIVE) {
            return Found {
                score: score::win_in(1),
                ..found
            };
        }
        // Reductions hide some lines until the depth is well past the length of the game.
        let deepest = options
            .depth
            .min(3 * self.board.free().min(options.sight) as i32);
        for depth in 1..=deepest {
            let extra = thread as i32 % 2 * PLY / 2;
            let before = found;
            let pass = self.aim(&mut roots, depth * PLY + extra, &mut found);
            // The table may have forgotten a part of a proof, which is still a proof.
            if options.proving
                && is_win(before.score.abs())
                && found.score.abs() < before.score.abs()
            {
                found = before;
            }
            if pass.is_err() {
                break;
            }
            found.depth = depth;
            let settled =
                moves_left(found.score).is_some_and(|moves| !options.shortens || depth > moves + 4);
            if settled || (roots.len() == 1 && depth >= 6 && !options.proving) {
                break;
            }
        }
        found
    }

    /// The moves that don't lose at once, most promising first; or some move, if all do.
    fn root_moves(&mut self, except: &[Spot], noise: i32, rng: &mut Rng) -> Vec<RootMove> {
        let own = self.board.mover();
        let add = |search: &mut Self, own, other| {
            let choices = search.board.choices(own, other).into_iter();
            search.moves.extend(choices.map(|spot| (0, spot)));
        };
        if self.board.count(own, FIVE) > 0 {
            add(self, FIVE, 0);
        } else if self.board.count(own.other(), FIVE) > 0 {
            add(self, 0, FIVE);
        } else if self.board.is_threatened() {
            self.generate();
        } else {
            add(self, FREE, 0);
        }
        if self.moves.is_empty() {
            add(self, 0, FORK);
        }
        if self.moves.iter().all(|(_, spot)| except.contains(spot)) {
            add(self, FREE, 0);
        }
        self.moves.retain(|(_, spot)| !except.contains(spot));
        self.rank(0, 0);
        rng.shuffle(&mut self.moves);
        self.moves.sort_by_key(|&(log_prior, _)| -log_prior);
        let with_bonus = |(log_prior, spot)| RootMove {
            spot,
            log_prior,
            bonus: rng.i32(0..=noise),
        };
        self.moves.drain(..).map(with_bonus).collect()
    }

    /// Searches to `depth` in a narrow window around the last score, widening it until the score fits.
    fn aim(
        &mut self,
        roots: &mut [RootMove],
        depth: i32,
        found: &mut Found,
    ) -> Result<(), Stopped> {
        let mut margin = if depth > 4 * PLY {
            self.tuning.window as i32
        } else {
            2 * INFINITE
        };
        let (mut alpha, mut beta) = (found.score - margin, found.score + margin);
        loop {
            (alpha, beta) = (alpha.max(-INFINITE), beta.min(INFINITE));
            let score = self.pass(
                roots,
                Node {
                    alpha,
                    beta,
                    depth,
                    ply: 0,
                },
                found,
            )?;
            margin = (2 * margin).clamp(1, 2 * INFINITE);
            if score <= alpha {
                alpha = score - margin;
            } else if score >= beta {
                beta = score + margin;
            } else {
                found.score = score;
                return Ok(());
            }
        }
    }

    /// Searches the root moves, moving each new best to the front. `found` gets the best move as
    /// soon as it is known, but a loss only once every move has been tried.
    fn pass(
        &mut self,
        roots: &mut [RootMove],
        root: Node,
        found: &mut Found,
    ) -> Result<i32, Stopped> {
        let shifted = |score: i32, by: i32| {
            if is_win(score.abs()) {
                score
            } else {
                score + by
            }
        };
        let mut best = -INFINITE;
        for tried in 0..roots.len() {
            let RootMove {
                spot,
                log_prior,
                bonus,
            } = roots[tried];
            let alpha = shifted(best.max(root.alpha), -bonus);
            let node = Node {
                alpha,
                beta: shifted(root.beta, -bonus).max(alpha + 1),
                ..root
            };
            let score = self.try_move((log_prior, spot), node, tried == 0)?;
            best = best.max(shifted(score, bonus));
            if score > alpha {
                roots[..=tried].rotate_right(1);
                found.best = spot;
                found.score = if is_loss(score) { found.score } else { score };
            }
            if best >= root.beta {
                break;
            }
        }
        Ok(best)
    }
}
