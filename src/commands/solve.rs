//! `noughts solve`.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, value_parser};
use noughts_engine::{Solution, Value};
use noughts_rules::Size;
use noughts_words::{Text, t};
use serde_json::json;

use crate::{
    args::{ThreadsArg, seconds},
    progress::Progress,
    source::GameArgs,
    text,
    thinker::Thinker,
};

#[derive(Args, Debug)]
pub(super) struct Solve {
    /// Give up after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    time: Duration,
    /// The most memory for remembering positions
    #[arg(long, value_name = "MIB", default_value_t = 512, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl Solve {
    pub(super) fn run(self) -> Result<()> {
        let game = self.game.read()?.game().clone();
        let (size, start) = (game.size(), Instant::now());
        let bytes = (self.memory as usize).saturating_mul(1 << 20);
        let mut progress = Progress::new()?;
        let job = Thinker::new(Some(0), self.time, self.threads.count)
            .start(move |engine, budget| engine.with_memory(bytes).solve(&game, budget));
        let seconds = || format!("{:.1}", start.elapsed().as_secs_f64());
        let line = || t!("solving", nodes = job.nodes(), seconds = seconds());
        let solution = progress.wait(&job, line)?;
        drop(progress);

        let report = if self.json {
            let best = solution.best.and_then(|cell| size.number(cell));
            json!({"value": solution.value.map(text::value), "best": best, "nodes": solution.nodes})
                .to_string()
        } else {
            let effort = t!("solve-effort", nodes = solution.nodes, seconds = seconds());
            Text::lines([describe(&solution, size), effort]).to_string()
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn describe(solution: &Solution, size: Size) -> Text {
    let value = match solution.value {
        Some(Value::Win(mark)) => t!("solve-win", mark),
        Some(Value::Draw) => t!("solve-draw"),
        None => t!("solve-unproven"),
    };
    let best = match solution.best.map(|cell| size.label(cell)) {
        Some(cell) => t!("solve-best", proven = solution.value.is_some(), cell),
        None => t!("refused-game-over"),
    };
    Text::lines([value, best])
}
