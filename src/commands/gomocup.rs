//! `noughts gomocup`.

use anyhow::Result;
use clap::Args;
use noughts_engine::Level;

use crate::{args::ThreadsArg, choice, gomocup};

#[derive(Args, Debug)]
pub(super) struct Gomocup {
    /// How well it plays: 1 to 12, or easy (1), medium (4), hard (8) or best (12)
    #[arg(long, default_value = "best", value_parser = choice::LEVEL, hide_possible_values = true)]
    level: Level,
    #[command(flatten)]
    threads: ThreadsArg,
    /// Send a MESSAGE with the depth, nodes and time before each move
    #[arg(long)]
    verbose: bool,
}

impl Gomocup {
    pub(super) fn run(self) -> Result<()> {
        gomocup::serve(self.level, self.threads.count.into(), self.verbose)
    }
}
