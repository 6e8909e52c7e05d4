//! PlayOK's games: tags as in PGN, then the turns of two seats, then a result.
//!
//! `Black` is the seat that opens, whichever colour it ends with. The seats take turns word by word,
//! and a word is a coordinate, a choice of colour, or `--` for nothing.

use noughts_words::t;

use super::{
    Ending, RecordError,
    draft::{Draft, Rule, Step, point},
    refuse,
    sgf_values::MOVES,
    text::{cut_before, find_line},
};
use crate::{Mark, Size, typed};

/// Each with the seat that won.
const RESULTS: [(&str, Option<usize>); 3] = [("1-0", Some(0)), ("0-1", Some(1)), ("1/2-1/2", None)];

/// The name and the value in `[Black "Ann"]`.
fn tag(line: &str) -> Option<(&str, &str)> {
    let inside = line.trim().strip_prefix('[')?.strip_suffix("\"]")?;
    let (name, value) = inside.split_once('"')?;
    let name = name.trim_end();
    (!name.is_empty() && name.chars().all(char::is_alphabetic)).then_some((name, value))
}

/// Where the first game starts. Turns that were copied without their tags show by a choice of colour.
pub(super) fn find(text: &str) -> Option<usize> {
    let words: Vec<_> = text.split_whitespace().take(13).collect();
    let has_choice = matches!(
        words[..],
        ["1.", _, _, "2.", _, "white" | "black", "3.", ..]
            | ["1.", _, _, "2.", _, _, "3.", _, "--", ..]
    );
    find_line(text, |line| tag(line).is_some()).or(has_choice.then_some(0))
}

pub(super) fn games(text: &str) -> Vec<&str> {
    cut_before(text, |line, above| {
        let is_event = |(name, _): (&str, _)| name.eq_ignore_ascii_case("event");
        tag(line).is_some_and(|own| is_event(own) || tag(above).is_none())
    })
}

pub(super) fn read(game: &str) -> Result<Draft, RecordError> {
    let get = |wanted: &str| {
        let mut tags = game.lines().filter_map(tag);
        let value = tags
            .find(|(name, _)| name.eq_ignore_ascii_case(wanted))
            .unwrap_or_default()
            .1;
        if value.starts_with('?') { "" } else { value }
    };
    let mut draft = Draft::new(size(get("GameType"))?);
    draft.rule = Some(Rule::Exact);
    draft.date = get("Date").to_owned();
    let lines = game.lines().filter(|line| tag(line).is_none());
    let (mut words, mut result) = (Vec::new(), get("Result"));
    let mut rest = lines.flat_map(str::split_whitespace);
    for word in rest.by_ref() {
        if word == "*" || RESULTS.iter().any(|(own, _)| *own == word) {
            result = word;
            break;
        }
        // A turn's number may touch its first word.
        let numbered = word.split_once('.');
        let numbered = numbered.and_then(|(number, rest)| Some((typed::number(number)?, rest)));
        if let Some((number, _)) = numbered.filter(|&(number, _)| number != words.len() / 2 + 1) {
            return refuse(t!("playok-turn-order", number));
        }
        let word = numbered.map_or(word, |(_, rest)| rest);
        words.extend(Some(typed::fold(word)).filter(|word| !word.is_empty()));
    }
    if let Some(word) = rest.next() {
        let word = typed::quote(word);
        draft.warnings.push(t!("playok-after-result", word));
    }
    let opener = read_turns(&words, &mut draft)?;
    draft.names = [get("Black"), get("White")].map(str::to_owned);
    draft.names.rotate_left(opener.index());
    let stated = RESULTS.iter().find(|(own, _)| *own == result);
    draft.result = stated.map(|(_, seat)| match seat {
        Some(seat) => Ending::Awarded([opener, opener.other()][*seat]),
        None => Ending::Agreement,
    });
    Ok(draft)
}

/// `61,15` is swap2 on 15×15, and 60 has no swap2.
fn size(game_type: &str) -> Result<Size, RecordError> {
    match game_type.split(',').collect::<Vec<_>>()[..] {
        [""] => Ok(Size::square(15)),
        ["60" | "61", side, ..] => side.parse().or_else(refuse),
        _ => refuse(t!("playok-other-game", kind = typed::quote(game_type))),
    }
}

/// Returns the mark that the opening seat ended with.
fn read_turns(words: &[String], draft: &mut Draft) -> Result<Mark, RecordError> {
    let mut opener = Mark::X;
    for (turn, word) in words.iter().enumerate() {
        let placed = draft.steps.len();
        match word.as_str() {
            "--" => {}
            "black" | "white" => {
                let is_x = (word == "black") == (turn % 2 == 0);
                opener = if is_x { Mark::X } else { Mark::O };
                if let 3 | 5 = placed {
                    let added = if placed == 5 { " added" } else { "" };
                    draft.opening = format!("swap2{added} {}", MOVES[opener.index()]);
                    draft.given = placed;
                }
            }
            word => match draft.size.parse_cell(word) {
                Ok(cell) if word.starts_with(char::is_alphabetic) => {
                    draft.steps.push(Step::Move(None, point(draft.size, cell)));
                }
                _ => {
                    let (number, word) = (placed + 1, typed::quote(word));
                    return refuse(t!("playok-no-move", number, word));
                }
            },
        }
    }
    Ok(opener)
}
