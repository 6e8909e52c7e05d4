//! How hard the next puzzles should be, kept in the data folder.

use noughts_play::local::{Local, Ranks};
use noughts_words::{Text, t};

use super::DataFile;
use crate::text::cause_of;

const NAME: &str = "puzzles.txt";

/// The ranks as they were last read or written.
pub(crate) struct RanksFile(Ranks);

impl RanksFile {
    /// Without a file, puzzles start from the easiest.
    pub(super) fn read_into(local: &mut Local, warnings: &mut Vec<Text>) -> Self {
        let found = DataFile::existing(NAME)
            .and_then(|file| file.map(|file| file.read_as(Ranks::read)).transpose());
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
            let (mut ranks, remark) = file.read_as(Ranks::read)?;
            ranks.take_latest(&self.0);
            file.write(&ranks.to_string())?;
            anyhow::Ok(remark)
        };
        write().unwrap_or_else(|error| Some(t!("ranks-unkept", error = cause_of(&error))))
    }
}
