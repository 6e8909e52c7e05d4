//! Opening a file in the page.

use noughts_play::local::Command;
use noughts_rules::{Rules, Size, record::Record};

use crate::{Page, page::Reply};

/// The most SGF that a page keeps, since all of it goes to and fro with every action.
const LARGEST_TREE: usize = 512 << 10;

impl Page {
    /// Takes up game `number`, from 1, of a file. No rule of the game before carries over to it.
    pub fn open_file(&mut self, bytes: &[u8], number: usize) {
        let number = number.max(1);
        let mut record = match Record::read_as_is(bytes, number - 1, &self.boards_for_lists()) {
            Ok(record) => record,
            Err(error) => return self.refuse_file(&error.to_string()),
        };
        let (mut notes, games) = (record.warnings.clone(), record.games);
        if games > 1 {
            let which = format!("This is game {number} of {games}.");
            notes.insert(0, which + " Change the game number to open another.");
        }
        if record.to_sgf().len() > LARGEST_TREE {
            record = main_variation(record);
            notes.push(format!(
                "Its variations and comments are over {} KiB, so only its main variation is opened. The noughts command opens it whole.",
                LARGEST_TREE >> 10
            ));
        }
        self.reply = Reply {
            file_notes: notes,
            file_games: games,
            ..Reply::default()
        };
        self.obey(Command::Open(Box::new(record)));
    }

    /// Says why a file wasn't opened.
    pub fn refuse_file(&mut self, cause: &str) {
        self.reply = Reply {
            file_notes: vec![cause.to_owned()],
            ..Reply::default()
        };
    }

    /// A move list states no board. An empty one was chosen for it; otherwise its cells decide.
    fn boards_for_lists(&self) -> Vec<Size> {
        let chosen = Some(self.local.game().size()).filter(|_| self.local.is_blank());
        let usual = [Rules::RECOMMENDED.first(), Rules::RECOMMENDED.last()];
        let usual = usual.into_iter().flatten().map(|rules| rules.size());
        let last_resort = self.local.game().size();
        chosen
            .into_iter()
            .chain(usual)
            .chain([last_resort])
            .collect()
    }
}

fn main_variation(whole: Record) -> Record {
    let mut record = Record::new(whole.game, ["", ""]);
    (record.names, record.levels, record.ending) = (whole.names, whole.levels, whole.ending);
    record
}
