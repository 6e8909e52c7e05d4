//! A move list as people type it, perhaps under a title. Every word of it is a move, a number, a
//! label or the result, or else the list is refused.

mod moves;
mod numbering;
mod openings;
mod result;
mod table;
mod token;

use noughts_words::{ToText, sentences, t};

use super::{
    Assumed, Record, RecordError, Rewrite, refuse,
    text::{filled_lines, unreadable},
};
use crate::{CellError, Game, Mark, Rules, Size, typed};
use moves::List;
pub(super) use table::has_named_columns;
pub(super) use token::side;
use token::{Token, tokens};

/// In bytes. The longest game is about half of this, with a long name on every move.
pub(super) const LONGEST: usize = 128 << 10;
const MOST_TITLES: usize = 30;
/// What a spreadsheet calls its column of move numbers.
const COUNTER_HEADINGS: [&str; 9] = [
    "move", "no", "nr", "n", "number", "turn", "ply", "round", "step",
];

/// The list goes on the first of `boards` that has all its cells, or else on the first.
pub(super) fn read(text: &str, assumed: Assumed, boards: &[Size]) -> Result<Record, RecordError> {
    let (text, mut warnings) = table::arrange(text).or_else(refuse)?;
    let lines = filled_lines(&text);
    let is_large = |size: &&Size| **size != Size::CLASSIC && has_large_coordinates(&text);
    let first = boards.iter().find(is_large).or(boards.first());
    let first = first.copied().unwrap_or(Size::CLASSIC);
    let (mut size, mut list) = (first, under_titles(&lines, first)?);
    for &other in boards.iter().skip(1) {
        if !fits(&list, size) {
            let again = under_titles(&lines, other)?;
            if fits(&again, other) {
                (size, list) = (other, again);
            }
        }
    }
    let rules =
        Rules::asked(Some(size), assumed.k, assumed.exact, assumed.renju).or_else(refuse)?;
    let (mut game, cells) = (Game::new(rules), list.cells.iter().map(String::as_str));
    let played = game.play_words(cells.clone(), Game::replay);
    let surplus = cells.skip(game.moves().len());
    warnings.extend(list.warnings);
    let mut record = Record {
        names: list.names,
        warnings,
        rewrite: Rewrite::Foreign,
        ..Record::new(game, ["", ""])
    };
    match played {
        Err(error) if record.game().moves().is_empty() => {
            let advice = t!("list-choose-board");
            return refuse(sentences![error, advice]);
        }
        Err(error) => record.stop_at(error.text()),
        Ok(()) => record.state_result(list.result),
    }
    record.keep_surplus(surplus.map_while(|word| size.parse_cell(word).ok()));
    Ok(record)
}

fn fits(list: &List, size: Size) -> bool {
    let is_off = |cell: &String| matches!(size.parse_cell(cell), Err(CellError::OffBoard(..)));
    !list.cells.iter().any(is_off)
}

/// Reads the list that starts at the first line that is no title.
fn under_titles(lines: &[&str], size: Size) -> Result<List, RecordError> {
    for (index, &line) in lines.iter().enumerate().take(MOST_TITLES) {
        if is_header(line) {
            continue;
        }
        let has_header = index > 0 && is_header(lines[index - 1]);
        let below = lines[index + 1..].join("\n");
        let read = |first: &str| List::read(&format!("{first}\n{below}"), size, has_header);
        let mut list = match (read(line), after_heading(line)) {
            (Ok(list), _) => list,
            (_, Some((heading, moves))) if let Ok(mut list) = read(moves) => {
                let heading = typed::quote(heading);
                list.warnings.push(t!("list-heading-left-out", heading));
                list
            }
            (Err(_), _) if is_title(line, size, has_coordinates(&below)) => continue,
            (Err(cause), _) => return refuse(cause),
        };
        if let Some(above) = index.checked_sub(1) {
            check_columns(lines[above], &list)?;
        }
        if index > usize::from(has_header) {
            let title = typed::quote(lines[0]);
            let could_head_columns =
                !has_header && lines[index - 1].matches([',', ';', '\t']).count() >= 2;
            let warning = if could_head_columns {
                t!("list-header-left-out", title)
            } else {
                t!("list-title-left-out", title)
            };
            list.warnings.insert(0, warning);
        }
        return Ok(list);
    }
    let first = typed::quote(lines.first().unwrap_or(&""));
    unreadable(t!("list-no-game", first))
}

