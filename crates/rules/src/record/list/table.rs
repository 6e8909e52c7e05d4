//! A spreadsheet whose header names its columns, which may be in any order and among others.

use csv_core::{ReadFieldResult, ReaderBuilder};
use noughts_words::{Text, t};

use super::{
    COUNTER_HEADINGS, MOST_TITLES, result,
    token::{Token, side, tokens},
};
use crate::{Mark, record::text::has_words, typed};

/// What a column holds, in the order that a list gives them.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Counter,
    Mark,
    Name,
    Cell,
    /// One player's cells.
    Side(Mark),
    Column,
    Row,
    /// Known to be no part of the game.
    Aside,
    Unknown,
}

const KEPT: [Holds; 8] = [
    Holds::Counter,
    Holds::Mark,
    Holds::Name,
    Holds::Cell,
    Holds::Side(Mark::X),
    Holds::Side(Mark::O),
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

/// `text` with its columns in a list's order, and a warning for each that is left out. Without such a
/// header it is as it was.
pub(super) fn arrange(text: &str) -> Result<(String, Vec<Text>), Text> {
    let Some(header) = find_header(text) else {
        return Ok((text.to_owned(), Vec::new()));
    };
    let (titles, table) = text.split_at(header.start);
    let rows = match header.separator {
        b' ' => spaced_rows(table),
        separator => rows(table, separator),
    };
    check_for_cells(&header, &rows)?;
    check_filled(&header, &rows)?;
    // Where each cell is labelled with its mark, the header has no more to say.
    let has_sides = header
        .columns
        .iter()
        .any(|holds| matches!(holds, Holds::Side(_)));
    let mut arranged = titles.to_owned();
    for row in rows.iter().skip(usize::from(has_sides)) {
        arranged += &list_line(row, &header.columns);
    }
    let mut warnings = Vec::new();
    for (heading, holds) in header.headings.iter().zip(&header.columns) {
        if !KEPT.contains(holds) && !heading.is_empty() {
            warnings.push(t!("sheet-column-left-out", heading = typed::quote(heading)));
        }
    }
    Ok((arranged, warnings))
}

/// Refuses a sheet whose "Move" column is all that could hold its cells, but only counts 1, 2, 3.
fn check_for_cells(header: &Header, rows: &[Vec<String>]) -> Result<(), Text> {
    let mut columns = header.headings.iter().zip(&header.columns);
    let Some(column) =
        columns.position(|(heading, &holds)| holds == Holds::Cell && is_move(heading))
    else {
        return Ok(());
    };
    let fields = rows.iter().skip(1).filter_map(|row| row.get(column));
    let numbers = Vec::from_iter(
        fields
            .filter(|field| !field.is_empty())
            .map(|field| whole_number(field)),
    );
    let counts_from = |first: usize| {
        (first..)
            .zip(&numbers)
            .all(|(own, &number)| number == Some(own))
    };
    if numbers.len() >= 2
        && !header.columns.contains(&Holds::Counter)
        && (counts_from(0) || counts_from(1))
    {
        return Err(t!("sheet-only-counts"));
    }
    Ok(())
}

/// Refuses a sheet in which the cells' column, or one player's, is empty or missing.
fn check_filled(header: &Header, rows: &[Vec<String>]) -> Result<(), Text> {
    let filled = |kind: Holds| {
        let column = header.columns.iter().position(|&holds| holds == kind)?;
        let fields = rows.iter().skip(1).filter_map(|row| row.get(column));
        Some(
            fields
                .filter(|field| tokens(field).iter().any(|word| !word.is_word()))
                .count(),
        )
    };
    match [Holds::Cell, Holds::Side(Mark::X), Holds::Side(Mark::O)].map(filled) {
        [Some(0), ..] | [_, Some(0), None | Some(0)] => Err(t!("sheet-no-cells")),
        [_, None | Some(0), Some(_)] => Err(t!("sheet-no-x")),
        [_, Some(2..), None | Some(0)] => Err(t!("sheet-no-o")),
        _ => Ok(()),
    }
}

fn is_move(heading: &str) -> bool {
    heading.eq_ignore_ascii_case("move")
}

/// A spreadsheet may write 1 as `1.0`, or in some countries as `1,0`.
fn whole_number(field: &str) -> Option<usize> {
    let field = typed::fold(field);
    let (whole, fraction) = field.split_once(['.', ',']).unwrap_or((&field, ""));
    typed::number(whole).filter(|_| fraction.chars().all(|digit| digit == '0'))
}

pub(crate) fn has_named_columns(text: &str) -> bool {
    find_header(text).is_some()
}

fn find_header(text: &str) -> Option<Header> {
    let mut start = 0;
    for line in text.split_inclusive('\n').take(MOST_TITLES) {
        let separator = b"\t;,| ".iter().find(|byte| line.as_bytes().contains(byte));
        // `X,O,3` is the top of a diagram, but no board is two cells wide.
        let is_pair = start == 0 && line.split([',', ';', '\t']).count() == 2;
        if (has_words(line) || is_pair)
            && let Some(&separator) = separator
            && let Some(header) = header(line, start, separator)
        {
            return Some(header);
        }
        start += line.len();
    }
    None
}

fn header(line: &str, start: usize, separator: u8) -> Option<Header> {
    let headings = match separator {
        b' ' => line.split_whitespace().map(str::to_owned).collect(),
        _ => rows(line, separator).into_iter().next()?,
    };
    let columns = columns(&headings)?;
    // Words with spaces between them are a title, unless they are just a counter and the two sides.
    let is_spaced_header = matches!(
        columns[..],
        [Holds::Counter, Holds::Side(_), Holds::Side(_)]
    );
    (separator != b' ' || is_spaced_header).then_some(Header {
        start,
        separator,
        headings,
        columns,
    })
}

/// What each column holds, if `headings` say where the cells are.
fn columns(headings: &[String]) -> Option<Vec<Holds>> {
    let mut columns = Vec::from_iter(headings.iter().map(|heading| holds(heading)));
    // A data frame's index has no heading.
    if headings.first().is_some_and(String::is_empty) {
        columns[0] = Holds::Aside;
    }
    // Beside a counter, `Black (Ann)` is no part of a title.
    if columns.contains(&Holds::Counter) {
        for (holds, heading) in columns.iter_mut().zip(headings) {
            let mark = tokens(heading).first().and_then(|word| side(&word.text));
            if let Some(mark) = mark.filter(|_| heading.contains(['(', ':'])) {
                *holds = Holds::Side(mark);
            }
        }
    }
    let count = |kind| columns.iter().filter(|&&one| one == kind).count();
    let sides = Mark::BOTH.map(|mark| count(Holds::Side(mark)));
    let is_all_known = !columns.contains(&Holds::Unknown);
    match ([Holds::Cell, Holds::Column, Holds::Row].map(count), sides) {
        ([1, 0, 0] | [0, 1, 1], [0, 0]) | ([0, 0, 0], [1, 1]) => {}
        ([0, 0, 0], [1, 0] | [0, 1]) if is_all_known && count(Holds::Counter) > 0 => {}
        // "Move" counts the moves, unless no other column could hold them.
        ([0, 0, 0], [0, 0]) if is_all_known => {
            columns[headings.iter().position(|heading| is_move(heading))?] = Holds::Cell;
        }
        _ => return None,
    }
    Some(columns)
}

/// A counter gets a full stop, so that it can't be taken for a cell, and goes if it counts nothing.
/// A cell in a player's column gets that player's mark, so that the order of play is checked.
fn list_line(row: &[String], columns: &[Holds]) -> String {
    let (mut counter, mut line) = (None, String::new());
    for kind in KEPT {
        for (field, _) in row.iter().zip(columns).filter(|&(_, &holds)| holds == kind) {
            let number = whole_number(field);
            let field = number.map_or(field.clone(), |number| number.to_string());
            let is_cell = matches!(&tokens(&field)[..], [word] if !word.is_word());
            match kind {
                Holds::Counter if number.is_some() => counter = number,
                Holds::Side(mark) if is_cell => line += &format!("{mark}: {field}, "),
                Holds::Name if !field.is_empty() => line += &format!("{field}: "),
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
        [word] | ["player", word] | [word, "move"] if let Some(mark) = side(word) => {
            Holds::Side(mark)
        }
        ["player", "1"] => Holds::Side(Mark::X),
        ["player", "2"] => Holds::Side(Mark::O),
        ["col" | "column"] => Holds::Column,
        ["row"] => Holds::Row,
        [
            "comment" | "comments" | "note" | "notes" | "remark" | "remarks" | "date" | "time"
            | "seconds",
            ..,
        ] => Holds::Aside,
        _ => Holds::Unknown,
    }
}

/// The rows of a counter and two players' cells with spaces between them. A lone cell belongs to the
/// player whose heading it starts nearest to.
fn spaced_rows(table: &str) -> Vec<Vec<String>> {
    let start_of_last = |line: &str| line.trim_end().rfind(' ').map_or(0, |space| space + 1);
    let header = table.lines().next().unwrap_or_default();
    let second = start_of_last(header);
    let first = start_of_last(&header[..second]);
    let row = |line: &str| {
        let mut fields = Vec::from_iter(line.split_whitespace().map(str::to_owned));
        if fields.len() == 2 && 2 * start_of_last(line) > first + second {
            fields.insert(1, String::new());
        }
        let is_plain =
            fields.len() <= 3 && line.trim_start().starts_with(|c: char| c.is_ascii_digit());
        if is_plain {
            fields
        } else {
            vec![line.to_owned()]
        }
    };
    table.lines().map(row).collect()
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
