//! How long a puzzle takes to find, over twenty seeds for each board and length.
#![allow(clippy::print_stdout, clippy::unwrap_used)]

use std::time::Instant;

use noughts_engine::{Budget, Puzzle};
use noughts_rules::Rules;

const SEEDS: usize = 20;

fn main() {
    for &rules in Rules::RECOMMENDED {
        let longest = if rules == Rules::CLASSIC {
            3
        } else {
            Puzzle::LONGEST
        };
        for wins_in in 1..=longest {
            let (mut times, mut found) = (Vec::new(), 0);
            for seed in 0..SEEDS as u64 {
                let start = Instant::now();
                let puzzle = Puzzle::find(rules, wins_in, seed, Budget::nodes(u64::MAX));
                times.push(start.elapsed().as_millis());
                found += usize::from(puzzle.is_some());
            }
            times.sort_unstable();
            let (size, median, most) = (rules.size(), times[SEEDS / 2], times[SEEDS - 1]);
            println!(
                "{size}, win in {wins_in}: {found} found, median {median} ms, longest {most} ms"
            );
        }
    }
}
