//! Finding one player's games in a file, and which mark they had in each.

use noughts_rules::{
    Mark,
    record::{Record, Summary, source::Source},
    typed,
};
use noughts_words::{Text, t};

/// How many names an error lists.
const MOST_NAMED: usize = 5;

/// A game, from 0, and the marks whose moves are of interest.
pub type Played = (usize, Vec<Mark>);

/// Without a `player` it is every game, with both marks. A game that can't be read is always among
/// them, so that whoever reads it can say why. `read` gives a game of the `source`.
pub fn games_of(
    source: &Source,
    player: &str,
    read: &dyn Fn(usize) -> Result<Record, Text>,
) -> Result<Vec<Played>, Text> {
    let everyone = |game| (game, Mark::BOTH.to_vec());
    if player.trim().is_empty() {
        return Ok((0..source.count().max(1)).map(everyone).collect());
    }
    let mut games = Vec::from_iter(source.several().map(|game| Some(game.ok()?.names)));
    if games.is_empty() {
        games.push(Some(read(0)?.names));
    }
    let name = whole_name(&mut games.iter().flatten().flatten(), player)?;
    let played = |(game, names): (usize, &Option<[String; 2]>)| {
        let Some(names) = names else {
            return Some(everyone(game));
        };
        let own = Mark::BOTH
            .into_iter()
            .filter(|mark| plain(&names[mark.index()]) == name);
        Some((game, Vec::from_iter(own))).filter(|(_, marks)| !marks.is_empty())
    };
    Ok(games.iter().enumerate().filter_map(played).collect())
}

fn plain(name: &str) -> String {
    typed::fold(&name.to_lowercase())
}

/// The one of the `names` that is meant. A part will do, if it fits only one.
fn whole_name(names: &mut dyn Iterator<Item = &String>, player: &str) -> Result<String, Text> {
    let (wanted, mut fitting) = (plain(player), Vec::<&String>::new());
    for name in names.filter(|name| Summary::is_called(name, player)) {
        if plain(name) == wanted {
            return Ok(wanted);
        } else if fitting.len() < MOST_NAMED
            && fitting.iter().all(|known| plain(known) != plain(name))
        {
            fitting.push(name);
        }
    }
    let name = typed::quote(player);
    match fitting[..] {
        [] => Err(t!("file-no-such-player", name)),
        [only] => Ok(plain(only)),
        _ => {
            let names = Text::list(fitting.iter().map(|name| typed::quote(name)));
            Err(t!("several-such-players", name, names))
        }
    }
}
