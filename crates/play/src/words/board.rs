//! Cells and moves.

use noughts_rules::{Cell, Game, Mark, Size, Status};
use noughts_words::{Text, ToText, t};

use super::status::renju_ending;

/// How cells and movers are named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// Cells as they are seen, because they are tapped: "top left".
    Page,
    /// Cells as they are typed: "1".
    Terminal,
}

impl Voice {
    pub fn place(self, size: Size, cell: Cell) -> Text {
        if self == Self::Terminal || size != Size::CLASSIC {
            return size.label(cell).text();
        }
        t!("classic-place", number = size.number(cell))
    }

    pub fn places(self, size: Size, cells: &[Cell]) -> Text {
        let places = cells.iter().map(|&cell| self.place(size, cell));
        match self {
            Self::Page => Text::list(places),
            Self::Terminal => Text::joined(&Text::fixed(" "), places),
        }
    }

    /// A cell's `mark` and place, and its part in `game`.
    pub fn cell(self, game: &Game, cell: Cell, mark: Option<Mark>) -> Text {
        let place = self.place(game.size(), cell);
        let Some(mark) = mark else {
            return match game.foul_at(cell) {
                Some(foul) => t!("cell-is-forbidden", place, foul),
                None => t!("cell-is-empty", place),
            };
        };
        let mut facts = vec![mark.text(), place];
        facts.extend((game.moves().last() == Some(&cell)).then(|| t!("cell-is-last")));
        facts.extend(
            game.status()
                .line()
                .contains(&cell)
                .then(|| t!("cell-is-in-line")),
        );
        Text::list(facts)
    }

    /// How the board shows that the game has ended.
    pub(super) fn finish(self, game: &Game) -> Option<Text> {
        match game.status() {
            Status::Next(_) => None,
            Status::Draw => renju_ending(game).or_else(|| Some(t!("board-full"))),
            Status::Won(win) if win.line().is_empty() => renju_ending(game),
            Status::Won(win) => {
                let line = self.places(game.size(), win.line());
                Some(t!("wins-with", mark = win.winner(), line))
            }
        }
    }

    /// One of a list of moves: `3. X 7`.
    pub(crate) fn numbered(self, number: usize, mark: Mark, size: Size, cell: Cell) -> Text {
        t!(
            "numbered-move",
            place = self.place(size, cell),
            number,
            mark
        )
    }

    /// Moves from `game` on, numbered from 1: `1. X 7, 2. O 4`.
    pub fn variation(self, game: &Game, cells: &[Cell]) -> Text {
        Text::list(cells.iter().enumerate().map(|(index, &cell)| {
            let mark = game.mover_after(game.moves().len() + index);
            self.numbered(index + 1, mark, game.size(), cell)
        }))
    }
}

pub(super) fn played(player: Text, place: Text) -> Text {
    t!("move-played", player, place)
}

/// A mark that is no move: one of a swap2, or a given one.
pub(super) fn placed(mark: Mark, place: Text) -> Text {
    t!("mark-placed", mark, place)
}
