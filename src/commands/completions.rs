//! `noughts completions`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{Args, CommandFactory};
use clap_complete::Shell;

#[derive(Args, Debug)]
pub(super) struct Completions {
    /// The shell to write them for
    shell: Shell,
}

impl Completions {
    pub(super) fn run(self) -> Result<()> {
        // `generate` panics if a write fails, so it gets a buffer.
        let mut script = Vec::new();
        let mut cli = super::Cli::command();
        clap_complete::generate(self.shell, &mut cli, "noughts", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
