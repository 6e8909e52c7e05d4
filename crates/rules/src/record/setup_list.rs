//! A move list that starts with a set-up: `Setup 3x3: X 1 2; O 5; next O; 3 4`.

use noughts_words::t;

use super::{Assumed, RecordError, draft::Draft, refuse, text::find_line};
use crate::{Game, Mark, Setup, Size, typed};

const START: &str = "setup ";

/// The moves of `game`, after any set-up, as one line that reads back.
pub fn move_list(game: &Game) -> String {
    let Some(setup) = game.setup() else {
        return game.move_list();
    };
    let marks = Mark::BOTH.map(|mark| format!("{mark} {}", game.size().labels(setup.cells(mark))));
    let parts = [
        &marks[0],
        &marks[1],
        &format!("next {}", setup.next()),
        &game.move_list(),
    ];
    let parts = parts.iter().map(|part| part.trim());
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    format!("Setup {}: {}", game.size(), parts.join("; "))
}

/// `None` if the text has another shape.
pub(super) fn read(text: &str, assumed: Assumed) -> Option<Result<Draft, RecordError>> {
    let folded = typed::fold(text);
    let start = find_line(&folded, |line| line.trim_start().starts_with(START))?;
    let (size, rest) = folded[start..].trim_start()[START.len()..].split_once(':')?;
    Some(parts(size.parse().ok()?, rest, assumed))
}

fn parts(size: Size, text: &str, assumed: Assumed) -> Result<Draft, RecordError> {
    let mut parts = text.splitn(4, [';', '\n']).map(str::trim);
    let mut part = |label| parts.next()?.strip_prefix(label);
    let (Some(x), Some(o), Some(next)) = (part("x"), part("o"), part("next")) else {
        return refuse(t!("setup-list-unreadable"));
    };
    let [x, o] = [x, o].map(|cells| size.parse_cells(cells).or_else(refuse));
    let next = next.parse().or_else(refuse)?;
    let position = Setup::listed(size, [&x?, &o?], Some(next)).or_else(refuse)?;
    let mut draft = Draft::new(size);
    draft.give(&Game::at(draft.rules(assumed)?, position).or_else(refuse)?);
    draft.add_list(parts.next().unwrap_or_default());
    Ok(draft)
}
