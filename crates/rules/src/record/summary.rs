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
    pub fn has_player(&self, name: &str) -> bool {
        Self::is_called(&self.names.join("\n"), name)
    }

    /// Whether each word of `name` is a part of what is `written`, in any letter case. A plain letter
    /// also stands for one with an accent.
    pub fn is_called(written: &str, name: &str) -> bool {
        let plain = |text: &str| typed::fold(&text.to_lowercase());
        let (written, name) = (Vec::from_iter(plain(written).chars()), plain(name));
        let mut words = name.split(|c: char| c.is_whitespace() || c == ',');
        words.all(|word| (0..=written.len()).any(|start| begins_with(&written[start..], word)))
    }
}

fn begins_with(name: &[char], word: &str) -> bool {
    let is_accented = |letter| matches!(letter, '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
    let mut letters = name.iter().copied();
    word.chars().all(|typed| {
        let fits = |letter| letter == typed || (typed.is_ascii_alphabetic() && is_accented(letter));
        letters.next().is_some_and(fits)
    })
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
