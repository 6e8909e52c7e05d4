//! Training a network on files of games.

use std::{
    fs,
    path::{Path, PathBuf},
};

use clap::Args;
use fastrand::Rng;

use super::{
    Outcome,
    fit::{Trainer, random_weights},
    player::read_weights,
    samples::{Sample, Sampler},
};
use crate::network::weights::Weights;

pub(super) const FIRST_RATE: f32 = 0.006;
/// The rate of learning falls in this many steps.
const STEPS: usize = 50;
/// One sample in this many is only tested on.
const HELD_BACK: usize = 50;

#[derive(Args)]
pub(super) struct Learning {
    /// Where the weights go
    output: PathBuf,
    /// How many samples to draw
    count: usize,
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights to start from [default: random ones]
    #[arg(long)]
    start: Option<PathBuf>,
    /// The first rate of learning
    #[arg(long, default_value_t = FIRST_RATE)]
    rate: f32,
}

impl Learning {
    pub(super) fn learn(&self) -> Outcome<()> {
        let (mut rng, mut samples) = (Rng::with_seed(1), Vec::new());
        for file in &self.games {
            read_samples(file, &mut samples)
                .map_err(|error| format!("{}: {error}", file.display()))?;
        }
        let start = match &self.start {
            Some(file) => read_weights(file)?,
            None => random_weights(&mut rng),
        };
        let weights = fit(start, &samples, (self.count, self.rate), &mut rng)?;
        Ok(fs::write(&self.output, weights.to_bytes())?)
    }
}

/// Draws `count` samples, at a `rate` of learning that falls to nothing, and prints how it goes.
pub(super) fn fit(
    start: Box<Weights>,
    samples: &[Sample],
    (count, rate): (usize, f32),
    rng: &mut Rng,
) -> Outcome<Box<Weights>> {
    if samples.len() < HELD_BACK {
        return Err("there are too few positions to learn from".into());
    }
    // Neighbours come from one game, so they are held back together.
    let (samples, held) = samples.split_at(samples.len() - samples.len() / HELD_BACK);
    let mut trainer = Trainer::new(start);
    println!("Learning from {} positions.", samples.len());
    for step in 0..=STEPS {
        if step % 10 == 0 {
            let [value, policy] = trainer.loss(held);
            println!("Losses on unseen games: value {value:.5}, policy {policy:.3}");
        }
        if step < STEPS {
            let rate = rate * (1.0 - step as f32 / STEPS as f32).powf(1.5);
            trainer.train(samples, count / STEPS, rate, rng);
        }
    }
    Ok(trainer.weights)
}

fn read_samples(file: &Path, samples: &mut Vec<Sample>) -> Outcome<()> {
    let mut sampler = Sampler::default();
    for (number, line) in (1..).zip(fs::read_to_string(file)?.lines()) {
        let stretch = line
            .parse()
            .map_err(|error| format!("line {number}: {error}"))?;
        sampler.add(&stretch, samples);
    }
    Ok(())
}
