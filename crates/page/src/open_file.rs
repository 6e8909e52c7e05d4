//! Opening a file in the page.

use noughts_play::{
    local::{MatchCommand, PracticeCommand, Survey},
    open,
    practice::Set,
    view::page::Reply,
};
use noughts_rules::{
    Rules, Size,
    record::{Assumed, Record, source::Source},
    typed,
};
use noughts_words::{Text, ToText, t};

use crate::{
    Page, Submission,
    page::{Forms, Games},
};

/// The most SGF that a page keeps, since all of it goes to and fro with every action.
const LARGEST_TREE: usize = 512 << 10;
/// The most games that it lists.
const MOST_LISTED: usize = 2000;

impl Page {
    /// Opens a file as its `form` says: as a game, as a set, or to find a player's mistakes.
    pub fn open_file(&mut self, bytes: &[u8], form: &Submission) {
        self.local.set_progress(form.progress());
        let (fields, source) = (
            &form.fields,
            Source::from_bytes(bytes).map_err(|error| error.text()),
        );
        let player = fields.get("player").unwrap_or_default();
        let command = match (fields.get("use"), source) {
            (None, Ok(source)) => {
                let number = fields.number("game").ok().flatten();
                return self.list_games(&source, number.unwrap_or(0), player);
            }
            (None, Err(cause)) => return self.refuse_file(cause),
            (Some("set"), source) => source.and_then(|source| self.set_in(&source)),
            (Some(_), source) => source.and_then(|source| self.survey_of(&source, player)),
        };
        match command {
            Ok(command) => _ = self.run_command(command.into()),
            Err(cause) => self.tell(cause),
        }
    }

    fn set_in(&self, source: &Source) -> Result<PracticeCommand, Text> {
        let (set, _) = Set::read(source, Assumed::default(), &self.boards_for_lists())?;
        Ok(PracticeCommand::Open(Box::new(set)))
    }

    fn survey_of(&self, source: &Source, player: &str) -> Result<PracticeCommand, Text> {
        let (boards, mut survey) = (self.boards_for_lists(), Survey::default());
        let read = open::reader(source, Assumed::default(), &boards);
        let games = open::games_of(source, player, &read)?;
        survey.leave_out(games.len().saturating_sub(Survey::MOST_GAMES));
        for (game, marks) in games.into_iter().take(Survey::MOST_GAMES) {
            match read(game) {
                Ok(record) => survey.add(game + 1, &record.tree, &marks),
                Err(cause) if source.count() <= 1 => return Err(cause),
                Err(_) => survey.leave_out(1),
            }
        }
        Ok(PracticeCommand::Survey(Box::new(survey)))
    }

    /// Takes up game `number`, from 1, or for 0 the first. No rule of the game before carries over to it.
    /// With a `player`'s name it lists only their games, and for 0 it opens none of them.
    fn list_games(&mut self, source: &Source, number: usize, player: &str) {
        let has_several = source.count() > 1;
        let player = if has_several { player.trim() } else { "" };
        let mut titles = Vec::from_iter(open::titles(source, player).take(MOST_LISTED + 1));
        if number > 0 || player.is_empty() {
            self.open_game(source, number.saturating_sub(1));
        }
        let notes = &mut self.reply.file_notes;
        if titles.len() > MOST_LISTED {
            titles.truncate(MOST_LISTED);
            notes.push(t!("file-many-games", most = MOST_LISTED));
        } else if has_several && titles.is_empty() {
            notes.push(t!("file-no-such-player", name = typed::quote(player)));
        }
        if number == 0 && has_several && player.is_empty() {
            notes.insert(0, t!("file-several-games"));
        }
        self.forms.file_games = Some(Games {
            titles,
            player: player.to_owned(),
            chosen: number,
        });
    }

    fn open_game(&mut self, source: &Source, game: usize) {
        let assumed = Assumed {
            game,
            ..Assumed::default()
        };
        match open::read(source, assumed, &self.boards_for_lists()) {
            Ok(record) => self.take_up(record),
            Err(error) => self.refuse_file(error.text()),
        }
    }

    fn take_up(&mut self, mut record: Record) {
        let mut notes = record.warnings.clone();
        // The page's list of moves leaves setup stones out, so their order is nobody's concern.
        notes.retain(|note| *note != t!("sgf-setup-order", given = record.tree.given()));
        if record.to_sgf().len() > LARGEST_TREE {
            record = record.with_tree(record.tree.abridged());
            notes.push(t!("file-large-tree", kib = LARGEST_TREE >> 10));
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
