//! Training a network from nothing, in rounds of playing itself and learning from those games.

use std::{fs, path::PathBuf, sync::Arc, thread::available_parallelism};

use clap::{Args, value_parser};
use fastrand::Rng;

use super::{
    Outcome,
    fit::random_weights,
    learning::{FIRST_RATE, fit},
    player::Player,
    samples::Sampler,
    self_play,
    stretch::Stretch,
};
use crate::{
    budget::on_threads,
    network::{Network, weights::Weights},
};

/// How often a round draws each position, on average.
const PASSES: usize = 10;

#[derive(Args)]
pub(super) struct Training {
    /// Where the weights go, after each round
    output: PathBuf,
    /// Games in the last round. Each round before it has half as many as the next
    #[arg(long, default_value_t = 32_000)]
    games: usize,
    #[arg(long, default_value_t = 8, value_parser = value_parser!(u32).range(1..=20))]
    rounds: u32,
    /// Nodes a move
    #[arg(long, default_value_t = 3000)]
    nodes: u64,
}

impl Training {
    pub(super) fn train(&self) -> Outcome<()> {
        let (mut rng, mut sampler) = (Rng::with_seed(1), Sampler::default());
        let (mut weights, mut samples) = (random_weights(&mut rng), Vec::new());
        for round in 1..=self.rounds {
            let games = (self.games >> (self.rounds - round)).max(1);
            println!("Round {round}: {games} games.");
            let earlier = samples.len();
            for stretch in self.play(&weights, games, round)? {
                sampler.add(&stretch, &mut samples);
            }
            weights = fit(
                weights,
                &samples,
                (PASSES * samples.len(), FIRST_RATE),
                &mut rng,
            )?;
            fs::write(&self.output, weights.to_bytes())?;
            // A round's games serve the next round too, and after that they are too weak.
            samples.drain(..earlier);
        }
        Ok(())
    }

    /// Each game has a seed of its own, so the number of cores changes nothing.
    fn play(&self, weights: &Weights, games: usize, round: u32) -> Outcome<Vec<Stretch>> {
        let player = Player {
            network: Arc::new(Network::new(&Weights::from_bytes(&weights.to_bytes()))),
            ..Player::default()
        };
        let threads = available_parallelism().map_or(1, usize::from);
        let game = |number: usize| {
            let mut rng = Rng::with_seed(u64::from(round) << 32 | number as u64);
            self_play::game(&player, self.nodes, &mut rng)
        };
        let shares = on_threads(threads, |thread| {
            let numbers = games * thread / threads..games * (thread + 1) / threads;
            numbers.map(game).collect::<Outcome<Vec<_>>>()
        });
        let shares = shares.into_iter().collect::<Outcome<Vec<_>>>()?;
        Ok(shares.into_iter().flatten().flatten().collect())
    }
}
