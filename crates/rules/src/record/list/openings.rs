//! Doubting one game over several lines, where it could be a list of openings.

use noughts_words::{Text, sentences, t};

use super::{numbering, token::Token};

/// Refuses `cells` that are laid out as match runners list openings, but have other words among
/// them. Gives a warning for those that only might be.
pub(super) fn check(cells: &[Token]) -> Result<Option<Text>, Text> {
    let mut lines = numbering::lines(cells);
    let has_short_line = lines.iter().any(|line| line.len() < 3);
    lines.retain(|line| line.len() >= 2);
    let has_long_line = lines.iter().any(|line| line.len() >= 3);
    if lines.len() < 2 || !has_long_line || !cells.iter().all(Token::is_coordinate) {
        return Ok(None);
    }
    let doubt = t!("list-could-be-openings");
    let runs_together = |line: &&[Token]| line[1..].iter().all(|cell| cell.gap.is_empty());
    let starts_again = lines[1..]
        .iter()
        .any(|line| line[0].text == lines[0][0].text);
    if starts_again || lines.iter().all(runs_together) {
        return Err(doubt);
    }
    // A person who breaks a game into lines keeps each pair of moves together.
    let splits_pair = lines[..lines.len() - 1]
        .iter()
        .any(|line| line.len() % 2 == 1);
    Ok((splits_pair && !has_short_line).then(|| sentences![doubt, t!("list-read-as-one")]))
}
