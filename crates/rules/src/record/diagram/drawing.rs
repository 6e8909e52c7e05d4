//! Writing a diagram.

use crate::{Cell, Game, Mark, Size};

/// Stands for a cell that renju forbids.
pub const FORBIDDEN: &str = "#";

/// The position of `game` as text that reads back. It says who is next if the marks don't show that.
pub fn diagram(game: &Game) -> String {
    let (board, position) = (draw(game, |cell| game.mark_at(cell)), game.position());
    match game.status().next() {
        Some(next) if next != position.usual_next() => format!("{board}Next: {next}\n"),
        _ => board,
    }
}

/// The board of `game` with the marks that `mark_at` gives, in ASCII, ending in a line end.
pub fn draw(game: &Game, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    if game.size() == Size::CLASSIC {
        numbered_board(game.size(), mark_at)
    } else {
        lettered_board(game, mark_at)
    }
}

fn numbered_board(size: Size, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    let face = |cell| match mark_at(cell) {
        Some(mark) => mark.to_string(),
        None => size.label(cell),
    };
    let rows = size.rows();
    let rows = rows.map(|row| format!(" {}\n", row.map(face).collect::<Vec<_>>().join(" | ")));
    rows.collect::<Vec<_>>().join("---+---+---\n")
}

fn lettered_board(game: &Game, mark_at: impl Fn(Cell) -> Option<Mark>) -> String {
    let size = game.size();
    let top_row = size.cells().take(size.width());
    let letters: String = top_row.flat_map(|cell| [' ', cell.letter()]).collect();
    let face = |cell| match mark_at(cell) {
        Some(mark) => format!(" {mark}"),
        None if game.foul_at(cell).is_some() => format!(" {FORBIDDEN}"),
        None => " .".to_owned(),
    };
    let rows: String = (size.rows().zip((1..=size.height()).rev()))
        .map(|(row, label)| format!("{label:>2}{} {label}\n", row.map(face).collect::<String>()))
        .collect();
    format!("  {letters}\n{rows}  {letters}\n")
}
