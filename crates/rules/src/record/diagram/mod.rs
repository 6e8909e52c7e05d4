//! A picture of a board, whose marks become the start of a game.

mod drawing;
mod faces;
mod rows;

use noughts_words::{Text, t};

use super::{
    Assumed, Record, RecordError,
    draft::{Draft, Rule},
    list::side,
    refuse,
    text::has_words,
};
use crate::{Game, Mark, Setup, Size, typed};
pub use drawing::{FORBIDDEN, diagram, draw};
use rows::Picture;

/// Lines that we print beside a board, and that say nothing more than it does.
const REMARKS: [&str; 5] = ["next:", "winner:", "draw", "forbidden", "x may not"];

/// The outer error says why the text is no diagram, and the inner why its marks are no position.
pub(super) fn read(text: &str, assumed: Assumed) -> Result<Result<Record, RecordError>, Text> {
    let picture = Picture::of(text)?;
    let faces = faces::read(&picture)?;
    let (width, height) = (faces[0].len(), faces.len());
    let size = Size::new(width, height).map_err(|_| t!("diagram-size", width, height))?;
    let faces = faces.concat();
    check_empty_cells(&faces, size, picture.has_grid)?;
    Ok(position(&picture, &faces, size, assumed))
}

/// Whether text that is no diagram was probably meant as one.
pub(super) fn is_attempt(text: &str) -> bool {
    let is_row =
        |line: &&str| !has_words(line) && line.contains(char::is_alphabetic) && !line.contains(':');
    let has_rows = text.trim().contains(['\n', '/']) && text.lines().any(|line| is_row(&line));
    has_rows && !super::list::has_coordinates(text)
}

/// Numbers stand for empty cells only where each is its cell's own, which no move list is by chance.
fn check_empty_cells(faces: &[String], size: Size, has_grid: bool) -> Result<(), Text> {
    let is_mark = |face: &String| mark(face).is_some();
    let numbers = Vec::from_iter(
        (1..)
            .zip(faces)
            .filter_map(|(own, face)| Some((own, typed::number(face)?))),
    );
    let is_blank = |face: &String| face.is_empty() || ".-_*+#".contains(face.as_str());
    let odd = faces
        .iter()
        .find(|face| !is_mark(face) && !is_blank(face) && typed::number(face).is_none());
    if let Some(face) = odd {
        return Err(t!("diagram-odd-cell", face = typed::quote(face)));
    }
    let Some(&(_, first)) = numbers.first() else {
        return Ok(());
    };
    let (width, height) = (size.width(), size.height());
    let as_on_keypad =
        |own: usize| (height - 1 - (own - 1) / width) * width + (own - 1) % width + 1;
    let are = |number_of: &dyn Fn(usize) -> usize| {
        numbers
            .iter()
            .all(|&(own, number)| number_of(own) == number)
    };
    let is_numbered =
        are(&|own| own) || are(&as_on_keypad) || (numbers.len() > 1 && are(&|own| own - 1));
    if !is_numbered || faces.iter().any(is_blank) || !(has_grid || faces.iter().any(is_mark)) {
        return Err(t!("diagram-numbers", first));
    }
    Ok(())
}

fn mark(face: &str) -> Option<Mark> {
    match face {
        "x" => Some(Mark::X),
        "o" => Some(Mark::O),
        _ => None,
    }
}

/// Who is next, by a line such as `Next: O`, `O to move` or `White to play and win`.
fn mover(line: &str) -> Option<Mark> {
    let folded = typed::fold(line);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    words
        .windows(2)
        .enumerate()
        .find_map(|(at, pair)| match pair {
            ["next" | "turn", name] => side(name),
            [name, "moves" | "plays" | "starts"]
                if words.get(at + 2).is_none_or(|&word| word == "first") =>
            {
                side(name)
            }
            [name, "to"] if ["move", "play", "win"].contains(words.get(at + 2)?) => side(name),
            _ => None,
        })
}

fn position(
    picture: &Picture<'_>,
    faces: &[String],
    size: Size,
    assumed: Assumed,
) -> Result<Record, RecordError> {
    let mut draft = Draft::new(size);
    draft.rule = faces
        .iter()
        .any(|face| face == FORBIDDEN)
        .then_some(Rule::Renju);
    let mark_at = |cell| mark(&faces[size.number(cell)? - 1]);
    let next = picture.prose.iter().rev().find_map(|line| mover(line));
    let position = Setup::new(size, mark_at, next);
    draft.give(&Game::at(draft.rules(assumed)?, position).or_else(refuse)?);
    for line in &picture.prose {
        let is_remark = REMARKS
            .iter()
            .any(|start| typed::fold(line).starts_with(start));
        match line.split_once(": ") {
            Some(("X", name)) => draft.names[0] = name.to_owned(),
            Some(("O", name)) => draft.names[1] = name.to_owned(),
            _ if is_remark || mover(line).is_some() || !draft.warnings.is_empty() => {}
            _ => draft
                .warnings
                .push(t!("diagram-text-beside", line = typed::quote(line))),
        }
    }
    draft.replay(assumed)
}
