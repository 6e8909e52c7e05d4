//! Text that may hold games, and which format it is in.

use noughts_words::t;

use super::{
    Assumed, Record, RecordError, Rewrite, decode, diagram, list, no_such_game, playok, psq, rec,
    refuse, sgf, sgf_syntax, sgf_writer, text::unreadable, yixin,
};
use crate::Size;

/// What was opened or pasted. `play` adds links to its formats.
pub struct Source {
    /// With `\n` line ends.
    text: String,
    /// Some of its bytes didn't fit their encoding.
    is_garbled: bool,
}

/// The formats that announce themselves, and can hold several games.
#[derive(Clone, Copy)]
enum Format {
    Sgf,
    Psq,
    PlayOk,
}

impl Source {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let limit = if bytes.starts_with(sgf_writer::START.as_bytes()) {
            Record::MAX_OWN_BYTES
        } else {
            Record::MAX_BYTES
        };
        if bytes.len() > limit {
            return refuse(t!("file-too-large", mib = limit >> 20));
        }
        let (text, is_garbled) = decode::text(bytes);
        Ok(Self {
            is_garbled,
            ..Self::from_text(&text)?
        })
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        // DOS editors end a file with 0x1a, and some programs pad it with zeroes.
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\x1a', '\0']);
        if text.starts_with("\u{fffd}RenLib") {
            return unreadable(t!("file-renlib"));
        } else if text.contains('\0') {
            return unreadable(t!("file-not-text"));
        } else if text.trim().is_empty() {
            return refuse(t!("file-empty"));
        }
        Ok(Self {
            text: text.replace("\r\n", "\n").replace('\r', "\n"),
            is_garbled: false,
        })
    }

    /// The web address that it ends with, if it is no more than that and some words.
    pub fn link(&self) -> Option<&str> {
        let is_link = |word: &&str| {
            let has_query = word.contains('?') && word.contains('=');
            let has_stones = ["#g:", "#b:", "#w:"].iter().any(|key| word.contains(key));
            has_query || has_stones || word.contains("://") || word.contains("/#")
        };
        let last = self.text.trim_end().lines().next_back()?;
        let link = last.split_whitespace().find(is_link)?;
        let has_moves = list::has_coordinates(&self.text.replace(link, ""));
        (self.format().is_none() && !has_moves).then_some(link)
    }

    /// Whether it is meant for a larger board than the classic one, if it is a move list.
    pub fn has_large_coordinates(&self) -> bool {
        self.text.len() <= list::LONGEST && list::has_large_coordinates(&self.text)
    }

    /// The format that is announced first, and where.
    fn format(&self) -> Option<(usize, Format)> {
        let starts = [
            (sgf_syntax::find(&self.text), Format::Sgf),
            (psq::find(&self.text), Format::Psq),
            (playok::find(&self.text), Format::PlayOk),
        ];
        let found = starts
            .into_iter()
            .filter_map(|(at, format)| Some((at?, format)));
        found.min_by_key(|&(at, _)| at)
    }

    /// Each game that it holds, for a list to choose from. Of a lone game it gives none.
    pub fn several(&self) -> impl Iterator<Item = Result<Record, RecordError>> {
        let (start, format) = self.format().unwrap_or((self.text.len(), Format::Sgf));
        let mut games = format.games(&self.text[start..]);
        games.truncate(if games.len() > 1 { usize::MAX } else { 0 });
        games
            .into_iter()
            .map(move |game| format.read(game, Assumed::default()))
    }

    /// `assumed` is for what it doesn't state. A move list states no board, so it goes
    /// on the first of `boards` that has all its cells.
    pub fn read(&self, assumed: Assumed, boards: &[Size]) -> Result<Record, RecordError> {
        let Some((start, format)) = self.format() else {
            return self.read_unannounced(assumed, boards);
        };
        let games = format.games(&self.text[start..]);
        let Some(game) = games.get(assumed.game) else {
            return no_such_game(games.len());
        };
        let mut record = format.read(game, assumed)?;
        record.games = games.len();
        let has_more = game.trim().len() < self.text.trim().len();
        if games.len() > 1 {
            record.rewrite = Rewrite::Foreign;
        } else if record.rewrite == Rewrite::Whole && (has_more || self.is_garbled) {
            record.rewrite = Rewrite::Lossy;
        }
        if record.names.iter().any(|name| name.contains('\u{fffd}')) {
            let warning = t!("file-garbled-name");
            record.warnings.push(warning);
        }
        Ok(record)
    }

    /// The strictest shapes go first, since many texts have something in them that could be a cell.
    fn read_unannounced(&self, assumed: Assumed, boards: &[Size]) -> Result<Record, RecordError> {
        let text = &self.text;
        if assumed.game > 0 {
            return no_such_game(1);
        }
        if let Some(draft) = yixin::read(text).or_else(|| rec::read(text, assumed.size)) {
            return draft?.replay(assumed);
        }
        if text.len() > list::LONGEST {
            return unreadable(t!("text-too-long"));
        }
        if list::has_named_columns(text) {
            return list::read(text, assumed, boards);
        }
        match diagram::read(text, assumed) {
            Ok(read) => read,
            Err(flaw) => list::read(text, assumed, boards).or_else(|error| {
                if diagram::is_attempt(text) {
                    refuse(flaw)
                } else {
                    Err(error)
                }
            }),
        }
    }
}

impl Format {
    fn games(self, text: &str) -> Vec<&str> {
        match self {
            Self::Sgf => sgf_syntax::games(text),
            Self::Psq => psq::games(text),
            Self::PlayOk => playok::games(text),
        }
    }

    fn read(self, game: &str, assumed: Assumed) -> Result<Record, RecordError> {
        match self {
            Self::Sgf => sgf::read(game, assumed),
            Self::Psq => psq::read(game)?.replay(assumed),
            Self::PlayOk => playok::read(game)?.replay(assumed),
        }
    }
}
