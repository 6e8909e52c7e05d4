//! The words of a move list, and what stands between them.

use crate::{Mark, Size, notation, typed};

pub(super) const LAST_CELL: usize = Size::MAX_SIDE * Size::MAX_SIDE;
const SEPARATORS: &str = ",;|/\\-–—→>.:()[]{}\"'`_+&*•·=~!?#…";

#[derive(Clone)]
pub(super) struct Token {
    /// Folded.
    pub(super) text: String,
    /// As it was written.
    pub(super) raw: String,
    /// What comes between the last word and this one, folded.
    pub(super) gap: String,
}

/// Runs of letters and digits. Coordinates that run together are taken apart, and `1.0` is 1.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let text: String = text.chars().filter(|&c| !typed::is_invisible(c)).collect();
    let (mut tokens, mut rest) = (Vec::new(), text.as_str());
    while let Some(start) = rest.find(char::is_alphanumeric) {
        let (gap, after) = rest.split_at(start);
        let end = after.find(|c: char| !c.is_alphanumeric());
        let (raw, after) = after.split_at(end.unwrap_or(after.len()));
        let (mut gap, folded): (String, _) = (
            gap.chars().map(typed::fold_char).collect(),
            typed::fold(raw),
        );
        let mut push = |text: &str, raw: &str| {
            let (text, raw, gap) = (text.to_owned(), raw.to_owned(), std::mem::take(&mut gap));
            tokens.push(Token { text, raw, gap });
        };
        match folded.split_at_checked(1) {
            _ if notation::words(&folded).all(is_coordinate) => {
                notation::words(&folded).for_each(|cell| push(cell, cell));
            }
            // As in `Bh8`.
            Some((label, cell)) if side(label).is_some() && is_coordinate(cell) => {
                push(label, label);
                push(cell, cell);
            }
            _ => push(&folded, raw),
        }
        let is_number = typed::number(&folded).is_some();
        rest = after_zeroes(after).filter(|_| is_number).unwrap_or(after);
    }
    tokens
}

/// What follows the `.0` that a spreadsheet puts on a whole number, if `text` starts with that.
fn after_zeroes(text: &str) -> Option<&str> {
    let rest = text.strip_prefix(".0")?.trim_start_matches('0');
    (!rest.starts_with(char::is_alphanumeric)).then_some(rest)
}

fn is_coordinate(word: &str) -> bool {
    let row = word.strip_prefix(|c: char| c.is_ascii_lowercase());
    row.is_some_and(|row| row.len() <= 2 && typed::number(row).is_some())
}

pub(in crate::record) fn side(word: &str) -> Option<Mark> {
    match word {
        "x" | "b" | "black" | "黑" => Some(Mark::X),
        "o" | "w" | "white" | "白" => Some(Mark::O),
        _ => None,
    }
}

/// Whether `text` has nothing that could mean something.
pub(super) fn is_separator(text: &str) -> bool {
    text.chars().all(|c| {
        c.is_whitespace() || typed::is_invisible(c) || SEPARATORS.contains(typed::fold_char(c))
    })
}

impl Token {
    pub(super) fn number(&self) -> Option<usize> {
        typed::number(&self.text)
    }

    pub(super) fn is_coordinate(&self) -> bool {
        is_coordinate(&self.text)
    }

    pub(super) fn is_word(&self) -> bool {
        self.number().is_none() && !self.is_coordinate()
    }

    pub(super) fn starts_line(&self) -> bool {
        self.gap.contains('\n')
    }

    /// Whether only spaces and commas come before it.
    pub(super) fn follows_plainly(&self) -> bool {
        self.gap
            .chars()
            .all(|c| c.is_whitespace() || ",;".contains(c))
    }

    /// Takes `next` into this word.
    pub(super) fn join(&mut self, next: &Self, between: &str) {
        self.text += &format!("{between}{}", next.text);
        self.raw += &format!("{between}{}", next.raw);
    }
}
