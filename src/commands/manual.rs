//! `noughts manual`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, CommandFactory};

#[derive(Args, Debug)]
pub(super) struct Manual {
    /// The folder to write them into, one for each command
    folder: PathBuf,
}

impl Manual {
    pub(super) fn run(self) -> Result<()> {
        clap_mangen::generate_to(super::Cli::command(), &self.folder)
            .with_context(|| format!("can't write into {}", self.folder.display()))
    }
}
