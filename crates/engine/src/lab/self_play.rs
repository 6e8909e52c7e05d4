//! Games of the engine against itself, and the training samples that they give.

use fastrand::Rng;
use noughts_rules::{Game, Rules};

use super::duel::Player;
use crate::{
    Budget, Engine,
    board::{Board, Patterns, Spot, threat::*},
    budget::Account,
    network::{SCALE, weights::nearness_index},
    search::{Found, Options},
};

pub(super) const GOMOKU: Rules = Rules::PRESETS[2];
/// Games this long are nearly always draws, and are counted so.
pub(super) const LONGEST_GAME: usize = 120;
/// One move in this many is random, so that the network also sees what a search sees: bad play.
const BLUNDER_ODDS: u32 = 14;
/// How much of a position's target comes from the next position's rather than its own search.
const HINDSIGHT: f32 = 0.6;

/// A position from its mover's side: the low four bits of each pattern byte are the mover's.
pub(super) struct Sample {
    /// The cells that are no candidate move, with equal ones counted together.
    pub(super) others: Vec<(Patterns, u8)>,
    /// The candidate moves, the best first, each with its nearness to the two last moves.
    pub(super) moves: Vec<(Patterns, [u8; 2])>,
    /// The share of the points that the mover can expect.
    pub(super) target: f32,
}

pub(super) fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Found {
    engine.search(
        game,
        Options::PLAY,
        Account::new(Budget::nodes(nodes)).until(1.0),
    )
}

/// A few random moves close together, anywhere on the board, that leave neither side far ahead.
pub(super) fn opening(player: &Player, rules: Rules, rng: &mut Rng) -> Game {
    let size = rules.size();
    for attempt in 0.. {
        let (mut game, length, spread) = (Game::new(rules), rng.usize(3..=8), rng.isize(2..=5));
        let middle = size
            .numbered(rng.usize(1..=size.area()))
            .unwrap_or(size.centre());
        while game.moves().len() < length && !game.status().is_over() {
            // A cell that is taken or off the board is just tried again.
            let _ = size
                .step(
                    middle,
                    rng.isize(-spread..=spread),
                    rng.isize(-spread..=spread),
                )
                .map(|cell| game.play(cell));
        }
        if !game.status().is_over()
            && search(&mut player.engine(0), &game, 1500).score.abs() < 100 + 10 * attempt
        {
            return game;
        }
    }
    Game::new(rules)
}

pub(super) fn game(player: &Player, nodes: u64, rng: &mut Rng) -> Vec<Sample> {
    let mut game = opening(player, GOMOKU, rng);
    let (mut engine, mut steps) = (player.engine(rng.u64(..)), Vec::new());
    while !game.status().is_over() && game.moves().len() < LONGEST_GAME {
        let (board, found) = (Board::new(&game), search(&mut engine, &game, nodes));
        let candidates = candidates(&board);
        let blunder = rng
            .choice(candidates.iter().copied())
            .filter(|_| rng.u32(..BLUNDER_ODDS) == 0);
        let own = 1.0 / (1.0 + (-found.score as f32 / SCALE).exp());
        steps.push((
            sample(&board, found.best, &candidates),
            own,
            blunder.is_some(),
        ));
        let cell = blunder.unwrap_or(found.best).cell(game.size());
        if cell.is_none_or(|cell| game.play(cell).is_err()) {
            break;
        }
    }
    let mut next = None;
    let targeted = steps
        .into_iter()
        .rev()
        .filter_map(|(sample, own, blundered)| {
            let later = next
                .filter(|_| !blundered)
                .map_or(own, |next: f32| 1.0 - next);
            let target = *next.insert(own + HINDSIGHT * (later - own));
            sample.map(|sample| Sample { target, ..sample })
        });
    targeted.collect()
}

/// About the moves that the search would rank; none where the threats decide the move.
fn candidates(board: &Board) -> Vec<Spot> {
    let (own, other) = (board.mover(), board.mover().other());
    if board.count(own, FORK) + board.count(other, FIVE) > 0 {
        Vec::new()
    } else if board.count(other, FORK) > 0 {
        board.all(FOUR, FOUR)
    } else {
        board.all(USEFUL, USEFUL)
    }
}

fn sample(board: &Board, best: Spot, candidates: &[Spot]) -> Option<Sample> {
    candidates.first()?;
    let patterns = |spot| {
        let mut patterns = board
            .cell(spot)
            .map(|both| both.rotate_left(4 * board.mover().index() as u32));
        patterns.sort_unstable();
        patterns
    };
    let nearness = |spot: Spot| {
        [0, 1].map(|back| {
            board
                .recent(back)
                .map_or(0, |recent| nearness_index(spot.offset(recent)) as u8)
        })
    };
    let ranked = [best]
        .into_iter()
        .chain(candidates.iter().copied().filter(|&spot| spot != best));
    let rest = board
        .all(FREE, 0)
        .into_iter()
        .filter(|spot| *spot != best && !candidates.contains(spot));
    let mut rest: Vec<_> = rest.map(patterns).collect();
    rest.sort_unstable();
    Some(Sample {
        others: rest
            .chunk_by(|a, b| a == b)
            .map(|same| (same[0], same.len() as u8))
            .collect(),
        moves: ranked
            .map(|spot| (patterns(spot), nearness(spot)))
            .collect(),
        target: 0.5,
    })
}
