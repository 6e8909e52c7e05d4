//! What the readers of text formats share: its lines, its numbers, and the refusal of all formats.

use noughts_words::{Text, sentences, t};

use super::{RecordError, refuse};

/// Refuses `what`, and says what would work.
pub(super) fn unreadable<T>(what: Text) -> Result<T, RecordError> {
    refuse(sentences![what, t!("file-formats")])
}

/// Cuts `text` before each line that `starts` a game, given the last line above it that isn't blank.
pub(super) fn cut_before(text: &str, starts: fn(&str, &str) -> bool) -> Vec<&str> {
    let (mut games, mut from, mut at, mut above) = (Vec::new(), 0, 0, "");
    for line in text.split_inclusive('\n') {
        if at > 0 && starts(line, above) {
            games.push(&text[from..at]);
            from = at;
        }
        at += line.len();
        if !line.trim().is_empty() {
            above = line;
        }
    }
    games.push(&text[from..]);
    games
}

/// Where the first line that `matches` starts.
pub(super) fn find_line(text: &str, matches: fn(&str) -> bool) -> Option<usize> {
    let above = text.split_inclusive('\n').take_while(|line| !matches(line));
    Some(above.map(str::len).sum()).filter(|&at| at < text.len())
}

/// The numbers on a line that has nothing else but separators.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let fields = line
        .split([',', ';', '\t', ' ', '"'])
        .filter(|field| !field.is_empty());
    fields.map(crate::typed::number).collect()
}

/// Whether `line` has a letter that is no mark.
pub(super) fn has_words(line: &str) -> bool {
    line.contains(|c: char| c.is_alphabetic() && !"xoXO".contains(c))
}

/// The lines that have more than separators.
pub(super) fn filled_lines(text: &str) -> Vec<&str> {
    let is_filled = |line: &&str| line.contains(|c: char| !c.is_whitespace() && !",;".contains(c));
    text.lines().filter(is_filled).map(str::trim).collect()
}
