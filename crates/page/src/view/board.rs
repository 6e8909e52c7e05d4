//! The board: a grid of buttons between two drawings, its lines below and the winning stroke above.

use maud::{Markup, html};
use noughts_engine::Outlook;
use noughts_rules::{Cell, Game, Size};

use super::{parts, words};
use crate::fields::key;

pub(super) struct Board<'a> {
    pub(super) game: &'a Game,
    /// Starts every id, so that several boards can share a document.
    pub(super) id: &'a str,
    /// Whether a click on a free cell plays it.
    pub(super) open: bool,
    pub(super) hinted: Option<Cell>,
    pub(super) outlooks: Option<&'a [(Cell, Outlook)]>,
}

impl Board<'_> {
    pub(super) fn render(&self) -> Markup {
        let size = self.game.size();
        let next = self.game.status().next().map(key);
        html! {
            div.board.small[size.area() <= 36].classic[size == Size::CLASSIC]
                data-w=(size.width()) data-h=(size.height()) data-next=[next] {
                (drawing(size, "lines", &lines(size)))
                div role="grid" aria-label="Board" {
                    @for row in size.rows() {
                        div role="row" {
                            @for cell in row { (self.cell(cell)) }
                        }
                    }
                }
                (drawing(size, "stroke", &self.stroke()))
            }
        }
    }

    /// Every button is a tab stop here, which a keyboard needs when there is no script.
    fn cell(&self, cell: Cell) -> Markup {
        let game = self.game;
        let number = game.size().number(cell).unwrap_or_default();
        let description = format!("{}-{number}", self.id);
        let mark = game.mark_at(cell);
        let free = self.open && mark.is_none() && !game.status().is_over();
        let hinted = self.hinted == Some(cell);
        let outlook = self.outlooks.filter(|_| mark.is_none()).map(|known| {
            let outlook = known.iter().find(|(other, _)| *other == cell);
            outlook.map_or("unsure".to_owned(), |(_, outlook)| outlook.to_string())
        });
        html! {
            div role="gridcell" data-outlook=[&outlook] {
                button.cell.free[free].hinted[hinted].last[game.moves().last() == Some(&cell)].won[game.status().line().contains(&cell)]
                    name="play" value=(number) aria-label={ "Cell " (number) } aria-describedby=(description) {
                    @if let Some(mark) = mark { (mark) (parts::mark(mark)) }
                }
                span id=(description) hidden {
                    (words::cell(game, cell))
                    @if let Some(outlook) = &outlook { ", " (outlook) }
                    @if hinted { ", suggested" }
                }
            }
        }
    }

    fn stroke(&self) -> Markup {
        let (status, size) = (self.game.status(), self.game.size());
        let centre =
            |cell: &Cell| format!("{}.5 {}.5", cell.column(), size.height() - 1 - cell.row());
        html! {
            @if let (Some(winner), [first, .., last]) = (status.winner(), status.line()) {
                path class=(key(winner)) pathLength="1" d={ "M" (centre(first)) "L" (centre(last)) } {}
            }
        }
    }
}

/// A drawing over the whole board, one unit to a cell.
fn drawing(size: Size, class: &str, content: &Markup) -> Markup {
    html! {
        svg class=(class) viewBox={ "0 0 " (size.width()) " " (size.height()) } aria-hidden="true" { (content) }
    }
}

fn lines(size: Size) -> Markup {
    let (width, height) = (size.width(), size.height());
    html! {
        path d={
            @for x in 1..width { "M" (x) " .1V" (height - 1) ".9" }
            @for y in 1..height { "M.1 " (y) "H" (width - 1) ".9" }
        } {}
        @if size != Size::CLASSIC {
            @for cell in size.cells().take(width) {
                text x={ (cell.column()) ".5" } y="0" dy="-.9em" { (cell.letter()) }
            }
            @for y in 0..height {
                text x="0" dx="-1em" y={ (y) ".5" } { (height - y) }
            }
        }
    }
}
