//! Reads the first format of a state, which had no version, and fields where there is now JSON.
//!
//! Outcomes, the analysis and a review's evaluations are passed over. Their switches are in the
//! link, so the engine works them out again.

use super::schema::{Draft, Exercise, Game, Hint, Place, Stored, Variation};
use crate::fields::Fields;

pub(super) fn read(fields: &Fields) -> Stored {
    let hint = fields.get("hint").and_then(variation);
    Stored {
        place: place(fields),
        reopen: number(fields, "reopen"),
        restore: fields.get("restore").map(game),
        earlier: fields.all("earlier").map(game).collect(),
        ranks: fields.get("ranks").unwrap_or_default().to_owned(),
        exercise: fields.get("lesson").and_then(exercise),
        draft: fields.get("draft").and_then(draft),
        puzzle: fields.get("wish").map(str::to_owned),
        hint: hint.map(|hint| Hint(hint, flag(fields, "only"), flag(fields, "shown"))),
        ..Stored::default()
    }
}

fn flag(fields: &Fields, key: &str) -> bool {
    fields.flag(key) == Ok(true)
}

fn number<T: std::str::FromStr>(fields: &Fields, key: &str) -> Option<T> {
    fields.get(key)?.parse().ok()
}

fn game(link: &str) -> Game {
    Game(link.to_owned(), place(&Fields::of_link(link)))
}

fn place(fields: &Fields) -> Place {
    let count = |key| number(fields, key).unwrap_or(0);
    Place(count("round"), count("series"), number(fields, "streak"))
}

fn exercise(link: &str) -> Option<Exercise> {
    let fields = &Fields::of_link(link);
    let start = number(fields, "start")?;
    Some(Exercise {
        link: link.to_owned(),
        listed: cells(fields.get("listed").unwrap_or_default())?,
        start,
        cursor: number(fields, "at")?,
        passed: number(fields, "passed").unwrap_or(start),
        soundness: number(fields, "doubt").unwrap_or(0),
        grade: number(fields, "grade"),
        forecast: number(fields, "from").zip(fields.get("forecast").and_then(variation)),
        retry: flag(fields, "retry"),
        daily: flag(fields, "daily"),
        test: flag(fields, "test"),
        waiting: flag(fields, "waiting"),
        spoiled: flag(fields, "spoiled"),
    })
}

/// Each edit is `x`, `o` or `t` and a cell, or `c` to clear.
fn draft(link: &str) -> Option<Draft> {
    let fields = Fields::of_link(link);
    let edits = fields.get("edits").unwrap_or_default().split('.');
    let edits = edits.filter_map(|edit| {
        let (kind, cell) = edit.split_at_checked(1)?;
        let kind = if kind == "t" || kind == "c" {
            "-"
        } else {
            kind
        };
        Some(kind.to_owned() + &cells(cell)?)
    });
    let pen = fields.get("pen")?.to_owned();
    Some(Draft(link.to_owned(), pen, edits.collect()))
}

/// `x.2.abcc` is a verdict, the moves to a win, and cells. The verdict is `x`, `o` or `d` if it is
/// proven, or else X's chances.
fn variation(text: &str) -> Option<Variation> {
    let mut parts = text.split('.');
    let (chances, is_proven) = match parts.next()? {
        "x" => (100, true),
        "o" => (0, true),
        "d" => (50, true),
        chances => (chances.parse().ok()?, false),
    };
    let wins_in = parts.next()?.parse().ok();
    Some(Variation(
        chances,
        is_proven,
        wins_in,
        cells(parts.next()?)?,
        0,
        false,
    ))
}

/// A cell was two letters: its column, and its row from `a`.
fn cells(text: &str) -> Option<String> {
    let cell = |pair: &[u8]| {
        let row = pair.get(1)?.checked_sub(b'a')?;
        Some(format!("{}{}", char::from(pair[0]), row + 1))
    };
    text.as_bytes().chunks(2).map(cell).collect()
}
