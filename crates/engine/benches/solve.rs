//! Proves the boards whose values are published, and prints the nodes and time for each.
//!
//! `cargo bench --bench solve -- [SECONDS] [THREADS]` sets the limit for each board.
#![allow(clippy::print_stdout, clippy::unwrap_used)]

use std::{process::ExitCode, time::Instant};

use noughts_engine::{Budget, Engine, Value};
use noughts_rules::{Game, Mark, Rules};

const X: Value = Value::Win(Mark::X);
const PUBLISHED: [(&str, usize, Value); 12] = [
    ("3x3", 3, Value::Draw),
    ("4x4", 4, Value::Draw),
    ("4x3", 3, X),
    ("4x4", 3, X),
    ("5x5", 4, Value::Draw),
    ("6x6", 5, Value::Draw),
    ("6x5", 4, X),
    ("7x7", 5, Value::Draw),
    ("8x4", 4, Value::Draw),
    ("8x7", 5, Value::Draw),
    ("9x4", 4, X),
    ("8x8", 5, Value::Draw),
];

fn main() -> ExitCode {
    let mut numbers = std::env::args().filter_map(|argument| argument.parse::<u32>().ok());
    let seconds = f64::from(numbers.next().unwrap_or(60));
    let threads = numbers.next().unwrap_or(1) as usize;
    println!("| Board, K | Value | Nodes | Seconds |\n|---|---|--:|--:|");
    for (size, k, published) in PUBLISHED {
        let game = Game::new(Rules::new(size.parse().unwrap(), Some(k), false).unwrap());
        let start = Instant::now();
        let mut engine = Engine::new(0).with_threads(threads).with_memory(1 << 30);
        let solution = engine.solve(
            &game,
            Budget::gauge(&|_| start.elapsed().as_secs_f64() / seconds),
        );
        let value = match solution.value {
            Some(Value::Win(mark)) => mark.to_string(),
            Some(Value::Draw) => "draw".to_owned(),
            None => "not proven".to_owned(),
        };
        let elapsed = start.elapsed().as_secs_f64();
        println!(
            "| {size}, {k} | {value} | {} | {elapsed:.3} |",
            solution.nodes
        );
        if solution.value.is_some_and(|value| value != published) {
            println!("That differs from the published value.");
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}
