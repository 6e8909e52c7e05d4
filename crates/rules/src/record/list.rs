//! A plain move list in a file, perhaps under a title.

use super::{Fallback, Record, RecordError, Rewrite, draft::stopped, no_such_game, refuse};
use crate::{CellError, Game, Rules, Size, notation::words, typed};

/// The list goes on the first of `boards` that has all its cells, or else on the first.
pub(super) fn read(text: &str, fallback: Fallback, boards: &[Size]) -> Result<Record, RecordError> {
    let Fallback { assumed, renju } = fallback;
    let folded = typed::fold(text);
    let title: usize = folded
        .split_inclusive('\n')
        .take_while(|line| !is_moves(line))
        .map(str::len)
        .sum();
    if title == folded.len() {
        return refuse("The file is not SGF, PSQ or a move list.");
    }
    if assumed.game > 0 {
        return no_such_game(1);
    }
    let list = &folded[title..];
    let has_cells = |size: &&Size| {
        let is_off = |word| matches!(size.parse_cell(word), Err(CellError::OffBoard(..)));
        !cells(list).take(size.area() + 1).any(is_off)
    };
    let size = boards.iter().find(has_cells).or(boards.first());
    let rules = Rules::asked(size.copied(), assumed.k, assumed.exact, renju).or_else(refuse)?;
    let (mut game, size) = (Game::new(rules), rules.size());
    let mut warnings = Vec::new();
    if title > 0 {
        warnings.push(format!(
            "The text above the moves is left out: {}",
            typed::quote(text.trim_start())
        ));
    }
    match game.play_words(cells(list), Game::replay) {
        Err(error) if game.moves().is_empty() => {
            return refuse(format!(
                "{error} A move list doesn't state its board, so choose that first."
            ));
        }
        Err(error) => warnings.push(stopped(error)),
        Ok(()) => {}
    }
    let surplus = cells(list).skip(game.moves().len());
    let mut record = Record {
        warnings,
        rewrite: Rewrite::Foreign,
        ..Record::new(game, ["", ""])
    };
    record.keep_surplus(surplus.map_while(|word| size.parse_cell(word).ok()));
    Ok(record)
}

/// The words of a list, without move numbers such as `1.`
fn cells(text: &str) -> impl Iterator<Item = &str> {
    words(text).filter(|word| word.strip_suffix('.').and_then(typed::number).is_none())
}

/// Whether a line starts with a cell and is mostly cells. So a slip in the first line of moves is
/// reported, and doesn't turn that line into a title.
fn is_moves(line: &str) -> bool {
    let is_cell = |word: &str| {
        let digits = word
            .strip_prefix(|c: char| c.is_ascii_lowercase())
            .unwrap_or(word);
        digits.len() <= 3 && typed::number(digits).is_some()
    };
    let kinds: Vec<bool> = cells(line).take(100).map(is_cell).collect();
    kinds.first() == Some(&true)
        && 2 * kinds.iter().filter(|&&is_cell| is_cell).count() > kinds.len()
}