fn is_header(line: &str) -> bool {
    let words = tokens(line);
    let is_counter = |word: &Token| COUNTER_HEADINGS.contains(&word.text.as_str());
    let has_counter = line.starts_with('#') || words.first().is_some_and(is_counter);
    let has_columns =
        words.len() > 2 || line.contains(['\t', ',', ';', '|']) || line.contains("  ");
    has_counter && has_columns && words.iter().all(Token::is_word)
}

/// Refuses a `list` that the line `above` it says to read in another way.
fn check_columns(above: &str, list: &List) -> Result<(), RecordError> {
    let words = tokens(above);
    let has = |wanted: &str| words.iter().any(|word| word.text == wanted);
    let are_numbers = list.cells.iter().all(|cell| typed::number(cell).is_some());
    let sides = Vec::from_iter(words.iter().filter_map(|word| token::side(&word.text)));
    if are_numbers && words.len() <= 4 && (has("y") || has("col") || has("column")) {
        refuse(sentences![
            t!("list-columns-ambiguous"),
            t!("list-pairs-advice")
        ])
    } else if words.len() <= 4 && sides == [Mark::O, Mark::X] {
        refuse(t!("list-o-before-x"))
    } else {
        Ok(())
    }
}

/// The heading and the moves in `Game 2: h8 i9`. One coordinate alone may be an opening's name.
fn after_heading(line: &str) -> Option<(&str, &str)> {
    let (heading, rest) = line.split_once([':', '：', '='])?;
    let words = tokens(rest);
    let has_numbers = words.len() >= 3 && words[1..].iter().all(Token::follows_plainly);
    (has_numbers || (words.len() >= 2 && has_coordinates(rest))).then_some((heading, rest))
}

/// Whether nothing on `line` could be a move. Above coordinates, numbers aren't.
fn is_title(line: &str, size: Size, is_above_coordinates: bool) -> bool {
    let words = tokens(line);
    let is_cell = |word: &Token| {
        word.number()
            .is_some_and(|number| number <= token::LAST_CELL)
    };
    let has_run = words
        .windows(2)
        .any(|two| two.iter().all(is_cell) && two[1].follows_plainly());
    let has_year = words
        .iter()
        .any(|word| word.number() > Some(token::LAST_CELL));
    let has_numbers = has_run || (words.first().is_some_and(is_cell) && !has_year);
    let is_row = words.len() >= 3 && words.iter().all(|word| ["x", "o"].contains(&&*word.text));
    let is_on_board = |word: &Token| word.is_coordinate() && size.parse_cell(&word.text).is_ok();
    let has_moves = has_coordinates(line) || words.iter().any(is_on_board);
    (is_above_coordinates || !has_numbers)
        && !has_moves
        && !is_row
        && List::read(line, size, false).is_err()
}

/// Whether `text` has a word that is a coordinate on one of the usual boards.
pub(super) fn has_coordinates(text: &str) -> bool {
    let is_usual =
        |word: &Token| word.is_coordinate() && Size::square(20).parse_cell(&word.text).is_ok();
    text.len() > LONGEST || tokens(text).iter().any(is_usual)
}

/// Whether the first coordinate in `text` is off the classic board.
pub(super) fn has_large_coordinates(text: &str) -> bool {
    let first = tokens(text).into_iter().find(Token::is_coordinate);
    has_coordinates(text) && first.is_some_and(|word| Size::CLASSIC.parse_cell(&word.text).is_err())
}
