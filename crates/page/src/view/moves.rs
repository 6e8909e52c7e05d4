//! The list of moves, with the variations that leave it.

use maud::{Markup, html};
use noughts_play::{
    fields::key,
    local::Branch,
    view::{Icon, page::PageView},
    words::Voice,
};
use noughts_rules::Cell;
use noughts_words::t;

use super::art;

/// `extra` is a button that has no room elsewhere.
pub(super) fn render(view: &PageView<'_>, extra: &Markup) -> Markup {
    let moves = &view.moves;
    let (length, cursor) = (moves.listed.len(), moves.cursor);
    let start = if moves.first == 0 && view.game.setup().is_none() {
        t!("moves-empty-board")
    } else {
        t!("moves-first-position")
    };
    html! {
        div.history {
            button.step.idle[cursor == moves.first] name="step" value="-1" aria-label=(t!("one-move-back")) { (art::icon(Icon::Back)) }
            ol.moves aria-label=(t!("moves-heading")) {
                (entry(view, moves.first, &html! { span.unseen { (t!("go-to-start")) " " } (start) }))
                @for played in moves.first..=length {
                    @if let Some(&cell) = moves.listed.get(played) { (listed_move(view, played, cell)) }
                    @for &other in moves.branches.iter().filter(|branch| branch.played == played) { (branch(view, other)) }
                }
            }
            button.step.idle[cursor == length] name="step" value="1" aria-label=(t!("one-move-ahead")) { (art::icon(Icon::Forward)) }
            div.extra { (extra) }
        }
    }
}

/// The entries for the listed moves after the first `played`.
pub(super) fn entries_after(view: &PageView<'_>, played: usize) -> Markup {
    html! {
        @for (played, &cell) in view.moves.listed.iter().enumerate().skip(played) { (listed_move(view, played, cell)) }
    }
}

fn entry(view: &PageView<'_>, number: usize, label: &Markup) -> Markup {
    let moves = &view.moves;
    html! {
        li { button.later[number > moves.cursor].aside[number > moves.shared] name="travel" value=(number)
            aria-current=[(number == moves.cursor).then_some("step")] data-forbidden=[forbidden(view, number)] { (label) } }
    }
}

/// The cells that are forbidden after this many moves, for a script that looks back by itself.
fn forbidden(view: &PageView<'_>, played: usize) -> Option<String> {
    if !view.shell.is_self_contained || !view.game.rules().is_renju() {
        return None;
    }
    let (game, size) = (view.game.rewound(played), view.game.size());
    let numbers = game.forbidden().filter_map(|(cell, _)| size.number(cell));
    let numbers = Vec::from_iter(numbers.map(|number| number.to_string()));
    (!numbers.is_empty()).then(|| numbers.join(" "))
}

fn listed_move(view: &PageView<'_>, played: usize, cell: Cell) -> Markup {
    let (number, is_main) = (played + 1, played < view.moves.shared);
    let review = view.review.filter(|_| is_main);
    let label = html! {
        span.unseen { (t!("go-to-move")) " " }
        small { (number - view.moves.uncounted) "." } " " (place(view, played, cell))
        @if let Some(sign) = review.and_then(|review| review.sign(number)) {
            " " b aria-hidden="true" { (sign) } span.unseen { (t!("between-items")) (t!("move-is-mistake")) }
        }
        @if !is_main { span.unseen { (t!("between-items")) (t!("move-is-aside")) } }
    };
    entry(view, number, &label)
}

fn branch(view: &PageView<'_>, Branch { played, cell }: Branch) -> Markup {
    html! {
        li { button.branch name="variation" value={ (played) "-" (cell) } {
            span.unseen { (t!("variation-at", number = played + 1)) " " }
            small { (t!("variation-or")) } " " (place(view, played, cell))
        } }
    }
}

fn place(view: &PageView<'_>, played: usize, cell: Cell) -> Markup {
    let (mark, place) = (
        view.game.mover_after(played),
        Voice::Page.place(view.game.size(), cell),
    );
    html! { span class=(key(mark)) { (t!("mark-at", mark, place)) } }
}
