//! Training the network, tuning the search and calibrating the levels, from the engine's own games.
#![allow(clippy::print_stdout)]

mod calibration;
mod duel;
mod fit;
mod gradient;
mod layers;
mod learning;
mod player;
mod samples;
mod self_play;
mod stretch;
mod training;

use std::error::Error;

use clap::{Args, Parser};
use fastrand::Rng;
use noughts_rules::Rules;

use crate::Level;
use player::Player;

/// What a command gives, or why it failed.
pub type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The engine's laboratory. Everything is seeded and counted in nodes, so a command always gives the
/// same result. A player is `-` for the built-in one, or changes to it like `weights=FILE,window=30`.
#[derive(Parser)]
#[command(name = "lab")]
pub struct Command {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Train a network from nothing but its games against itself
    Train(training::Training),
    /// Print games of a player against itself, on several boards, to learn from
    Play {
        games: u32,
        nodes: u64,
        seed: u64,
        #[arg(default_value = "-")]
        player: Player,
    },
    /// Train a network on the games that `play` printed
    Learn(learning::Learning),
    /// Play a match
    Duel {
        games: u32,
        nodes: u64,
        first: Player,
        second: Player,
        #[command(flatten)]
        board: BoardArg,
    },
    /// Tune the search's constants, and print them
    Tune {
        games: u32,
        nodes: u64,
        #[arg(default_value = "-")]
        player: Player,
    },
    /// Print even openings for a match runner
    Openings {
        count: usize,
        #[command(flatten)]
        board: BoardArg,
    },
    /// Print how each level that is listed for a board scores against the one below
    Ladder {
        #[command(flatten)]
        trial: calibration::Trial,
        /// The lowest level to try
        #[arg(long, default_value = "2")]
        from: Level,
    },
    /// Space the levels evenly, and print their skills
    Calibrate {
        rounds: u32,
        #[command(flatten)]
        trial: calibration::Trial,
    },
}

#[derive(Args)]
struct BoardArg {
    /// The size, K, and free, exact or renju
    #[arg(long = "board", default_value = "15 5 free", value_parser = stretch::rules)]
    rules: Rules,
}

impl Command {
    /// Does it, and prints the results.
    pub fn run(self) -> Outcome<()> {
        match self.task {
            Task::Play {
                games,
                nodes,
                seed,
                player,
            } => {
                let mut rng = Rng::with_seed(seed);
                for _ in 0..games {
                    for stretch in self_play::game(&player, nodes, &mut rng)? {
                        println!("{stretch}");
                    }
                }
            }
            Task::Train(training) => training.train()?,
            Task::Learn(learning) => learning.learn()?,
            Task::Duel {
                games,
                nodes,
                first,
                second,
                board,
            } => duel::report([&first, &second], board.rules, games, nodes),
            Task::Tune {
                games,
                nodes,
                player,
            } => duel::tune(player, games, nodes),
            Task::Openings { count, board } => duel::print_openings(count, board.rules),
            Task::Ladder { trial, from } => trial.report(from),
            Task::Calibrate { rounds, trial } => trial.calibrate(rounds),
        }
        Ok(())
    }
}
