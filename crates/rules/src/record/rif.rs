//! The XML database of the Renju International Federation, as renju.net gives it out.
//!
//! Tables of `rule`, `player` and `tournament` elements are followed by `game` elements, which name
//! their rows by `id`. A game has its moves as coordinates in `move`, and perhaps a remark in `info`.

use std::collections::HashMap;

use noughts_words::t;
use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{
    Assumed, Ending, Occasion, Record, RecordError, Summary,
    draft::{Draft, Rule},
    sgf_values::says_more,
};
use crate::{Mark, Rules, notation::words, typed};

/// The root element starts within this many bytes, after any notice.
const LONGEST_PROLOGUE: usize = 16 << 10;
/// The `category` of the rules that have no forbidden moves, and in which exactly five win.
const GOMOKU: &str = "2";

pub(super) fn is_database(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(LONGEST_PROLOGUE)];
    let root = head.windows(9).position(|word| word == b"<database");
    root.is_some_and(|at| !head[..at].windows(2).any(|word| word == b"(;"))
}

/// The rows of its tables, and where each game is. No game is read until it is asked for.
pub(super) struct Database<'a> {
    /// By their table and their id.
    rows: HashMap<(Table, usize), Row>,
    games: Vec<&'a str>,
    /// Whether it stops being XML before its end.
    is_cut_off: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Table {
    Rules,
    Players,
    Tournaments,
}

#[derive(Default)]
struct Row {
    name: String,
    /// A rule's category, or a tournament's date.
    detail: String,
}

/// What one game's element says.
#[derive(Default)]
struct Entry {
    black: String,
    white: String,
    tournament: String,
    rule: String,
    round: String,
    result: String,
    moves: String,
    info: String,
}

impl<'a> Database<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut database = Self {
            rows: HashMap::new(),
            games: Vec::new(),
            is_cut_off: true,
        };
        let (mut reader, mut game_start) = (reader(text), 0);
        loop {
            let before = reader.buffer_position() as usize;
            let (event, after) = (reader.read_event(), reader.buffer_position() as usize);
            match event {
                Ok(Event::Start(tag)) if is(&tag, "game") => game_start = before,
                Ok(Event::Empty(tag)) if is(&tag, "game") => {
                    database.games.extend(text.get(before..after))
                }
                Ok(Event::Start(tag) | Event::Empty(tag)) => database.add_row(&tag),
                Ok(Event::End(tag)) => match tag.name().as_ref() {
                    "game" => database.games.extend(text.get(game_start..after)),
                    "database" => database.is_cut_off = false,
                    _ => {}
                },
                Ok(Event::Eof) | Err(_) => return database,
                Ok(_) => {}
            }
        }
    }

    fn add_row(&mut self, tag: &BytesStart<'_>) {
        let table = match tag.name().as_ref() {
            "rule" => Table::Rules,
            "player" => Table::Players,
            "tournament" => Table::Tournaments,
            _ => return,
        };
        let [id, name, surname, category, start, year] =
            attributes(tag, ["id", "name", "surname", "category", "start", "year"]);
        let is_known = |detail: &String| !detail.is_empty() && !detail.starts_with("0000");
        let row = Row {
            name: format!("{name} {surname}").trim().to_owned(),
            detail: [category, start, year]
                .into_iter()
                .find(is_known)
                .unwrap_or_default(),
        };
        self.rows
            .extend(typed::number(&id).map(|id| ((table, id), row)));
    }

    pub(super) fn len(&self) -> usize {
        self.games.len()
    }

    /// The name and the detail of a row. Those of a missing one are empty.
    fn row(&self, table: Table, id: &str) -> [&str; 2] {
        let row = typed::number(id).and_then(|id| self.rows.get(&(table, id)));
        row.map_or(["", ""], |row| [&row.name, &row.detail])
    }

    pub(super) fn summary(&self, game: usize) -> Summary {
        self.summarise(&Entry::read(self.games[game]))
    }

    fn summarise(&self, entry: &Entry) -> Summary {
        let [event, date] = self.row(Table::Tournaments, &entry.tournament);
        Summary {
            names: [&entry.black, &entry.white]
                .map(|id| self.row(Table::Players, id)[0].to_owned()),
            event: event.to_owned(),
            date: date.to_owned(),
            ending: match entry.result.trim_end_matches(".0") {
                "1" => Some(Ending::Awarded(Mark::X)),
                "0" => Some(Ending::Awarded(Mark::O)),
                "0.5" | "0,5" | ".5" => Some(Ending::Agreement),
                _ => None,
            },
            moves: words(&entry.moves.to_ascii_lowercase()).count(),
            opening: String::new(),
        }
    }

    pub(super) fn record(&self, game: usize, assumed: Assumed) -> Result<Record, RecordError> {
        let entry = Entry::read(self.games[game]);
        let (summary, [rule, category]) =
            (self.summarise(&entry), self.row(Table::Rules, &entry.rule));
        let is_gomoku = category == GOMOKU || typed::fold(rule).contains("gomoku");
        let mut draft = Draft::new(Rules::RENJU.size());
        draft.rule = Some(if is_gomoku { Rule::Exact } else { Rule::Renju });
        (draft.names, draft.result) = (summary.names, summary.ending);
        draft.add_list(&entry.moves);
        draft
            .warnings
            .extend(self.is_cut_off.then(|| t!("database-cut-off")));
        let mut record = draft.replay(assumed)?;
        record.set_occasion(Occasion {
            event: &summary.event,
            round: &entry.round,
            date: &summary.date,
            result: None,
        });
        record.tree.add_comment(&[], &entry.info);
        // Some opening rules have names that say nothing of renju.
        let names = [rule.to_owned(), format!("Renju, {rule}")].into_iter();
        let mut names = names.filter(|name| says_more(name, record.game().rules()));
        record.tree.stated.rule = names.next().filter(|_| !is_gomoku && !rule.is_empty());
        (record.event, record.date) = (summary.event, summary.date);
        Ok(record)
    }
}

