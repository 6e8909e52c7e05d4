//! `noughts solve`.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{Args, value_parser};
use noughts_engine::{Solution, Value};
use noughts_rules::Size;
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
        let effort = |nodes| format!("{nodes} nodes in {:.1} s", start.elapsed().as_secs_f64());
        let solution = progress.wait(&job, || {
            format!("Solving: {}. Ctrl-C stops.", effort(job.nodes()))
        })?;
        drop(progress);

        let report = if self.json {
            let best = solution.best.and_then(|cell| size.number(cell));
            json!({"value": solution.value.map(text::value), "best": best, "nodes": solution.nodes})
                .to_string()
        } else {
            format!(
                "{}\nSearched {}.",
                describe(&solution, size),
                effort(solution.nodes)
            )
        };
        Ok(writeln!(io::stdout(), "{report}")?)
    }
}

fn describe(solution: &Solution, size: Size) -> String {
    let (value, kind) = match solution.value {
        Some(Value::Win(mark)) => (format!("{mark} wins"), "move"),
        Some(Value::Draw) => ("draw".to_owned(), "move"),
        None => ("not proven".to_owned(), "guess"),
    };
    match solution.best {
        Some(cell) => format!("Value: {value}\nBest {kind}: {}", size.label(cell)),
        None => format!("Value: {value}\nThe game is over."),
    }
}
