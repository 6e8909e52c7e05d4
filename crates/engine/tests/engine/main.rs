//! The engine, from outside.
#![cfg(test)]

mod analysis;
mod hints;
mod levels;
mod openings;
mod oracle;
mod problems;
mod proofs;
mod puzzles;
mod renju;
mod reviews;
mod starts;
mod tactics;

use noughts_engine::Budget;
use noughts_rules::{Game, Rules};

const AMPLE: Budget<'_> = Budget::nodes(20_000_000);

fn game(size: &str, k: usize, moves: &str) -> Game {
    let rules = Rules::new(size.parse().unwrap(), Some(k), false).unwrap();
    Game::from_move_list(rules, moves).unwrap()
}
