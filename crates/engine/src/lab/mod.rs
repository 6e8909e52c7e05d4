//! Training the network and tuning the search, from the engine's games against itself.
//!
//! Everything is seeded and counted in nodes, so a command always gives the same result.
#![allow(clippy::print_stdout)]

mod duel;
mod fit;
mod self_play;

use std::{error::Error, fs, str::FromStr, sync::Arc};

use fastrand::Rng;

use crate::network::{Network, weights::Weights};
use duel::Player;

const USAGE: &str = "\
lab learn FILE ROUNDS GAMES NODES [START]    train a network, from nothing or from START
lab duel GAMES NODES PLAYER PLAYER [SIZE K]  play a match; a player is like weights=FILE,window=30
lab tune GAMES NODES PLAYER                  tune the search's constants
lab openings COUNT                           print even openings for a match runner";

/// Positions kept for training. Older ones, from weaker networks, give way.
const KEPT: usize = 1_500_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Runs the command that `arguments` give.
pub fn run(arguments: &[String]) -> Outcome<()> {
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    match arguments[..] {
        ["learn", file, rounds, games, nodes, ref start @ ..] => {
            learn(
                file,
                rounds.parse()?,
                games.parse()?,
                nodes.parse()?,
                start.first().copied(),
            )?;
        }
        ["duel", games, nodes, first, second, ref board @ ..] => {
            let rules = match board {
                [size, k] => noughts_rules::Rules::new(size.parse()?, Some(k.parse()?), false)?,
                _ => self_play::GOMOKU,
            };
            let players = [&Player::from_str(first)?, &second.parse()?];
            duel::report(players, rules, games.parse()?, nodes.parse()?);
        }
        ["tune", games, nodes, player] => {
            duel::tune(player.parse()?, games.parse()?, nodes.parse()?)
        }
        ["openings", count] => duel::print_openings(count.parse()?),
        _ => return Err(USAGE.into()),
    }
    Ok(())
}

/// Each round plays `games`, then trains on all that is kept, more gently as the rounds go by.
fn learn(file: &str, rounds: u32, games: u32, nodes: u64, start: Option<&str>) -> Outcome<()> {
    let mut rng = Rng::with_seed(nodes);
    let weights = match start {
        Some(start) => Weights::from_bytes(&fs::read(start)?),
        None => fit::random_weights(&mut rng),
    };
    let (mut trainer, mut samples) = (fit::Trainer::new(weights), Vec::new());
    for round in 0..rounds {
        let player = Player {
            network: Arc::new(Network::new(trainer.weights.clone())),
            ..Player::default()
        };
        let before = samples.len();
        (0..games).for_each(|_| samples.extend(self_play::game(&player, nodes, &mut rng)));
        let fresh = samples.len() - before;
        let [value, policy] = trainer.loss(&samples[before..]);
        println!(
            "round {round}: {fresh} new positions, value loss {value:.5}, policy loss {policy:.4}"
        );
        samples.drain(
            ..samples
                .len()
                .saturating_sub(KEPT.min(fresh * (3 + round as usize / 2))),
        );
        let rate = 0.003 * (1.03 - round as f32 / rounds as f32);
        trainer.train(&samples, 8 * fresh, rate, &mut rng);
        fs::write(file, trainer.weights.to_bytes())?;
    }
    Ok(())
}
