//! Opening a file in the page.

use noughts_play::{local::MatchCommand, open, view::page::Reply};
use noughts_rules::{
    Rules, Size,
    record::{Assumed, Record, source::Source},
};
use noughts_words::{Text, ToText, t};

use crate::{
    Page,
    page::{Forms, Games},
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
            Err(error) => return self.refuse_file(error.text()),
        };
        let assumed = Assumed {
            game: number.saturating_sub(1),
            ..Assumed::default()
        };
        match open::read(&source, assumed, &self.boards_for_lists()) {
            Ok(record) => self.take_up(record),
            Err(error) => self.refuse_file(error.text()),
        }
        let mut titles = Vec::from_iter(open::titles(&source).take(MOST_LISTED + 1));
        if titles.len() > MOST_LISTED {
            titles.truncate(MOST_LISTED);
            self.reply
                .file_notes
                .push(t!("file-many-games", most = MOST_LISTED));
        }
        if number == 0 && !titles.is_empty() {
            let prompt = t!("file-several-games");
            self.reply.file_notes.insert(0, prompt);
        }
        self.forms.file_games = Some(Games {
            titles,
            chosen: number,
        });
    }

    fn take_up(&mut self, mut record: Record) {
        let mut notes = record.warnings.clone();
        if record.to_sgf().len() > LARGEST_TREE {
            record = record.with_tree(record.tree.abridged());
            notes.push(t!("file-large-tree", kib = LARGEST_TREE >> 10));
        }
        if !notes.is_empty() && record.games == 1 {
            notes.insert(0, t!("game-open"));
        }
        self.reply = Reply {
            file_notes: notes,
            ..Reply::default()
        };
        self.run_command(MatchCommand::Open(Box::new(record)).into());
    }

    /// Says why a file wasn't opened.
    pub fn refuse_file(&mut self, cause: Text) {
        self.reply = Reply {
            file_notes: vec![cause],
            ..Reply::default()
        };
        self.forms = Forms {
            file_games: Some(Games::default()),
            ..Forms::default()
        };
    }

    /// A move list states no board. An empty one was chosen for it; otherwise its cells decide.
    fn boards_for_lists(&self) -> Vec<Size> {
        let chosen = Some(self.local.game().size()).filter(|_| self.local.games().is_blank());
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
