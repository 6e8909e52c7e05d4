//! How hard the next puzzles should be, kept in the data folder.

use anyhow::Result;
use noughts_play::local::{Local, Ranks};
use noughts_words::{Text, t};

use super::DataFile;
use crate::text::cause_of;

const NAME: &str = "puzzles.txt";

/// The ranks as they were last read or written.
pub(crate) struct RanksFile(Ranks);

/// Also returns what the player should be told, if some of the file had to be kept aside.
fn read(file: &DataFile) -> Result<(Ranks, Option<Text>)> {
    let text = String::from_utf8_lossy(&file.bytes);
    let text = text.trim_start_matches('\u{feff}').trim();
    let ranks = Ranks::read(text);
    let readable = ranks.to_string();
    let remark = (readable != text).then(|| file.repair(&readable));
    Ok((ranks, remark.transpose()?))
}

impl RanksFile {
    /// Without a file, puzzles start from the easiest.
    pub(crate) fn read_into(local: &mut Local, warnings: &mut Vec<Text>) -> Self {
        let found = DataFile::existing(NAME).and_then(|file| file.as_ref().map(read).transpose());
        let (ranks, remark) = match found {
            Ok(found) => found.unwrap_or_default(),
            Err(error) => (
                Ranks::default(),
                Some(t!("ranks-unread", error = cause_of(&error))),
            ),
        };
        warnings.extend(remark);
        local.set_ranks(ranks.clone());
        Self(ranks)
    }

    /// Returns what the player should be told.
    pub(super) fn save(&mut self, local: &Local) -> Option<Text> {
        if *local.ranks() == self.0 {
            return None;
        }
        self.0 = local.ranks().clone();
        let write = || {
            // Another terminal may have solved puzzles on other boards meanwhile.
            let file = DataFile::open(NAME)?;
            let (mut ranks, remark) = read(&file)?;
            ranks.take_latest(&self.0);
            file.write(&ranks.to_string())?;
            anyhow::Ok(remark)
        };
        write().unwrap_or_else(|error| Some(t!("ranks-unkept", error = cause_of(&error))))
    }
}
