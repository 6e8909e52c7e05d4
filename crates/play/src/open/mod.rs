//! Opening whatever a player pastes or saves: what `rules` reads, and links.

mod site_link;

use noughts_rules::{
    Mark, Size,
    record::{Assumed, Record, source::Source},
    typed,
};

use crate::{
    Name,
    fields::{FieldError, Fields},
    local::Local,
};

/// A link with none of these says nothing about a game.
const GAME_FIELDS: [&str; 6] = ["moves", "redo", "tree", "sgf", "size", "renju"];

/// The same as [`Source::read`], or the game in a link. Nothing is fetched.
pub fn read(source: &Source, assumed: Assumed, boards: &[Size]) -> Result<Record, FieldError> {
    let Some(link) = source.link() else {
        return source.read(assumed, boards).map_err(FieldError::new);
    };
    let link = link.trim_matches(|c: char| "<>()\"'.,!".contains(c));
    let (_, query) = link
        .split('#')
        .next()
        .unwrap_or(link)
        .split_once('?')
        .unwrap_or_default();
    let fields = Fields::of_link(query);
    let is_ours = GAME_FIELDS.iter().any(|key| fields.get(key).is_some());
    match is_ours.then(|| Local::from_link(query)) {
        Some(Ok(local)) => Ok(own_record(&local)),
        Some(Err(error)) => site_link::read(link, assumed).map_err(|_| error),
        None => site_link::read(link, assumed),
    }
}

/// A puzzle's position is beside the game, not in it.
fn own_record(local: &Local) -> Record {
    let mut record = local.record();
    if local.has_activity() {
        record = Record::new(local.game().clone(), ["", ""]);
    }
    record.rewrite = noughts_rules::record::Rewrite::Foreign;
    record
}

/// A line for each game of a file that holds several: its players, its date and its result.
pub fn titles(source: &Source) -> impl Iterator<Item = String> {
    let games = source.several();
    games.map(|game| game.map_or_else(|error| error.to_string(), |record| title(&record)))
}

fn title(record: &Record) -> String {
    let name = |mark: Mark| {
        Name::shortened(&record.names[mark.index()])
            .map_or(mark.to_string(), |name| typed::isolated(name.as_str()))
    };
    let result = match record.tree.ending() {
        Some(ending) => ending
            .winner()
            .map_or("a draw".to_owned(), |mark| name(mark) + " won"),
        None => "unfinished".to_owned(),
    };
    let date: String = record
        .date
        .chars()
        .filter(|&c| !typed::is_unsafe(c))
        .take(20)
        .collect();
    let gap = if date.is_empty() { "" } else { ", " };
    let moves = match record.game().moves().len() {
        1 => "1 move".to_owned(),
        count => format!("{count} moves"),
    };
    format!(
        "{} – {}, {}{gap}{result}, {moves}",
        name(Mark::X),
        name(Mark::O),
        typed::isolated(&date)
    )
}
