//! How hard the next puzzles should be, kept in the data folder.

use std::{fs, path::PathBuf};

use anyhow::Result;
use noughts_play::local::Local;

use super::data_folder;
use super::file::replace;

/// What the file is known to hold.
pub(crate) struct Ranks(String);

fn path() -> Result<PathBuf> {
    Ok(data_folder()?.join("puzzles.txt"))
}

impl Ranks {
    /// Without a file, puzzles start from the easiest.
    pub(crate) fn read_into(local: &mut Local) -> Self {
        let text = path().ok().and_then(|path| fs::read_to_string(path).ok());
        local.set_ranks(&text.unwrap_or_default());
        Self(local.ranks())
    }

    /// Returns what the player should be told.
    pub(super) fn save(&mut self, local: &Local) -> Option<String> {
        if local.ranks() == self.0 {
            return None;
        }
        self.0 = local.ranks();
        let write = || {
            fs::create_dir_all(data_folder()?)?;
            anyhow::Ok(replace(&path()?, self.0.as_bytes())?)
        };
        let error = write().err()?;
        Some(format!("Your progress at puzzles can't be kept: {error}."))
    }
}
