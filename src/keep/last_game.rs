//! The last game played on a terminal, kept in the data folder.
//!
//! Each line of the file is the state of a sitting, the latest first. A sitting takes in the lines
//! that it finds at its start, and leaves those that another terminal writes meanwhile.

use std::mem;

use anyhow::Result;
use noughts_play::local::Local;
use noughts_words::{Text, t};

use super::DataFile;
use crate::text::cause_of;

const NAME: &str = "last-game.txt";
/// How many characters the games before the last may take.
const EARLIER_GAMES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct LastGame {
    /// The lines whose games this sitting has.
    own: Vec<String>,
    has_written: bool,
    has_complained: bool,
}

/// What can be read of the file.
#[derive(Default)]
struct Sittings {
    /// Each with its line.
    read: Vec<(String, Local)>,
    is_damaged: bool,
}

impl Sittings {
    /// Passes over one line for each that is `known`. Another terminal may have written the same.
    fn of(file: &DataFile, known: &[String]) -> Self {
        let (mut sittings, mut known) = (Self::default(), Vec::from_iter(known));
        let text = String::from_utf8_lossy(&file.bytes);
        let is_cut_off = !text.is_empty() && !text.ends_with('\n');
        sittings.is_damaged = is_cut_off || text.as_bytes() != file.bytes;
        let mut text = &*text;
        // On a board with a size, what is left of cell 130 would pass for cell 13.
        if is_cut_off
            && text
                .lines()
                .last()
                .is_some_and(|line| line.contains("size="))
        {
            text = text.trim_end_matches(|c: char| c.is_ascii_digit());
        }
        for line in text.trim_start_matches('\u{feff}').lines().map(str::trim) {
            match known.iter().position(|own| *own == line) {
                Some(index) => drop(known.swap_remove(index)),
                None => sittings.take_in(line),
            }
        }
        sittings
    }

    fn take_in(&mut self, line: &str) {
        // A link's unknown fields are ignored, so any text at all would pass for an empty board.
        let is_state = line.starts_with('?') && line.contains('=');
        match Local::from_state(line) {
            _ if line.is_empty() => {}
            Ok(local) if is_state => self.read.push((line.to_owned(), local)),
            _ => {
                self.is_damaged = true;
                let salvaged = Local::salvage(line);
                self.read
                    .extend(salvaged.map(|local| (local.state(usize::MAX), local)));
            }
        }
    }

    fn text(&self) -> String {
        self.read
            .iter()
            .map(|(line, _)| format!("{line}\n"))
            .collect()
    }

    /// Writes the file as `text`. Returns what the player should be told, if it was damaged.
    fn write(&self, file: &DataFile, text: &str) -> Result<Option<Text>> {
        if self.is_damaged {
            file.repair(text).map(Some)
        } else {
            file.write(text).map(|()| None)
        }
    }
}

impl LastGame {
    /// The last game, if there is one, with the others behind it. What can't be read is kept aside,
    /// and named in the `warnings`.
    pub(crate) fn read(&mut self, warnings: &mut Vec<Text>) -> Result<Option<Local>> {
        let Some(file) = DataFile::existing(NAME)? else {
            return Ok(None);
        };
        let sittings = Sittings::of(&file, &[]);
        if sittings.is_damaged {
            // What can be read opens even if the file has to stay as it is.
            let repaired = file.repair(&sittings.text());
            warnings.push(
                repaired.unwrap_or_else(|error| t!("error-stated", error = cause_of(&error))),
            );
        }
        let mut last = None;
        for (line, mut sitting) in sittings.read.into_iter().rev() {
            if let Some(older) = last {
                sitting.follow(older);
            }
            last = Some(sitting);
            self.own.push(line);
        }
        Ok(last)
    }

    /// Nobody asked for this, so a failure is mentioned once and stops nothing.
    pub(super) fn save(&mut self, local: &Local) -> Option<Text> {
        let state = local.state(EARLIER_GAMES);
        let is_saved = self.has_written && self.own.contains(&state);
        if is_saved || (!self.has_written && local.games().is_blank() && local.draft().is_none()) {
            return None;
        }
        self.write(state).unwrap_or_else(|error| {
            let is_news = !mem::replace(&mut self.has_complained, true);
            is_news.then(|| t!("last-game-unkept", error = cause_of(&error)))
        })
    }

    /// Whether `--continue` has every move so far.
    pub(super) fn is_sound(&self) -> bool {
        self.has_written && !self.has_complained
    }

    fn write(&mut self, state: String) -> Result<Option<Text>> {
        let file = DataFile::open(NAME)?;
        let others = Sittings::of(&file, &self.own);
        let remark = others.write(&file, &format!("{state}\n{}", others.text()))?;
        (self.own, self.has_written) = (vec![state], true);
        Ok(remark)
    }
}
