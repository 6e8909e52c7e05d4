//! `noughts gomocup`.

use anyhow::Result;
use clap::Args;

use crate::{args::ThreadsArg, gomocup};

#[derive(Args, Debug)]
pub(super) struct Gomocup {
    #[command(flatten)]
    threads: ThreadsArg,
    /// Send a MESSAGE with the depth, nodes and time before each move
    #[arg(long)]
    verbose: bool,
}

impl Gomocup {
    pub(super) fn run(self) -> Result<()> {
        gomocup::serve(self.threads.count.into(), self.verbose)
    }
}
