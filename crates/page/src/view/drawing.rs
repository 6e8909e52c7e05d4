//! The coach's lines and rings. A danger is dashed, and its ring has an exclamation mark in place of a plus.

use maud::{Markup, html};
use noughts_play::{drawing::Drawing, fields::key, view::page::PageView};
use noughts_rules::{Cell, Game, Size};

const EXCLAMATION_MARK: &str = "M0-.14V.02M0 .16v.001";
const PLUS: &str = "M0-.12V.12M-.12 0H.12";

/// The middle of a cell, on a board with one unit to a cell.
pub(super) fn centre(size: Size, cell: Cell) -> String {
    format!("{}.5 {}.5", cell.column(), size.height() - 1 - cell.row())
}

/// For a page that shows a foul's cause by itself, it has each of those too, hidden.
pub(super) fn render(view: &PageView<'_>) -> Markup {
    let game = view.game;
    html! {
        g data-foul[view.shell.is_self_contained] { (lines(game, &view.overlay.drawing)) }
        @if view.shell.is_self_contained {
            @for (cell, _) in game.forbidden() {
                g data-foul=[game.size().number(cell)] hidden { (lines(game, &Drawing::of_foul(game, cell))) }
            }
        }
    }
}

fn lines(game: &Game, drawing: &Drawing) -> Markup {
    let centre = |cell| centre(game.size(), cell);
    html! {
        @for line in &drawing.lines {
            g.(key(line.mark)).danger[line.is_danger] {
                @if let [first, .., last] = line.cells[..] {
                    // A winning line has its own stroke.
                    @if !line.cells.iter().all(|cell| game.status().line().contains(cell)) {
                        path.threat d={ "M" (centre(first)) "L" (centre(last)) } {}
                    }
                }
                @for &cell in &line.rings {
                    @let is_free = game.mark_at(cell).is_none() && drawing.ghost(cell).is_none();
                    g.ring.around[!is_free] transform={ "translate(" (centre(cell)) ")" } {
                        circle r=".3" {}
                        @if is_free { path d=(if line.is_danger { EXCLAMATION_MARK } else { PLUS }) {} }
                    }
                }
            }
        }
    }
}
