//! What each cell of a diagram's rows shows: a mark, a number, a sign or nothing.

use noughts_words::{Text, t};

use super::rows::Picture;

/// What the full screen draws beside a mark, and what fills a cell between bars.
const TRIMMINGS: [char; 7] = [' ', '(', ')', '[', ']', '*', '_'];

type Faces = Vec<Vec<String>>;

/// At least one row, and all of one length.
pub(super) fn read(picture: &Picture<'_>) -> Result<Faces, Text> {
    let mut faces = match between_bars(&picture.rows) {
        Some(faces) => faces,
        None => side_by_side(&picture.rows)?,
    };
    if let [cells] = &faces[..]
        && cells.len() == 9
    {
        faces = cells.chunks(3).map(<[_]>::to_vec).collect();
    }
    let width = picture.letters.or(faces.first().map(Vec::len));
    let width = width
        .filter(|_| !faces.is_empty())
        .ok_or(t!("diagram-no-rows"))?;
    match faces.iter().position(|row| row.len() != width) {
        None => Ok(faces),
        Some(index) => Err(t!(
            "diagram-uneven-row",
            row = index + 1,
            count = faces[index].len(),
            width
        )),
    }
}

/// Cells with a bar, a tab or a comma between each two.
fn between_bars(rows: &[String]) -> Option<Faces> {
    let rows = Vec::from_iter(rows.iter().filter(|row| !row.trim_matches(' ').is_empty()));
    let bar = ['|', '\t', ',', ';']
        .into_iter()
        .find(|&bar| rows.iter().all(|row| row.contains(bar)))?;
    let face = |field: &str| {
        let face = field.trim_matches(TRIMMINGS);
        (face.len() <= 1 || face.bytes().all(|byte| byte.is_ascii_digit())).then(|| face.to_owned())
    };
    rows.iter()
        .map(|row| row.split(bar).map(face).collect())
        .collect()
}

/// Cells that touch, or have spaces between them.
fn side_by_side(rows: &[String]) -> Result<Faces, Text> {
    let has_dots = rows.iter().any(|row| row.contains('.'));
    let is_gap = |c: char| c.is_whitespace() || "()[]|,".contains(c) || (c == '*' && has_dots);
    let mut placed: Vec<Vec<(usize, String)>> = Vec::new();
    for row in rows {
        let (is_spaced, mut cells) = (row.trim().contains(' '), Vec::<(usize, String)>::new());
        for (at, c) in row.chars().enumerate().filter(|&(_, c)| !is_gap(c)) {
            match cells.last_mut() {
                Some((start, digits))
                    if is_spaced
                        && *start + digits.len() == at
                        && c.is_ascii_digit()
                        && digits.ends_with(|c: char| c.is_ascii_digit()) =>
                {
                    digits.push(c);
                }
                _ => cells.push((at, c.to_string())),
            }
        }
        placed.push(cells);
    }
    let uses =
        |is_sign: &dyn Fn(&str) -> bool| placed.iter().flatten().any(|(_, face)| is_sign(face));
    let has_other_signs = uses(&|face| !"xo-".contains(face));
    let offsets =
        |row: &[(usize, String)]| Vec::from_iter(row.iter().map(|&(at, _)| at - row[0].0));
    let is_full = placed
        .iter()
        .all(|row| row.len() >= 3 && offsets(row) == offsets(&placed[0]));
    if !has_other_signs && !uses(&|face| face == "-") && !is_full {
        return by_place(rows, &placed);
    }
    let is_dashes = |row: &[(usize, String)]| row.iter().all(|(_, face)| face == "-");
    let width = placed.iter().find(|row| !is_dashes(row)).map(Vec::len);
    let is_line = |row: &[(usize, String)]| {
        row.is_empty()
            || (is_dashes(row) && width.is_some_and(|width| has_other_signs || row.len() != width))
    };
    let rows = placed.into_iter().filter(|row| !is_line(row));
    Ok(rows
        .map(|row| row.into_iter().map(|(_, face)| face).collect())
        .collect())
}

/// A square board whose empty cells are spaces, so that only its place tells a mark's column.
fn by_place(rows: &[String], placed: &[Vec<(usize, String)>]) -> Result<Faces, Text> {
    let side = rows.len();
    if side > 1
        && rows
            .iter()
            .all(|row| row.trim_matches([' ', ',', ';']).len() == 1 && row.len() <= 2)
    {
        return Err(t!("diagram-players-only"));
    }
    let places = || placed.iter().flatten().map(|&(at, _)| at);
    let lengths = || rows.iter().map(|row| row.chars().count());
    let could_be = |pitch: usize| {
        let full = pitch * side.saturating_sub(1) + 1;
        let is_padded_wider = pitch == 2 && lengths().all(|length| length == side);
        places().all(|at| at % pitch == 0 && at < full)
            && lengths().all(|length| length <= full + 1)
            && !is_padded_wider
    };
    let is_in_first_column = places().all(|at| at == 0);
    let pitch = match (could_be(1), could_be(2)) {
        (true, false) => 1,
        (false, true) => 2,
        (true, true) if is_in_first_column => 1,
        _ => return Err(t!("diagram-spaces")),
    };
    let row = |marks: &Vec<(usize, String)>| {
        let mut row = vec![String::new(); side];
        for (at, face) in marks {
            row[at / pitch].clone_from(face);
        }
        row
    };
    Ok(placed.iter().map(row).collect())
}
