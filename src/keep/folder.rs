//! The data folder.

use std::path::PathBuf;

use anyhow::{Context, Result};

/// Where games, rooms and seats are kept. It may not exist yet.
pub(crate) fn data_folder() -> Result<PathBuf> {
    let folder = match std::env::var_os("NOUGHTS_DATA") {
        Some(folder) => Some(folder.into()),
        None => dirs::data_local_dir().map(|data| data.join("noughts")),
    };
    folder.context("there is no data folder. Name one in NOUGHTS_DATA")
}
