//! Saving the games that have ended in a room.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use noughts_words::{Text, t};

use super::{Link, Table, http};
use crate::{
    keep::{Lock, names, read_existing},
    text::cause_of,
};

/// Saves each in this folder, and never over anything else. Returns what the player should be told.
pub(crate) fn save_games(table: &Table) -> Text {
    let numbers = 1..=table.state().finished();
    let saved = numbers.filter_map(|number| save(table.link(), number).transpose());
    match saved.collect::<Result<Vec<_>>>().as_deref() {
        Err(error) => t!("games-unsaved", error = cause_of(error)),
        Ok([]) => t!("games-none"),
        Ok([file]) => t!("game-saved", file),
        Ok([first, .., last]) => {
            t!("games-saved", first, last)
        }
    }
}

/// Returns the file's name, unless the room is from a release that didn't keep this game.
fn save(link: &Link, number: u32) -> Result<Option<String>> {
    let answer = http::ask(link.at(&format!("rooms/{{id}}?download={number}"))?, None)?;
    if answer.status == 404 {
        return Ok(None);
    }
    ensure!(answer.body.starts_with(b"(;"), answer.cause());
    let first = PathBuf::from(format!("noughts-{:.6}-{number}.sgf", link.id));
    let lock = Lock::beside(&first)?;
    let is_usable = |path: &PathBuf| match read_existing(path) {
        Ok(found) => found.is_none_or(|bytes| bytes == answer.body),
        Err(_) => path.symlink_metadata().is_err(),
    };
    let path = names(&first).find(is_usable).unwrap_or_default();
    let name = path.display().to_string();
    lock.replace(&path, &answer.body).context(name.clone())?;
    Ok(Some(name))
}
