//! The board: a grid of buttons between drawings: its lines below, and the winning stroke and the coach's above.

use maud::{Markup, html};
use noughts_engine::Outlook;
use noughts_play::{
    fields::key,
    view::page::{PageView, ROOM_FOR_WORDS},
    words::{self, Voice},
};
use noughts_rules::{Cell, Size};
use noughts_words::{Text, ToText, t};

use super::{
    art,
    drawing::{self, centre},
};
use crate::picture::star_points;

/// Boards of up to this many cells have large ones, and are drawn with a thicker pen.
const SMALL: usize = 36;

pub(super) struct Board<'a> {
    pub(super) view: &'a PageView<'a>,
    pub(super) id: &'a str,
}

impl Board<'_> {
    pub(super) fn render(&self) -> Markup {
        let (size, status) = (self.view.game.size(), self.view.game.status());
        let (is_classic, draft) = (size == Size::CLASSIC, &self.view.overlay.draft);
        html! {
            div.board.small[size.area() <= SMALL].classic[is_classic].over[status.winner().is_some()].draft[draft.is_some()]
                data-next=[self.view.overlay.pen(self.view.game).map(key)] {
                (layer(size, "lines", &lines(size)))
                div role="grid" aria-label=(t!("board")) {
                    @for row in size.rows() {
                        div role="row" {
                            @for cell in row { (self.cell(cell)) }
                        }
                    }
                }
                (self.stroke())
                (self.coaching())
                @if !is_classic { (coordinates(size)) }
            }
        }
    }

    /// Every button is a tab stop here, which a keyboard needs when there is no script.
    fn cell(&self, cell: Cell) -> Markup {
        let (game, overlay) = (self.view.game, &self.view.overlay);
        let number = game.size().number(cell).unwrap_or_default();
        let description = format!("{}-{number}", self.id);
        let mark = overlay.mark_at(game, cell);
        let place_in = |moves: &[Cell]| Some(moves.iter().position(|&own| own == cell)? + 1);
        let (ghost, ghost_number) = overlay.drawing.ghost(cell).unzip();
        let ghost_step = ghost_number
            .flatten()
            .map(|number| overlay.numbered.len() + number);
        let step = place_in(overlay.numbered).or(ghost_step);
        let move_number = mark
            .filter(|_| overlay.numbered.is_empty())
            .and_then(|_| place_in(game.moves()));
        let is_forbidden = game.foul_at(cell).is_some();
        let is_open = self.view.is_open && overlay.pen(game).is_some();
        let free = (is_open && mark.is_none()) || overlay.draft.is_some();
        let (hinted, lit) = (
            overlay.hinted == Some(cell),
            overlay.drawing.lit.contains(&cell),
        );
        let ring = overlay.drawing.ring(cell).filter(|_| mark.is_none());
        // A room's changes describe only the cells that they touch.
        let is_drawn = overlay.drawing.has(cell) && !self.view.shell.is_self_contained;
        let is_highlighted = is_drawn && !hinted && ring.is_none();
        let outlook = overlay
            .outlooks
            .filter(|_| mark.is_none() && !is_forbidden)
            .map(|known| Some(known.iter().find(|(other, _)| *other == cell)?.1));
        let is_winning = outlook == Some(Some(Outlook::Win));
        let outlook =
            outlook.map(|known| known.map_or_else(|| t!("outlook-unsure"), |one| one.text()));
        let mut candidates = overlay.candidates.iter().enumerate();
        let (rank, candidate) = candidates.find(|(_, one)| one.cell == cell).unzip();
        let value = candidate.map(|candidate| words::value(game, candidate));
        let shown_value = match candidate {
            Some(candidate) if game.size().area() > ROOM_FOR_WORDS => {
                Some(words::short_value(game, candidate).text())
            }
            _ => value.clone(),
        };
        let remarks = [
            Some(Voice::Page.cell(game, cell, mark)),
            ghost.map(|mark| t!("cell-is-to-come", mark)),
            ring.map(|line| t!("cell-is-ringed", mark = line.mark)),
            step.map(|step| t!("cell-is-step", step)),
            outlook.clone(),
            rank.map(|rank| t!("cell-is-choice", rank = rank + 1, value)),
            hinted.then(|| t!("cell-is-suggested")),
            is_highlighted.then(|| t!("cell-is-highlighted")),
        ];
        let is_last = game.moves().last() == Some(&cell);
        let drawn = mark.or(ghost);
        html! {
            div.best[rank == Some(0)].winning[is_winning] role="gridcell" data-outlook=[&outlook] data-value=[shown_value] {
                button.cell.free[free].hinted[hinted].idea[lit].ghost[ghost.is_some()].stepped[step.is_some()].forbidden[is_forbidden]
                    .last[is_last].blamed[is_last && overlay.is_blamed].won[game.status().line().contains(&cell)]
                    name="play" value=(number) aria-label=(t!("cell", number)) aria-describedby=(description)
                    data-n=[step.or(move_number)] data-mark=[drawn.map(key)] {
                    @if let Some(mark) = mark { (mark) }
                    @if let Some(mark) = drawn { (art::mark(mark)) } @else if is_forbidden { (art::forbidden()) }
                }
                span id=(description) hidden { (Text::list(remarks.into_iter().flatten())) }
            }
        }
    }

    pub(super) fn stroke(&self) -> Markup {
        let (status, size) = (self.view.game.status(), self.view.game.size());
        let path = html! {
            @if let (Some(winner), &[first, .., last]) = (status.winner(), status.line()) {
                path class=(key(winner)) pathLength="1" d={ "M" (centre(size, first)) "L" (centre(size, last)) } {}
            }
        };
        layer(size, "stroke", &path)
    }

    pub(super) fn coaching(&self) -> Markup {
        layer(
            self.view.game.size(),
            "drawing",
            &drawing::render(self.view),
        )
    }
}

/// A drawing over the whole board, one unit to a cell.
fn layer(size: Size, class: &str, content: &Markup) -> Markup {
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
            // For stones, which stand where lines cross.
            path.crossings d={
                @for x in 0..width { "M" (x) ".5 .5v" (height - 1) }
                @for y in 0..height { "M.5 " (y) ".5h" (width - 1) }
            } {}
            path.crossings.stars d={ @for cell in star_points(size) { "M" (centre(size, cell)) "v0" } } {}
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
