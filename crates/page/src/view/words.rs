//! Sentences for screen readers.

use noughts_play::Session;
use noughts_rules::{Cell, Game, Mark, Size, Status};

const CLASSIC_PLACES: [[&str; 3]; 3] = [
    ["bottom left", "bottom middle", "bottom right"],
    ["middle left", "centre", "middle right"],
    ["top left", "top middle", "top right"],
];

/// Where a cell is: in words on 3×3, and as a coordinate elsewhere.
pub(crate) fn place(size: Size, cell: Cell) -> String {
    match size {
        Size::CLASSIC => CLASSIC_PLACES[cell.row()][cell.column()].to_owned(),
        _ => cell.to_string(),
    }
}

/// A cell's mark and place, and whether it is highlighted.
pub(crate) fn cell(game: &Game, cell: Cell) -> String {
    let place = place(game.size(), cell);
    let Some(mark) = game.mark_at(cell) else {
        return format!("empty, {place}");
    };
    let mut text = format!("{mark}, {place}");
    if game.moves().last() == Some(&cell) {
        text += ", last move";
    }
    if game.status().line().contains(&cell) {
        text += ", winning line";
    }
    text
}

/// The last move, and the result if it ended the game.
pub(crate) fn last_move(game: &Game) -> String {
    let Some(&cell) = game.moves().last() else {
        return "The board is empty.".to_owned();
    };
    let (size, mark) = (game.size(), Mark::after(game.moves().len() - 1));
    let played = format!("{mark} played {}.", place(size, cell));
    match game.status() {
        Status::Next(_) => played,
        Status::Draw => format!("{played} The board is full."),
        Status::Won(win) => {
            let line: Vec<_> = win.line().iter().map(|&cell| place(size, cell)).collect();
            format!("{played} {mark} wins with {}.", line.join(", "))
        }
    }
}

pub(crate) fn players(session: &Session) -> String {
    let [x, o] = Mark::BOTH.map(|mark| session.name(mark));
    format!("{x} is X and {o} is O.")
}

/// Where the board stands after a jump or a new start.
pub(crate) fn position(session: &Session) -> String {
    let game = session.game();
    match session.history().len() {
        0 => format!("New game. {}. {}", game.rules(), players(session)),
        length => format!(
            "At move {} of {length}. {}",
            session.cursor(),
            last_move(game)
        ),
    }
}
