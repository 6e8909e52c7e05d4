//! How far lessons, sets and drills have got, kept in the data folder.

use anyhow::Result;
use noughts_play::{local::Local, practice::Progress};
use noughts_words::{Text, t};

use super::DataFile;
use crate::{text::cause_of, today::now};

const NAME: &str = "progress.txt";

/// The progress as it was last read or written.
pub(crate) struct ProgressFile(Progress);

/// Also returns what the player should be told, if some of the file had to be kept aside.
fn read(file: &DataFile) -> Result<(Progress, Option<Text>)> {
    file.read_as(|text| Progress::read(text, now()))
}

impl ProgressFile {
    pub(super) fn read_into(local: &mut Local, warnings: &mut Vec<Text>) -> Self {
        let found = DataFile::existing(NAME).and_then(|file| file.as_ref().map(read).transpose());
        let (progress, remark) = match found {
            Ok(Some(found)) => found,
            Ok(None) => (Progress::read("", now()), None),
            Err(error) => (
                Progress::read("", now()),
                Some(t!("progress-unread", error = cause_of(&error))),
            ),
        };
        warnings.extend(remark);
        local.set_progress(progress.clone());
        Self(progress)
    }

    /// Returns what the player should be told.
    pub(super) fn save(&mut self, local: &Local) -> Option<Text> {
        if *local.progress() == self.0 {
            return None;
        }
        let write = || {
            // Another terminal may have got further with something else meanwhile.
            let file = DataFile::open(NAME)?;
            let (mut progress, remark) = read(&file)?;
            progress.merge(&self.0, local.progress());
            file.write(&progress.to_string())?;
            anyhow::Ok(remark)
        };
        let remark =
            write().unwrap_or_else(|error| Some(t!("progress-unkept", error = cause_of(&error))));
        self.0 = local.progress().clone();
        remark
    }
}