impl Entry {
    fn read(element: &str) -> Self {
        let (mut entry, mut reader) = (Self::default(), reader(element));
        while let Ok(event) = reader.read_event() {
            match event {
                Event::Start(tag) | Event::Empty(tag) if is(&tag, "game") => {
                    let names = ["black", "white", "tournament", "rule", "round", "bresult"];
                    [
                        entry.black,
                        entry.white,
                        entry.tournament,
                        entry.rule,
                        entry.round,
                        entry.result,
                    ] = attributes(&tag, names);
                }
                Event::Start(tag) => {
                    let span = reader.read_to_end(tag.name()).unwrap_or_default();
                    let inner = element.get(span.start as usize..span.end as usize);
                    let text = text(inner.unwrap_or_default());
                    match tag.name().as_ref() {
                        "move" => entry.moves = text,
                        "info" => entry.info = text,
                        _ => {}
                    }
                }
                Event::Eof => break,
                _ => {}
            }
        }
        entry
    }
}

/// People write the names and remarks, and a stray `&` or `<b>` in one is no reason to lose the rest.
fn reader(text: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(text);
    let config = reader.config_mut();
    (config.allow_dangling_amp, config.check_end_names) = (true, false);
    config.allow_unmatched_ends = true;
    reader
}

fn is(tag: &BytesStart<'_>, name: &str) -> bool {
    tag.name().as_ref() == name
}

/// The values of those with these `names`. A missing one is empty.
fn attributes<const N: usize>(tag: &BytesStart<'_>, names: [&str; N]) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in tag.attributes().with_checks(false).flatten() {
        let is_named = |name: &&str| *name == attribute.key.as_ref();
        if let Some(place) = names.iter().position(is_named) {
            values[place] = text(&attribute.value);
        }
    }
    values
}

fn text(written: &str) -> String {
    let written = written.trim();
    let literal = written.strip_prefix("<![CDATA[");
    match literal.and_then(|rest| rest.strip_suffix("]]>")) {
        Some(literal) => literal.to_owned(),
        None => unescape(written).unwrap_or(written.into()).into_owned(),
    }
}
