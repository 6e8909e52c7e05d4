//! The board: a grid of buttons between two drawings, its lines below and the winning stroke above.

use maud::{Markup, html};
use noughts_engine::Outlook;
use noughts_play::{fields::key, words::Voice};
use noughts_rules::{Cell, Game, Size};

use super::art;

/// Boards of up to this many cells have large ones, and are drawn with a thicker pen.
const SMALL: usize = 36;

pub(super) struct Board<'a> {
    pub(super) game: &'a Game,
    /// Starts every id, so that several boards can share a document.
    pub(super) id: &'a str,
    /// Whether a click on a free cell plays it.
    pub(super) open: bool,
    pub(super) hinted: Option<Cell>,
    /// A cell that takes the last mover's mark, in place of their move.
    pub(super) better: Option<Cell>,
    pub(super) outlooks: Option<&'a [(Cell, Outlook)]>,
}

impl Board<'_> {
    pub(super) fn render(&self) -> Markup {
        let (size, status) = (self.game.size(), self.game.status());
        let is_classic = size == Size::CLASSIC;
        html! {
            div.board.small[size.area() <= SMALL].classic[is_classic].over[status.winner().is_some()]
                data-next=[status.next().map(key)] {
                (drawing(size, "lines", &lines(size)))
                div role="grid" aria-label="Board" {
                    @for row in size.rows() {
                        div role="row" {
                            @for cell in row { (self.cell(cell)) }
                        }
                    }
                }
                (drawing(size, "stroke", &self.stroke()))
                @if !is_classic { (coordinates(size)) }
            }
        }
    }

    /// Every button is a tab stop here, which a keyboard needs when there is no script.
    fn cell(&self, cell: Cell) -> Markup {
        let game = self.game;
        let number = game.size().number(cell).unwrap_or_default();
        let description = format!("{}-{number}", self.id);
        let mark = game.mark_at(cell);
        let move_number = mark.and_then(|_| game.moves().iter().position(|&own| own == cell));
        let better = self.better == Some(cell);
        let free = better || (self.open && mark.is_none() && !game.status().is_over());
        let hinted = better || self.hinted == Some(cell);
        let outlook = self.outlooks.filter(|_| mark.is_none()).map(|known| {
            let outlook = known.iter().find(|(other, _)| *other == cell);
            outlook.map_or("unsure".to_owned(), |(_, outlook)| outlook.to_string())
        });
        let mover = game.moves().last().and_then(|&last| game.mark_at(last));
        let drawn = mark.or(mover.filter(|_| better));
        html! {
            div role="gridcell" data-outlook=[&outlook] {
                button.cell.free[free].hinted[hinted].last[game.moves().last() == Some(&cell)].won[game.status().line().contains(&cell)]
                    name="play" value=(number) aria-label={ "Cell " (number) } aria-describedby=(description)
                    data-n=[move_number.map(|index| index + 1)] data-mark=[drawn.map(key)] {
                    @if let Some(mark) = mark { (mark) }
                    @if let Some(mark) = drawn { (art::mark(mark)) }
                }
                span id=(description) hidden {
                    (Voice::Page.cell(game, cell))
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
        @if size == Size::CLASSIC {
            path d=(art::CLASSIC_LINES) {}
        } @else {
            path d={
                @for x in 1..width { "M" (x) " 0V" (height) }
                @for y in 1..height { "M0 " (y) "H" (width) }
            } {}
        }
    }
}

/// Text and not a part of the drawing, so that it keeps its size however small the cells are.
fn coordinates(size: Size) -> Markup {
    html! {
        div.letters aria-hidden="true" { @for cell in size.cells().take(size.width()) { span { (cell.letter()) } } }
        div.numbers aria-hidden="true" { @for row in (1..=size.height()).rev() { span { (row) } } }
    }
}
