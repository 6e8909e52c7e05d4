//! What was opened or pasted, and which format it is in.

use noughts_words::t;

use super::{
    Assumed, Record, RecordError, Rewrite, Summary, decode, diagram, list, no_such_game,
    openings::Openings, playok, psq, rec, refuse, renlib, rif, setup_list, sgf, sgf_syntax,
    sgf_writer, text::unreadable, unread, yixin,
};
use crate::Size;

/// What may hold games. `play` adds links to its formats.
#[derive(Default)]
pub struct Source {
    /// With `\n` line ends, unless it is the RIF's database.
    text: String,
    /// A RenLib library, which has no text.
    library: Vec<u8>,
    /// Some of its bytes didn't fit their encoding.
    is_garbled: bool,
    /// If it turns out to be no game, it is a `.pos` file.
    may_be_pos: bool,
}

/// The formats that announce themselves, and can hold several games.
#[derive(Clone, Copy)]
enum Format {
    Sgf,
    Psq,
    PlayOk,
}

/// A source, cut into its games.
enum Games<'a> {
    Announced(Format, Vec<&'a str>),
    Database(rif::Database<'a>),
    Openings(Openings<'a>),
    One,
}

impl Source {
    /// The most bytes that are read of a file that starts with `head`.
    pub fn limit(head: &[u8]) -> usize {
        if head.starts_with(sgf_writer::START.as_bytes()) {
            Record::MAX_OWN_BYTES
        } else if rif::is_database(head) {
            Record::MAX_DATABASE_BYTES
        } else {
            Record::MAX_BYTES
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if let Some(kind) = unread::by_signature(bytes) {
            return unreadable(kind);
        } else if bytes.len() > Self::limit(bytes) {
            return refuse(t!("file-too-large", mib = Self::limit(bytes) >> 20));
        } else if bytes.starts_with(renlib::SIGNATURE) {
            return Ok(Self {
                library: bytes.to_vec(),
                ..Self::default()
            });
        }
        let ((text, is_garbled), may_be_pos) = (decode::text(bytes), unread::is_pos(bytes));
        Ok(Self {
            is_garbled,
            may_be_pos,
            ..Self::from_text(&text).or_else(|error| name_pos(may_be_pos, error))?
        })
    }

    pub fn from_text(text: &str) -> Result<Self, RecordError> {
        // DOS editors end a file with 0x1a, and some programs pad it with zeroes.
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches(['\x1a', '\0']);
        if text.contains('\0') {
            return unreadable(t!("file-not-text"));
        } else if text.trim().is_empty() {
            return refuse(t!("file-empty"));
        }
        Ok(Self {
            text: if rif::is_database(text.as_bytes()) {
                text.to_owned()
            } else {
                text.replace("\r\n", "\n").replace('\r', "\n")
            },
            ..Self::default()
        })
    }

    fn is_database(&self) -> bool {
        rif::is_database(self.text.as_bytes())
    }

    /// The web address that it ends with, if it is no more than that and some words.
    pub fn link(&self) -> Option<&str> {
        let is_link = |word: &&str| {
            let has_query = word.contains('?') && word.contains('=');
            let is_renju_note = ["#g:", "#b:", "#w:", "#gid:"]
                .iter()
                .any(|key| word.contains(key));
            has_query || is_renju_note || word.contains("://") || word.contains("/#")
        };
        if self.is_database() || unread::by_start(&self.text).is_some() {
            return None;
        }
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

    fn games(&self) -> Games<'_> {
        if self.is_database() {
            Games::Database(rif::Database::new(&self.text))
        } else if let Some((start, format)) = self.format() {
            Games::Announced(format, format.games(&self.text[start..]))
        } else {
            Openings::find(&self.text).map_or(Games::One, Games::Openings)
        }
    }

    /// How many games it holds, if it can be read.
    pub fn count(&self) -> usize {
        self.games().len()
    }

    /// Each game that it holds, for a list to choose from. Of a lone game it gives none.
    pub fn several(&self) -> impl Iterator<Item = Result<Summary, RecordError>> {
        let games = self.games();
        let count = Some(games.len()).filter(|&count| count > 1);
        (0..count.unwrap_or(0)).map(move |game| match &games {
            Games::Announced(format, texts) => format
                .read(texts[game], Assumed::default())
                .map(Summary::from),
            Games::Database(database) => Ok(database.summary(game)),
            Games::Openings(openings) => Ok(openings.summary(game)),
            Games::One => no_such_game(1),
        })
    }

    /// `assumed` is for what it doesn't state. A move list states no board, so it goes
    /// on the first of `boards` that has all its cells.
    pub fn read(&self, assumed: Assumed, boards: &[Size]) -> Result<Record, RecordError> {
        self.read_from(&self.games(), assumed, boards)
    }

    /// A function that does the same for any game, from 0, without cutting the source up again.
    pub fn reader<'a>(
        &'a self,
        assumed: Assumed,
        boards: &'a [Size],
    ) -> impl Fn(usize) -> Result<Record, RecordError> + 'a {
        let games = self.games();
        move |game| self.read_from(&games, Assumed { game, ..assumed }, boards)
    }

    fn read_from(
        &self,
        games: &Games<'_>,
        assumed: Assumed,
        boards: &[Size],
    ) -> Result<Record, RecordError> {
        let number = assumed.game;
        let mut record = match games {
            Games::Database(_) if games.len() == 0 => return unreadable(t!("database-empty")),
            _ if number >= games.len() => return no_such_game(games.len()),
            Games::Announced(format, texts) => {
                let mut record = format.read(texts[number], assumed)?;
                let has_more = texts[number].trim().len() < self.text.trim().len();
                if record.rewrite == Rewrite::Whole && (has_more || self.is_garbled) {
                    record.rewrite = Rewrite::Lossy;
                }
                record
            }
            Games::Database(database) => database.record(number, assumed)?,
            Games::Openings(openings) => openings.record(number, assumed, boards)?,
            Games::One if !self.library.is_empty() => renlib::read(&self.library, assumed)?,
            Games::One => {
                let read = self.read_unannounced(assumed, boards);
                return read.or_else(|error| name_pos(self.may_be_pos, error));
            }
        };
        record.games = games.len();
        if games.len() > 1 {
            record.rewrite = Rewrite::Foreign;
        }
        if record.names.iter().any(|name| name.contains('\u{fffd}')) {
            record.warnings.push(t!("file-garbled-name"));
        }
        Ok(record)
    }

    /// The strictest shapes go first, since many texts have something in them that could be a cell.
    fn read_unannounced(&self, assumed: Assumed, boards: &[Size]) -> Result<Record, RecordError> {
        let text = &self.text;
        if let Some(draft) = yixin::read(text).or_else(|| rec::read(text, assumed.size)) {
            return draft?.replay(assumed);
        } else if let Some(kind) = unread::by_start(text) {
            return unreadable(kind);
        } else if text.len() > list::LONGEST {
            return unreadable(t!("text-too-long"));
        } else if let Some(draft) = setup_list::read(text, assumed) {
            return draft?.replay(assumed);
        } else if list::has_named_columns(text) {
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

fn name_pos<T>(is_pos: bool, error: RecordError) -> Result<T, RecordError> {
    if is_pos {
        unreadable(t!("file-pos"))
    } else {
        Err(error)
    }
}

impl Games<'_> {
    fn len(&self) -> usize {
        match self {
            Self::Announced(_, texts) => texts.len(),
            Self::Database(database) => database.len(),
            Self::Openings(openings) => openings.len(),
            Self::One => 1,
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
