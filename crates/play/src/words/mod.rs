//! Every sentence about a game that a shell shows or speaks, written once.
//!
//! No sentence for a terminal starts with a name or a comment, so neither can pass for a status.

mod advice;
mod lesson;
mod local;
mod opening;
mod review;
mod room;
mod tab;

use noughts_rules::{Cell, Ending, Game, Mark, Size, Status, typed::isolated};

use crate::{Score, local::Local};
pub use advice::{CHANCES, VALUES, outcomes, value};
pub(crate) use advice::{is_attack, is_sharp, short_value};
pub use lesson::heading;
pub use local::{
    LINK_TOO_LONG, NO_COMMENT, comment, level, resign, rules, status, suggestion, title, turn,
    whereabouts,
};
pub(crate) use opening::opening_guide;
pub use opening::{RENJU, RENJU_IN_SHORT, forbidden, kind, opening, opening_choice};
pub use review::{annotated, review_progress, stops};
pub(crate) use room::taken_back;
pub use room::{
    last_move_in_room, lost_connection, offer_is_off, room_label, room_remark, room_title,
};
pub use tab::{local_tab, room_tab};

pub const PLAY_AGAIN: &str = "Play again, with marks swapped? (yes or no)";

/// What ends the description of a cell in a winning line.
pub const IN_LINE: &str = ", winning line";

pub const RESIGN: &str = "Resign this game?";

/// How cells and movers are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Cells as they are seen, because they are tapped: "top left".
    Page,
    /// Cells as they are typed: "1".
    Terminal,
}

const CLASSIC_PLACES: [[&str; 3]; 3] = [
    ["bottom left", "bottom middle", "bottom right"],
    ["middle left", "centre", "middle right"],
    ["top left", "top middle", "top right"],
];

impl Voice {
    pub fn place(self, size: Size, cell: Cell) -> String {
        if self == Self::Page && size == Size::CLASSIC {
            CLASSIC_PLACES[cell.row()][cell.column()].to_owned()
        } else {
            size.label(cell)
        }
    }

    pub fn places(self, size: Size, cells: &[Cell]) -> String {
        let places: Vec<_> = cells.iter().map(|&cell| self.place(size, cell)).collect();
        places.join(if self == Self::Page { ", " } else { " " })
    }

    /// A cell's `mark` and place, and its part in `game`.
    pub fn cell(self, game: &Game, cell: Cell, mark: Option<Mark>) -> String {
        let place = self.place(game.size(), cell);
        let Some(mark) = mark else {
            return match game.foul_at(cell) {
                Some(foul) => format!("empty, {place}, forbidden for X: {foul}"),
                None => format!("empty, {place}"),
            };
        };
        let mut text = format!("{mark}, {place}");
        if game.moves().last() == Some(&cell) {
            text += ", last move";
        }
        if game.status().line().contains(&cell) {
            text += IN_LINE;
        }
        text
    }

    /// How the board shows that the game has ended.
    fn finish(self, game: &Game) -> Option<String> {
        match game.status() {
            Status::Next(_) => None,
            Status::Draw => renju_ending(game).or_else(|| Some("The board is full.".to_owned())),
            Status::Won(win) if win.line().is_empty() => renju_ending(game),
            Status::Won(win) => {
                let line = self.places(game.size(), win.line());
                Some(format!("{} wins with {line}.", win.winner()))
            }
        }
    }
}

/// The name of whoever holds `mark`, as it stands in a sentence.
pub(crate) fn name(local: &Local, mark: Mark) -> String {
    isolated(local.name(mark))
}

/// `X (Ann)`.
pub fn who(mark: Mark, name: &str) -> String {
    format!("{mark} ({})", isolated(name))
}

pub(crate) fn played(who: &str, place: &str) -> String {
    format!("{who} played {place}.")
}

/// Why `game` is over, if renju has ended it without a line or a full board.
pub fn renju_ending(game: &Game) -> Option<String> {
    if *game.status() == Status::Draw && game.free_cells().next().is_some() {
        return Some("X has no allowed move, and O has no room for five.".to_owned());
    }
    ending(Ending::of(game.status())?, |mark| mark.to_string())
}

/// Why the game ended, unless by a line or a full board.
pub(crate) fn ending(ending: Ending, who: impl Fn(Mark) -> String) -> Option<String> {
    Some(match ending {
        Ending::Resignation(winner) => format!("{} resigned.", who(winner.other())),
        Ending::Time(winner) => format!("{} ran out of time.", who(winner.other())),
        Ending::Awarded(winner) => format!("{} was given the game.", who(winner)),
        Ending::Agreement => "The players agreed to a draw.".to_owned(),
        Ending::Foul(foul) => format!(
            "{} lost by a forbidden move, which made {foul}.",
            who(Mark::X)
        ),
        Ending::Stranded => format!(
            "{} lost, because every free cell is forbidden.",
            who(Mark::X)
        ),
        Ending::Line(_) | Ending::FullBoard => return None,
    })
}

/// The status of a game that has ended, and why if the board doesn't show it.
pub fn result(end: Ending) -> String {
    match ending(end, |mark| mark.to_string()) {
        Some(cause) => format!("{end}. {cause}"),
        None => end.to_string(),
    }
}

/// `status`, then whom it concerns and any winning line: `Winner: X (Ann) with 1 2 3`.
pub fn full_status(status: &str, name: Option<&str>, game: &Game) -> String {
    let mut text = status.to_owned();
    if let Some(name) = name {
        text += &format!(" ({})", isolated(name));
    }
    if let line @ [_, ..] = game.status().line() {
        text += &format!(" with {}", Voice::Terminal.places(game.size(), line));
    }
    text
}

/// Where a name ends in a digit, colons keep the numbers apart.
pub fn score(names: [&str; 2], score: Score) -> String {
    let could_blur = names.iter().any(|name| name.ends_with(char::is_numeric));
    let gap = if could_blur { ": " } else { " " };
    let [x, o] = Mark::BOTH
        .map(|mark| format!("{}{gap}{}", isolated(names[mark.index()]), score.wins(mark)));
    format!("Score: {x}, {o}, ties{gap}{}", score.draws())
}

/// Joins the sentences that there are.
pub fn join(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    let sentences: Vec<_> = sentences.into_iter().flatten().collect();
    sentences.join(" ")
}
