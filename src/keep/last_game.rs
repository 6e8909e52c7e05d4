//! The last game played on a terminal, kept in the data folder.
//!
//! Each line of the file is the state of a sitting, the latest first. A sitting takes in the lines
//! that it finds at its start, and leaves those that another terminal writes meanwhile.

use std::{fs, io, mem, path::PathBuf};

use anyhow::{Context, Result};
use noughts_play::local::Local;

use super::data_folder;
use super::file::replace;

/// How many characters the games before the last may take.
const EARLIER_GAMES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct LastGame {
    /// The lines whose games this sitting has.
    own: Vec<String>,
    has_written: bool,
    has_complained: bool,
}

fn path() -> Result<PathBuf> {
    Ok(data_folder()?.join("last-game.txt"))
}

fn lines() -> Result<Vec<String>> {
    match fs::read_to_string(path()?) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        text => Ok(text?.lines().map(str::to_owned).collect()),
    }
}

impl LastGame {
    /// The last game, with the others behind it.
    pub(crate) fn read(&mut self) -> Result<Local> {
        let read = || {
            let (lines, mut last) = (lines()?, None);
            for line in lines.iter().rev() {
                let mut sitting = Local::from_state(line)?;
                if let Some(older) = last {
                    sitting.follow(older);
                }
                last = Some(sitting);
            }
            let last = last.context("no game has been played on a terminal here yet")?;
            anyhow::Ok((lines, last))
        };
        let path = path()?;
        let (lines, last) = read().with_context(|| format!("can't continue from {path:?}"))?;
        self.own = lines;
        Ok(last)
    }

    /// Nobody asked for this, so a failure is mentioned once and stops nothing.
    pub(super) fn save(&mut self, local: &Local) -> Option<String> {
        let state = local.state(EARLIER_GAMES);
        let is_saved = self.has_written && self.own.contains(&state);
        if is_saved || (!self.has_written && local.is_blank()) {
            return None;
        }
        let error = self.write(state).err()?;
        let is_news = !mem::replace(&mut self.has_complained, true);
        is_news.then(|| format!("This game can't be kept for --continue: {error}."))
    }

    /// Whether `--continue` has every move so far.
    pub(super) fn is_sound(&self) -> bool {
        self.has_written && !self.has_complained
    }

    fn write(&mut self, state: String) -> Result<()> {
        let is_anothers =
            |line: &&String| !self.own.contains(line) && Local::from_state(line).is_ok();
        let mut text = format!("{state}\n");
        for line in lines().unwrap_or_default().iter().filter(is_anothers) {
            text += &format!("{line}\n");
        }
        fs::create_dir_all(data_folder()?)?;
        replace(&path()?, text.as_bytes())?;
        (self.own, self.has_written) = (vec![state], true);
        Ok(())
    }
}
