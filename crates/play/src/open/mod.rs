//! Opening whatever a player pastes or saves: what `rules` reads, and links.

mod player;
mod renju_note;
mod site_link;

use noughts_rules::{
    Ending, Mark, Size,
    record::{Assumed, Record, Summary, source::Source},
    typed,
};
use noughts_words::{Text, ToText, t};

use crate::{
    Name,
    fields::{FieldError, Fields},
    local::Local,
};

pub use player::{Played, games_of};

/// A link with none of these says nothing about a game.
const GAME_FIELDS: [&str; 8] = [
    "moves", "redo", "tree", "sgf", "size", "renju", "setup-x", "setup-o",
];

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

/// A function that does the same for any game of `source`, from 0.
pub fn reader<'a>(
    source: &'a Source,
    assumed: Assumed,
    boards: &'a [Size],
) -> impl Fn(usize) -> Result<Record, Text> + 'a {
    let (read_game, is_link) = (source.reader(assumed, boards), source.link().is_some());
    move |game| {
        if is_link {
            read(source, assumed, boards).map_err(|error| error.text())
        } else {
            read_game(game).map_err(|error| error.text())
        }
    }
}

/// A puzzle's position is beside the game, not in it.
fn own_record(local: &Local) -> Record {
    let mut record = local.games().record();
    if !local.is_playing() {
        record = Record::new(local.game().clone(), ["", ""]);
    }
    // A link's set-up may be one that moves in turn can reach. Reading it as a file makes those its moves.
    if record.game().setup().is_some() {
        record = record.judged_by(record.game().rules()).unwrap_or(record);
    }
    record.rewrite = noughts_rules::record::Rewrite::Foreign;
    record
}

/// The number, from 1, and a line for each game of a file that holds several. With a `player`'s
/// name, it is only their games.
pub fn titles(source: &Source, player: &str) -> impl Iterator<Item = (usize, Text)> {
    let is_all = player.trim().is_empty();
    (1..)
        .zip(source.several())
        .filter_map(move |(number, game)| match game {
            Ok(game) => (is_all || game.has_player(player)).then(|| (number, title(&game))),
            Err(error) => is_all.then(|| (number, error.text())),
        })
}

fn title(game: &Summary) -> Text {
    if !game.opening.is_empty() {
        return game.opening.text();
    }
    let name = |mark: Mark| {
        Name::shortened(&game.names[mark.index()]).map_or(mark.text(), |name| name.text())
    };
    let result = match game.ending.map(Ending::winner) {
        Some(Some(winner)) => t!("title-won", name = name(winner)),
        Some(None) => t!("listed-draw"),
        None => t!("listed-unfinished"),
    };
    let safe = |text: &str, most| {
        let chars = text.chars().filter(|&c| !typed::is_unsafe(c));
        String::from_iter(chars.take(most)).text()
    };
    let parts = [
        t!("listed-players", x = name(Mark::X), o = name(Mark::O)),
        safe(&game.event, 60),
        safe(&game.date, 20),
        result,
        t!("title-moves", count = game.moves),
    ];
    Text::list(parts.into_iter().filter_map(Text::filled))
}
