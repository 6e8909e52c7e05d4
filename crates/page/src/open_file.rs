//! Opening a file in the page.

use noughts_play::{local::Command, open};
use noughts_rules::{
    Rules, Size,
    record::{Assumed, Record, source::Source},
};

use crate::{
    Page,
    page::{Games, Reply},
};

/// The most SGF that a page keeps, since all of it goes to and fro with every action.
const LARGEST_TREE: usize = 512 << 10;
/// The most games that it lists.
const MOST_LISTED: usize = 2000;

impl Page {
    /// Takes up game `number`, from 1, of a file, or for 0 its first. No rule of the game before carries over to it.
    pub fn open_file(&mut self, bytes: &[u8], number: usize) {
        let source = match Source::from_bytes(bytes) {
            Ok(source) => source,
            Err(error) => return self.refuse_file(&error.to_string()),
        };
        let assumed = Assumed {
            game: number.saturating_sub(1),
            ..Assumed::default()
        };
        match open::read(&source, assumed, &self.boards_for_lists()) {
            Ok(record) => self.take_up(record),
            Err(error) => self.refuse_file(&error.to_string()),
        }
        let mut titles = Vec::from_iter(open::titles(&source).take(MOST_LISTED + 1));
        if titles.len() > MOST_LISTED {
            titles.truncate(MOST_LISTED);
            self.reply.file_notes.push(format!(
                "Only the first {MOST_LISTED} of its games are listed. The noughts command opens any of them."
            ));
        }
        if number == 0 && !titles.is_empty() {
            let prompt = "The file holds several games. The first is open, or choose another.";
            self.reply.file_notes.insert(0, prompt.to_owned());
        }
        self.reply.file_games = Some(Games {
            titles,
            chosen: number,
        });
    }

    fn take_up(&mut self, mut record: Record) {
        let mut notes = record.warnings.clone();
        if record.to_sgf().len() > LARGEST_TREE {
            record = record.with_tree(record.tree.abridged());
            notes.push(format!(
                "Its variations and comments are over {} KiB, so only its main variation is opened. The noughts command opens it whole.",
                LARGEST_TREE >> 10
            ));
        }
        if !notes.is_empty() && record.games == 1 {
            notes.insert(0, "The game is open.".to_owned());
        }
        self.reply = Reply {
            file_notes: notes,
            ..Reply::default()
        };
        self.run_command(Command::Open(Box::new(record)));
    }

    /// Says why a file wasn't opened.
    pub fn refuse_file(&mut self, cause: &str) {
        self.reply = Reply {
            file_notes: vec![cause.to_owned()],
            file_games: Some(Games::default()),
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
