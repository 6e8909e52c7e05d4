//! Moving every point of an SGF game, so that labels and moves that are out of play go along.

use super::{
    draft::cell,
    sgf_syntax::{Token, Tokens},
    sgf_values::{MOVES, SETUP, point},
    sgf_writer,
};
use crate::{Size, Transform};

/// The properties whose values are points, or two of them around a colon.
const MARKUP: [&str; 11] = [
    "AR", "CR", "DD", "LN", "MA", "SL", "SQ", "TB", "TR", "TW", "VW",
];
/// Its values are a point, a colon and a text.
const LABEL: &str = "LB";

/// `None` if a point would leave the board. One that is off it already, such as a pass, stays.
pub(super) fn apply(game: &str, size: Size, transform: Transform) -> Option<String> {
    let moved = |text: &str| match point(text).and_then(|point| cell(size, point)) {
        Some(cell) => Some(sgf_writer::point(size, transform.apply(size, cell)?)),
        None => Some(text.to_owned()),
    };
    let (mut text, mut last_name) = (String::new(), String::new());
    for token in Tokens::new(game) {
        let property = match token {
            Token::Property(property) => property,
            sign => {
                text.push(match sign {
                    Token::Open => '(',
                    Token::Close => ')',
                    _ => ';',
                });
                last_name.clear();
                continue;
            }
        };
        let name = String::from_iter(property.name());
        let has_points = [&MOVES[..], &SETUP, &MARKUP].concat().contains(&&*name);
        let value = match property.value.split_once(':') {
            Some((at, label)) if name == LABEL => format!("{}:{label}", moved(at)?),
            Some((from, to)) if has_points => format!("{}:{}", moved(from)?, moved(to)?),
            None if has_points => moved(property.value)?,
            _ => property.value.to_owned(),
        };
        if name != last_name {
            text += &name;
        }
        text.extend(["[", &value, "]"]);
        last_name = name;
    }
    Some(text)
}
