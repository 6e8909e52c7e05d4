//! A game as plain text.

use noughts_engine::{Review, Value};
use noughts_play::words::{self, Voice};
use noughts_rules::{Game, Size};

/// The board in ASCII, ending in a line end.
pub(crate) fn board(game: &Game) -> String {
    if game.size() == Size::CLASSIC {
        numbered_board(game)
    } else {
        lettered_board(game)
    }
}

fn numbered_board(game: &Game) -> String {
    let face = |cell| match game.mark_at(cell) {
        Some(mark) => mark.to_string(),
        None => game.size().label(cell),
    };
    let rows = game.size().rows();
    let rows = rows.map(|row| format!(" {}\n", row.map(face).collect::<Vec<_>>().join(" | ")));
    rows.collect::<Vec<_>>().join("---+---+---\n")
}

fn lettered_board(game: &Game) -> String {
    let size = game.size();
    let top_row = size.cells().take(size.width());
    let letters: String = top_row.flat_map(|cell| [' ', cell.letter()]).collect();
    let face = |cell| match game.mark_at(cell) {
        Some(mark) => format!(" {mark}"),
        None => " .".to_owned(),
    };
    let rows: String = (size.rows().zip((1..=size.height()).rev()))
        .map(|(row, label)| format!("{label:>2}{} {label}\n", row.map(face).collect::<String>()))
        .collect();
    format!("  {letters}\n{rows}  {letters}\n")
}

/// The status and any winning line.
pub(crate) fn status(game: &Game) -> String {
    words::full_status(&game.status().to_string(), None, game)
}

/// How JSON spells a result.
pub(crate) fn value(value: Value) -> String {
    match value {
        Value::Win(mark) => mark.to_string(),
        Value::Draw => "draw".to_owned(),
    }
}

/// A line for each mistake, and the summary.
pub(crate) fn review(review: &Review) -> String {
    let mut text = String::new();
    for mistake in review.mistakes() {
        let finding = Voice::Terminal.mistake(review.game().size(), &mistake);
        text += &format!("{:<2} {finding}\n", mistake.sign());
    }
    text + &words::review_progress(review)
}
