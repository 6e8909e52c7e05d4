//! Searches fixed positions to a fixed number of nodes. The signature changes with any change to
//! what the search does, and the speed with any change to how fast it does it.
#![allow(clippy::print_stdout, clippy::unwrap_used)]

use std::time::Instant;

use noughts_engine::{Budget, Engine, Level};
use noughts_rules::{Game, Rules};

const POSITIONS: [&str; 6] = [
    "h8 i9 j6",
    "c3 e4 d6 g5 f8",
    "h8 h9 j10 i9 g9 i7 i8 j8",
    "m12 k11 l9 j12 k10 j9 j11 i10",
    "b8 d9 c11 e7 e10 f9 g9 c9 b9 b10",
    "h8 g7 g9 i7 h7 h6 f8 g5 j8 i8 i6 f4 e3 g8",
];

fn main() {
    let (start, mut nodes, mut depth, mut signature) = (Instant::now(), 0, 0, 0_u32);
    for moves in POSITIONS {
        let game = Game::from_move_list(Rules::GOMOKU, moves).unwrap();
        let choice = Engine::new(0)
            .choose(&game, Level::Best, Budget::nodes(500_000))
            .unwrap();
        (nodes, depth) = (nodes + choice.nodes, depth + choice.depth);
        let chances = choice.verdict.chances(noughts_rules::Mark::X);
        for part in [
            choice.depth,
            chances.into(),
            game.size().number(choice.cell).unwrap() as u32,
        ] {
            signature = signature.wrapping_mul(257).wrapping_add(part);
        }
    }
    let speed = nodes as f64 / start.elapsed().as_secs_f64() / 1000.0;
    let depth = f64::from(depth) / POSITIONS.len() as f64;
    println!(
        "{nodes} nodes, {speed:.0}k a second, mean depth {depth:.1}, signature {signature:08x}"
    );
}
