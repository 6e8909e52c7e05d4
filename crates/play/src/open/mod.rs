//! Opening whatever a player pastes or saves: what `rules` reads, and links.

mod site_link;

use noughts_rules::{
    Ending, Mark, Size,
    record::{Assumed, Record, source::Source},
    typed,
};
use noughts_words::{Text, ToText, t};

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
    let mut record = local.games().record();
    if !local.is_playing() {
        record = Record::new(local.game().clone(), ["", ""]);
    }
    record.rewrite = noughts_rules::record::Rewrite::Foreign;
    record
}

/// A line for each game of a file that holds several: its players, its date and its result.
pub fn titles(source: &Source) -> impl Iterator<Item = Text> {
    let games = source.several();
    games.map(|game| game.map_or_else(|error| error.text(), |record| title(&record)))
}

fn title(record: &Record) -> Text {
    let name = |mark: Mark| {
        Name::shortened(&record.names[mark.index()]).map_or(mark.text(), |name| name.text())
    };
    let result = match record.tree.ending().map(Ending::winner) {
        Some(Some(winner)) => t!("title-won", name = name(winner)),
        Some(None) => t!("listed-draw"),
        None => t!("listed-unfinished"),
    };
    let date = record.date.chars().filter(|&c| !typed::is_unsafe(c));
    let date = String::from_iter(date.take(20));
    let (x, o) = (name(Mark::X), name(Mark::O));
    let moves = t!("title-moves", count = record.game().moves().len());
    if date.is_empty() {
        t!("listed-game", x, o, result, moves)
    } else {
        t!("listed-dated-game", x, o, date, result, moves)
    }
}
