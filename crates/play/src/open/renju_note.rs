//! The end of a Renju Note link, such as `g:H8I9G7,c:3`.
//!
//! `g:` has the moves, of which White made the first if there is an `o:i`. `b:` and `w:` have stones
//! that were put down freely. The rest says what the page shows, and is no part of the game.

use noughts_rules::{Cell, Rules};

use super::site_link::coordinates;
use crate::fields::FieldError;

/// `None` if the `fragment` has another shape.
pub(super) fn to_sgf(fragment: &str) -> Result<Option<String>, FieldError> {
    let fragment = fragment.replace("%3A", ":").replace("%2C", ",");
    let list = |key: &str| {
        let list = fragment.split(',').find_map(|code| code.strip_prefix(key));
        list.unwrap_or_default()
    };
    let lists = ["g:", "b:", "w:"].map(list);
    let is_all_codes = fragment
        .split(',')
        .all(|code| code.contains(':') || code.is_empty());
    if !is_all_codes || lists.iter().all(|list| coordinates(list) == 0) {
        return Ok(None);
    }
    let [moves, black, white] = lists.map(points);
    let (moves, black, white) = (moves?, black?, white?);
    let mut colours = ["B", "W"];
    if list("o:").contains('i') {
        colours.reverse();
    }
    let mut sgf = format!("(;SZ[15]AB[{}]AW[{}]", black.join("]["), white.join("]["));
    // A position that was made of moves has lost its turn, and the numbers of stones tell it better.
    let is_in_turn = black.len().wrapping_sub(white.len()) <= 1 && colours[0] == "B";
    if moves.is_empty() && !is_in_turn {
        sgf += &format!("PL[{}]", colours[0]);
    }
    for (point, colour) in moves.iter().zip(colours.iter().cycle()) {
        sgf += &format!(";{colour}[{point}]");
    }
    Ok(Some(sgf + ")"))
}

/// Coordinates on 15×15 as SGF writes them.
fn points(list: &str) -> Result<Vec<String>, FieldError> {
    let cells = Rules::RENJU
        .size()
        .parse_cells(list)
        .map_err(FieldError::new)?;
    let point = |cell: &Cell| format!("{}{}", cell.letter(), char::from(b'o' - cell.row() as u8));
    Ok(cells.iter().map(point).collect())
}
