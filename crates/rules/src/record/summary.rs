//! One of a file's games, in as much as a list of them needs.

use super::Record;
use crate::{Ending, typed};

/// Its texts are as written, so not yet safe to show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    /// X's and O's. A missing one is empty.
    pub names: [String; 2],
    pub event: String,
    pub date: String,
    pub ending: Option<Ending>,
    pub moves: usize,
    /// Its moves, if it is one of a list of openings.
    pub opening: String,
}

impl Summary {
    /// Whether each word of `name` is a part of a player's name, in any letter case.
    pub fn has_player(&self, name: &str) -> bool {
        let plain = |text: &str| typed::fold(&text.to_lowercase());
        let names = plain(&self.names.join("\n"));
        let name = plain(name);
        let mut words = name.split(|c: char| c.is_whitespace() || c == ',');
        words.all(|word| names.contains(word))
    }
}

impl From<Record> for Summary {
    fn from(record: Record) -> Self {
        Self {
            ending: record.tree.ending(),
            moves: record.game().moves().len(),
            names: record.names,
            event: record.event,
            date: record.date,
            opening: String::new(),
        }
    }
}
