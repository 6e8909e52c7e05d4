//! Other sites' links whose address itself holds the moves.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use noughts_rules::{
    Rules, Size,
    record::{Assumed, Record, Rewrite, source::Source},
};
use noughts_words::t;

use super::renju_note;
use crate::fields::{FieldError, Fields};

/// What sites call the field with the moves. Under any other, `a1b2` is more likely an id.
const KEYS: [&str; 10] = [
    "moves", "move", "m", "mv", "pos", "position", "game", "board", "sequence", "record",
];
/// What sites call a field with one player's stones.
const STONE_KEYS: [&str; 4] = ["black", "white", "blacks", "whites"];
/// A part of a path needs this many coordinates to be no id.
const FEWEST_IN_PATH: usize = 5;

pub(super) fn read(link: &str, mut assumed: Assumed) -> Result<Record, FieldError> {
    let (address, fragment) = link.split_once('#').unwrap_or((link, ""));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let (route, inner) = fragment.split_once('?').unwrap_or((fragment, fragment));
    let fields = Fields::of_link(&format!("{query}&{inner}"));
    let is_site = |name: &str| path.to_ascii_lowercase().contains(name);
    let text = if is_site("renjuportal.") {
        fields.get("mvs").or(fields.get("mv")).and_then(from_hex)
    } else if is_site("playok.") {
        assumed.exact = !assumed.renju;
        fields.get("g").and_then(from_playok)
    } else if let Some(text) = renju_note::to_sgf(fragment)? {
        assumed.renju |= !assumed.exact && assumed.k.is_none();
        Some(text)
    } else if has_several_lists(&fields, route) {
        return Err(FieldError::new(t!("link-several-lists")));
    } else {
        let in_path = path
            .rsplit('/')
            .find(|part| coordinates(part) >= FEWEST_IN_PATH);
        // A lone `#p12` is a place on a page.
        let in_route = route.rsplit(['/', '=', ':']).next();
        let in_route = in_route.filter(|&part| part != route || coordinates(part) > 1);
        let mut places = KEYS
            .iter()
            .map(|key| fields.get(key))
            .chain([in_route, in_path])
            .flatten();
        places
            .find(|place| coordinates(place) > 0)
            .map(str::to_owned)
    };
    let Some(text) = text else {
        return Err(FieldError::new(t!("link-no-moves")));
    };
    let usual = [Rules::RENJU.size()].into_iter().chain(
        [19, 20]
            .map(|side| Size::new(side, side))
            .into_iter()
            .flatten(),
    );
    let boards = assumed
        .size
        .map_or_else(|| usual.collect(), |size| vec![size]);
    let read = Source::from_text(&text).and_then(|source| source.read(assumed, &boards));
    let mut record = read.map_err(FieldError::new)?;
    record.rewrite = Rewrite::Foreign;
    Ok(record)
}

/// Whether the link has each player's stones apart, or moves beside stones.
fn has_several_lists(fields: &Fields, route: &str) -> bool {
    let in_route = route.split(['/', '=', ':', '&', '|']);
    let lists = in_route.filter(|part| part.split(',').any(|word| coordinates(word) > 0));
    let mut stones = STONE_KEYS.iter().filter_map(|key| fields.get(key));
    lists.count() > 1 || stones.any(|list| coordinates(list) > 0)
}

/// How many coordinates `text` is made of, or 0 if it has anything else.
pub(super) fn coordinates(text: &str) -> usize {
    let text = text.replace([',', '-', '_', ' ', '+', ';', '.'], "");
    let rows = text.split(|c: char| c.is_ascii_alphabetic());
    let is_row = |row: &str| matches!(row.parse(), Ok(1..=Size::MAX_SIDE)) && !row.starts_with('0');
    let are_rows = text.starts_with(char::is_alphabetic) && rows.clone().skip(1).all(is_row);
    if are_rows { rows.count() - 1 } else { 0 }
}

/// Renju Portal has two hexadecimal digits for a move: the column, and the row from the top.
fn from_hex(digits: &str) -> Option<String> {
    let cell = |two: &[u8]| {
        let digit = |index: usize| char::from(*two.get(index)?).to_digit(15);
        Some(format!(
            "{}{}",
            char::from(b'a' + digit(0)? as u8),
            15 - digit(1)?
        ))
    };
    digits.as_bytes().chunks(2).map(cell).collect()
}

/// `gm+` comes before moves, and `gm.` before a whole game in Base64. Other games are only numbered.
fn from_playok(field: &str) -> Option<String> {
    if let Some(moves) = field.strip_prefix("gm ").or(field.strip_prefix("gm+")) {
        return Some(moves.to_owned());
    }
    let packed = field.strip_prefix("gm.")?.trim_end_matches('=');
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(packed.replace(['+', ' '], "-").replace('/', "_"));
    Some(String::from_utf8_lossy(&bytes.ok()?).into_owned())
}
