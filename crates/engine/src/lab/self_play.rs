//! Games of the engine against itself, written down for the network to learn from.

use fastrand::Rng;
use noughts_rules::{Cell, Game, Rules};

use super::{
    Outcome,
    player::Player,
    samples::candidates,
    stretch::{self, Stretch},
};
use crate::{
    Budget, Engine,
    board::{Board, Spot, threat::FIVE},
    budget::Account,
    network::{Evaluator, NAT},
    search::{Found, Options, score},
    vector::widest,
};

pub(super) const GOMOKU: Rules = Rules::GOMOKU;
/// Games this long are nearly always draws, and are counted so.
pub(super) const LONGEST_GAME: usize = 120;
/// The boards that are played, and how many games in a hundred each gets.
const BOARDS: [(&str, usize); 9] = [
    ("15 5 free", 46),
    ("15 5 renju", 18),
    ("20 5 free", 14),
    ("15 5 exact", 10),
    ("9 5 free", 4),
    ("11 5 free", 3),
    ("6 4 free", 2),
    ("7x5 4 free", 2),
    ("13 6 free", 1),
];
/// A game is followed for this many moves once its end has been seen.
const DECIDED_MOVES: usize = 6;
/// The share of a game's positions that get a detour.
const DETOURS: f32 = 0.4;

pub(super) fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Found {
    engine.search(
        game,
        Options::PLAY,
        Account::new(Budget::nodes(nodes)).until(1.0),
    )
}

/// A few random moves close together, anywhere on the board, that leave neither side far ahead.
pub(super) fn opening(player: &Player, rules: Rules, rng: &mut Rng) -> Game {
    let mut engine = player.engine(rng.u64(..));
    for attempt in 0.. {
        let mut game = Game::new(rules);
        let first = rng.choice(game.legal_moves().collect::<Vec<_>>());
        let scattered = first
            .and_then(|cell| game.play(cell).ok())
            .and_then(|()| engine.scatter(&game, rng.usize(3..=8)));
        if let Some(game) = scattered
            && search(&mut engine, &game, 1500).score.abs() < 100 + 10 * attempt
        {
            return game;
        }
    }
    Game::new(rules)
}

/// Openings that a long search still finds even.
pub(super) fn even_openings(rules: Rules, seed: u64) -> impl Iterator<Item = Game> {
    let mut engine = Engine::new(seed);
    (0..).map_while(move |number| {
        let length = 3 + number % 4;
        Some(
            engine
                .balance(&Game::new(rules), length, Budget::nodes(150_000))?
                .0,
        )
    })
}

/// One game, and its detours. Those show the network what a search sees: play that is a little off.
pub(super) fn game(player: &Player, nodes: u64, rng: &mut Rng) -> Outcome<Vec<Stretch>> {
    let boards = BOARDS.iter().flat_map(|&(board, share)| vec![board; share]);
    let board = rng
        .choice(boards.collect::<Vec<_>>())
        .ok_or("there is no board")?;
    let mut game = opening(player, stretch::rules(board)?, rng);
    let (mut engine, mut stretches) = (player.engine(rng.u64(..)), vec![Stretch::after(&game)]);
    let mut decided = 0;
    while game.moves().len() < LONGEST_GAME && decided < DECIDED_MOVES {
        let mut detour = game.clone();
        let Some((cell, score)) = play_best(&mut engine, &mut game, nodes) else {
            break;
        };
        stretches[0].searched.push((cell, score));
        if score::is_win(score.abs()) {
            decided += 1;
        } else if rng.f32() < DETOURS {
            for _ in 0..rng.u32(1..=5) {
                play_likely(player, &mut detour, rng);
            }
            let mut stretch = Stretch::after(&detour);
            let searched = (0..2).filter_map(|_| play_best(&mut engine, &mut detour, nodes));
            stretch.searched.extend(searched);
            stretches.push(stretch);
        }
    }
    Ok(stretches)
}

fn play_best(engine: &mut Engine, game: &mut Game, nodes: u64) -> Option<(Cell, i32)> {
    game.status().next()?;
    let found = search(engine, game, nodes);
    let cell = found.best.cell(game.size())?;
    game.play(cell).ok()?;
    Some((cell, found.score))
}

/// Plays a move drawn by the chances that the network gives, made a little more even.
fn play_likely(player: &Player, game: &mut Game, rng: &mut Rng) -> Option<()> {
    let board = Board::new(game);
    let evaluator = Evaluator::new(&player.network, &board);
    let policy = widest(|vectors| evaluator.policy(&board, vectors));
    let mut drawn = |spot: Spot| {
        let luck = -(-rng.f32().max(1e-9).ln()).ln();
        policy.logit(board.cell(spot), spot) + (1.2 * NAT * luck) as i32
    };
    let spots = [board.choices(0, FIVE), candidates(&board)].concat();
    let spot = spots.into_iter().max_by_key(|&spot| drawn(spot))?;
    game.play(spot.cell(game.size())?).ok()
}
