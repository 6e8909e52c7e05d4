//! `noughts analyse`.

use std::{
    io::{self, Write},
    time::Duration,
};

use anyhow::Result;
use clap::{Args, value_parser};
use noughts_engine::{Candidate, Idea, Verdict};
use noughts_play::words::Voice;
use noughts_rules::Game;
use noughts_words::t;
use serde_json::json;

use crate::{
    args::{ThreadsArg, seconds},
    progress::Progress,
    source::GameArgs,
    text,
    thinker::Thinker,
};

#[derive(Args, Debug)]
pub(super) struct Analyse {
    /// How many moves to list
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u16).range(1..))]
    top: u16,
    /// How long to think, unless all is proven sooner
    #[arg(long, value_name = "SECONDS", default_value = "3", value_parser = seconds)]
    time: Duration,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Analyse {
    pub(super) fn run(self) -> Result<()> {
        let (game, top) = (self.game.read()?.game().clone(), self.top.into());
        let (mut progress, own) = (Progress::new()?, game.clone());
        let job = Thinker::new(Some(0), self.time, self.threads.count)
            .start(move |mut engine, budget| engine.analyse(&own, top, budget));
        let line = || t!("analysing", nodes = job.nodes());
        let candidates = progress.wait(&job, line)?;
        drop(progress);

        let mut out = io::stdout();
        if self.json {
            let candidates: Vec<_> = candidates.iter().map(|one| to_json(&game, one)).collect();
            return Ok(writeln!(out, "{}", json!({"candidates": candidates}))?);
        }
        writeln!(out, "{}\n{}\n", text::board(&game), text::status(&game))?;
        if candidates.is_empty() {
            writeln!(out, "{}", t!("refused-game-over"))?;
        }
        for line in Voice::Terminal.candidates(&game, &candidates) {
            writeln!(out, "{line}")?;
        }
        if candidates.iter().any(|one| !one.verdict.is_proven()) {
            writeln!(out, "{}", t!("chances-explained"))?;
        }
        Ok(())
    }
}

fn to_json(game: &Game, candidate: &Candidate) -> serde_json::Value {
    let size = game.size();
    let value = match candidate.verdict {
        Verdict::Proven(value) => Some(text::value(value)),
        Verdict::Estimated(_) => None,
    };
    json!({
        "cell": size.number(candidate.cell),
        "value": value,
        "wins_in": candidate.wins_in,
        "shortest": candidate.wins_in.map(|_| candidate.is_exact),
        "chances": candidate.verdict.chances(game.mover()),
        "variation": size.numbers(&candidate.variation),
        "idea": text::idea(size, &Idea::of_candidate(game, candidate)),
    })
}
