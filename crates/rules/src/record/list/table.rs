//! A spreadsheet whose header names its columns, which may be in any order and among others.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::{
    COUNTER_HEADINGS, MOST_TITLES, result,
    token::{Token, side, tokens},
};
use crate::{record::source::has_words, typed};

/// What a column holds, in the order that a list gives them.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Counter,
    Mark,
    Name,
    Cell,
    /// One player's cells.
    Side,
    Column,
    Row,
    /// Known to be no part of the game.
    Aside,
    Unknown,
}

const KEPT: [Holds; 7] = [
    Holds::Counter,
    Holds::Mark,
    Holds::Name,
    Holds::Cell,
    Holds::Side,
    Holds::Column,
    Holds::Row,
];

struct Header {
    /// Where its line starts in the text.
    start: usize,
    separator: u8,
    headings: Vec<String>,
    columns: Vec<Holds>,
}

/// `text` with its columns in a list's order, and a warning for each that is left out. It is `None`
/// if there is no such header.
pub(super) fn arrange(text: &str) -> Option<(String, Vec<String>)> {
    let header = find_header(text)?;
    let (titles, table) = text.split_at(header.start);
    let mut arranged = titles.to_owned();
    for row in rows(table, header.separator) {
        arranged += &list_line(&row, &header.columns);
    }
    let mut warnings = Vec::new();
    for (heading, holds) in header.headings.iter().zip(&header.columns) {
        if !KEPT.contains(holds) && !heading.is_empty() {
            warnings.push(format!("A column is left out: {}", typed::quote(heading)));
        }
    }
    Some((arranged, warnings))
}

pub(crate) fn has_named_columns(text: &str) -> bool {
    find_header(text).is_some()
}

fn find_header(text: &str) -> Option<Header> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MOST_TITLES) {
        let separator = b"\t;,|".iter().find(|byte| line.as_bytes().contains(byte));
        // `X,O,3` is the top of a diagram.
        if has_words(line)
            && let Some(&separator) = separator
            && let Some(headings) = rows(line, separator).into_iter().next()
            && let Some(columns) = columns(&headings)
        {
            return Some(Header {
                start,
                separator,
                headings,
                columns,
            });
        }
        start += line.len();
    }
    None
}

/// What each column holds, if `headings` say where the cells are.
fn columns(headings: &[String]) -> Option<Vec<Holds>> {
    let mut columns = Vec::from_iter(headings.iter().map(|heading| holds(heading)));
    let count = |kind| columns.iter().filter(|&&one| one == kind).count();
    match [Holds::Cell, Holds::Side, Holds::Column, Holds::Row].map(count) {
        [1, 0, 0, 0] | [0, 2, 0, 0] | [0, 0, 1, 1] => {}
        // "Move" counts the moves, unless no other column could hold them.
        [0, 0, 0, 0] if !columns.contains(&Holds::Unknown) => {
            let is_move = |heading: &String| heading.eq_ignore_ascii_case("move");
            columns[headings.iter().position(is_move)?] = Holds::Cell;
        }
        _ => return None,
    }
    Some(columns)
}

/// A counter gets a full stop, so that it can't be taken for a cell, and goes if it counts nothing.
fn list_line(row: &[String], columns: &[Holds]) -> String {
    let (mut counter, mut line) = (None, String::new());
    for kind in KEPT {
        for (field, _) in row.iter().zip(columns).filter(|&(_, &holds)| holds == kind) {
            match typed::number(&typed::fold(field)) {
                Some(number) if kind == Holds::Counter => counter = Some(number),
                _ => line += &format!("{field}, "),
            }
        }
    }
    for unheaded in row.iter().skip(columns.len()) {
        line += &format!("{unheaded}, ");
    }
    let mut words = tokens(&format!("\n{line}"));
    result::take_score(&mut words);
    match counter {
        Some(number) if !words.iter().all(Token::is_word) => format!("{number}. {line}\n"),
        _ => line + "\n",
    }
}

/// A heading with any other word in it, as in `Black: Ann`, may be part of a title, so it is unknown.
fn holds(heading: &str) -> Holds {
    let words = tokens(heading);
    let words = Vec::from_iter(words.iter().map(|word| word.text.as_str()));
    match words[..] {
        [] if heading == "#" => Holds::Counter,
        [word] | ["move", word] if COUNTER_HEADINGS.contains(&word) => Holds::Counter,
        ["mark" | "side" | "colour" | "color"] => Holds::Mark,
        ["player" | "name"] => Holds::Name,
        ["cell" | "square" | "position" | "coordinate"] => Holds::Cell,
        [word] | ["player", word] | [word, "move"] if side(word).is_some() => Holds::Side,
        ["col" | "column"] => Holds::Column,
        ["row"] => Holds::Row,
        [
            "comment" | "comments" | "note" | "notes" | "time" | "seconds",
            ..,
        ] => Holds::Aside,
        _ => Holds::Unknown,
    }
}

/// The fields of each row, without their quotes and the spaces around them.
fn rows(text: &str, separator: u8) -> Vec<Vec<String>> {
    // A quote that is never closed would swallow the rows below it.
    let has_pairs = text.matches('"').count().is_multiple_of(2);
    let mut reader = ReaderBuilder::new()
        .delimiter(separator)
        .quoting(has_pairs)
        .build();
    let (mut input, mut field, mut filled) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        let (result, read, written) = reader.read_field(input, &mut field[filled..]);
        input = &input[read..];
        filled += written;
        match result {
            ReadFieldResult::Field { record_end } => {
                row.push(String::from_utf8_lossy(&field[..filled]).trim().to_owned());
                filled = 0;
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
            // Reading on with no input ends the last field.
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::OutputFull | ReadFieldResult::End => return rows,
        }
    }
}
