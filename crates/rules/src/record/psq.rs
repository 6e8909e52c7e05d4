//! Piskvork's PSQ: a header, a line for each move, and a trailer.

use noughts_words::t;

use super::{
    RecordError,
    draft::{Draft, Step},
    refuse,
    sgf_values::named_rule,
    text::{cut_before, filled_lines, find_line},
};
use crate::{Size, SizeError, typed};

/// Where the first header starts.
pub(super) fn find(text: &str) -> Option<usize> {
    find_line(text, |line| header(line).is_some())
}

pub(super) fn games(text: &str) -> Vec<&str> {
    cut_before(text, |line, _| header(line).is_some())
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

/// `game` starts with its header.
pub(super) fn read(game: &str) -> Result<Draft, RecordError> {
    let lines = filled_lines(game);
    let Some((Some(size), body)) = lines
        .split_first()
        .map(|(first, body)| (header(first), body))
    else {
        return refuse(t!("psq-no-header"));
    };
    let mut draft = Draft::new(size.or_else(refuse)?);
    draft.steps = body.iter().map_while(|line| step(line)).collect();
    let trailer = &body[draft.steps.len()..];
    if trailer.iter().any(|line| step(line).is_some()) {
        draft.steps.push(Step::Stop(t!(
            "psq-no-move",
            line = typed::quote(trailer[0])
        )));
        return Ok(draft);
    }
    // The header's last field says which of the two named players moved first, from 0.
    if let [first, second, ..] = *trailer
        && let Some(starter @ ("0" | "1")) = lines[0].split([',', ';']).nth(2).map(str::trim)
        && [first, second]
            .iter()
            .all(|line| line.contains(char::is_alphabetic) && !line.contains(','))
    {
        draft.names = [first, second].map(player);
        draft.names.rotate_left(usize::from(starter == "1"));
    }
    if let Some(league) = trailer.iter().find_map(|line| league(line)) {
        draft.rule = named_rule(league);
        if draft.rule.is_none() && !typed::fold(league).starts_with("fast") {
            draft.warn_of_rule(league);
        }
    }
    Ok(draft)
}

/// The name in `1,Freestyle15`. Gomocup's fast games are free style too.
fn league(line: &str) -> Option<&str> {
    let (number, name) = line.split_once([',', ';', '\t'])?;
    let name = name.trim_matches([',', ';', '\t', ' ']);
    (number.parse::<i32>().is_ok() && name.contains(char::is_alphabetic)).then_some(name)
}

/// Piskvork names a program by its file, and a person `homo-1` or `homo-2`.
pub(super) fn player(line: &str) -> String {
    let is_program = |end: &str| {
        ["exe", "zip"]
            .iter()
            .any(|own| end.eq_ignore_ascii_case(own))
    };
    match line.rsplit_once('.') {
        Some((name, end)) if is_program(end) => name.trim_start_matches("pbrain-").to_owned(),
        _ if line.starts_with("homo-") => String::new(),
        _ => line.to_owned(),
    }
}
