//! Piskvork's PSQ: a header, a line for each move, and a trailer.

use super::{
    RecordError,
    draft::{Draft, Rule, Step},
    no_such_game, refuse,
};
use crate::{Size, SizeError, typed};

/// Where the first header starts.
pub(super) fn find(text: &str) -> Option<usize> {
    let above: usize = text
        .split_inclusive('\n')
        .take_while(|line| header(line).is_none())
        .map(str::len)
        .sum();
    (above < text.len()).then_some(above)
}

/// The size in `Piskvorky 15x15, 11:11, 0`.
fn header(line: &str) -> Option<Result<Size, SizeError>> {
    let (word, rest) = line.trim_start().split_at_checked("piskvorky".len())?;
    let size = word
        .eq_ignore_ascii_case("piskvorky")
        .then(|| rest.split([',', ';']).next())??;
    Some(size.parse())
        .filter(|parsed| size.contains('x') && !matches!(parsed, Err(SizeError::Unreadable(_))))
}

/// `x,y` from 1 at the top left, then perhaps a time.
fn step(line: &str) -> Option<Step> {
    let mut fields = line.split([',', ';', '\t']);
    let mut number = || typed::number(fields.next()?);
    Some(Step::Move(
        None,
        (number()?.wrapping_sub(1), number()?.wrapping_sub(1)),
    ))
}

pub(super) fn read(text: &str, game: usize) -> Result<Draft, RecordError> {
    let lines: Vec<_> = text
        .lines()
        .filter(|line| !line.trim().is_empty())
        .collect();
    let games: Vec<_> = lines.chunk_by(|_, next| header(next).is_none()).collect();
    let Some((Some(size), body)) = games.get(game).map(|game| (header(game[0]), &game[1..])) else {
        return no_such_game(games.len());
    };
    let mut draft = Draft::new(size.or_else(refuse)?, games.len());
    draft.steps = body.iter().map_while(|line| step(line)).collect();
    let trailer = &body[draft.steps.len()..];
    if trailer.iter().any(|line| step(line).is_some()) {
        draft.steps.push(Step::Stop(format!(
            "{} is not a move.",
            typed::quote(trailer[0])
        )));
        return Ok(draft);
    }
    // The trailer's order of names and its result code don't say who moved first, so go unread.
    let league = trailer
        .iter()
        .find_map(|line| line.split_once(','))
        .unwrap_or_default()
        .1
        .to_ascii_lowercase();
    if league.contains("renju") {
        draft.rule = Some(Rule::Renju);
    } else if league.contains("standard") || league.contains("exact") {
        draft.rule = Some(Rule::Exact);
    }
    Ok(draft)
}
