//! Piskvork's REC: the names of X and O, `x,y,time` from 0 for each move, and an error code.

use noughts_words::t;

use super::{
    RecordError,
    draft::{Draft, Step},
    psq,
    text::{filled_lines, has_words, numbers},
};
use crate::Size;

/// It states no board. Piskvork takes this one.
const USUAL_SIZE: Size = Size::square(20);

/// `None` if the text has another shape.
pub(super) fn read(text: &str, size: Option<Size>) -> Option<Result<Draft, RecordError>> {
    let mut lines = filled_lines(text);
    lines.pop_if(|code| code.parse::<i32>().is_ok());
    let start = lines.iter().position(|line| numbers(line).is_some())?;
    let ([.., x, o], moves) = lines.split_at(start) else {
        return None;
    };
    let headings = o
        .split([',', ';', '\t'])
        .filter(|field| field.contains(char::is_alphanumeric));
    let is_header = headings.count() >= 3;
    if !has_words(x) || !has_words(o) || is_header {
        return None;
    }
    let (mut draft, mut all) = (Draft::new(size.unwrap_or(USUAL_SIZE)), Vec::new());
    for line in moves {
        let [column @ ..Size::MAX_SIDE, row @ ..Size::MAX_SIDE, time] = numbers(line)?[..] else {
            return None;
        };
        draft.steps.push(Step::Move(None, (column, row)));
        all.extend([column, row, time]);
    }
    // Otherwise it may as well be the cells of a classic game, under two lines of title.
    if all.len() <= 9 && all.iter().all(|number| (1..=9).contains(number)) {
        return None;
    }
    draft.names = [x, o].map(|name| psq::player(name));
    if size.is_none() {
        let warning = t!("rec-usual-board");
        draft.warnings.push(warning);
    }
    Some(Ok(draft))
}
