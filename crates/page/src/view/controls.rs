//! The row of buttons under the board: the game's own, or those of whatever the coach is doing.

use maud::{Markup, html};
use noughts_play::local::{Draft, Lesson, Topic};
use noughts_rules::Mark;

use super::{art, context::View};

pub(super) fn render(view: &View<'_>) -> Markup {
    html! {
        div.controls {
            @if let Some(draft) = view.local.draft() {
                (for_draft(view, draft))
            } @else if let Some(lesson) = view.local.lesson() {
                (for_lesson(view, lesson))
            } @else {
                (view.button("undo").icon(art::UNDO))
                (view.button("redo").icon(art::REDO))
                (view.button("hint").icon(art::HINT))
                (view.button("reset").icon(art::RESET))
            }
        }
    }
}

/// The buttons for the review's finding on the board. They come before the game's own.
pub(super) fn for_finding(view: &View<'_>) -> Markup {
    let local = view.local;
    let fits = |name| local.hint().is_none() && view.suggests(name);
    html! {
        @if local.review().is_some() && !local.has_activity() {
            div.controls {
                @for name in ["explain", "retry", "better"] { (view.button(name).idle(!fits(name))) }
            }
        }
    }
}

fn for_lesson(view: &View<'_>, lesson: &Lesson) -> Markup {
    let local = view.local;
    let wanted = view
        .actions
        .suggested()
        .next()
        .filter(|_| lesson.is_graded());
    let wide = |name| {
        let is_wanted = wanted.is_some_and(|action| action.form == Some(name));
        view.button(name)
            .class(if is_wanted { "wide primary" } else { "wide" })
    };
    html! {
        @if local.is_testing() {
            (view.button("undo").icon(art::UNDO))
            (view.button("hint").icon(art::HINT))
        } @else {
            button.idle[!local.can_undo()] name="step" value="-1" aria-label="Step back" { (art::icon(art::BACK)) "Back" }
            button.idle[!local.can_redo()] name="step" value="1" aria-label="Step on" data-focus { "Step" (art::icon(art::FORWARD)) }
        }
        @match lesson.topic() {
            Topic::Variation => (view.button("hint").icon(art::HINT)),
            Topic::Retry => {
                (wide("retry"))
                @if view.suggests("finding") { (wide("finding").short("Next")) }
            },
            Topic::Puzzle(_) => {
                (wide("retry"))
                (wide("puzzle").short("Next"))
            },
        }
    }
}

fn for_draft(view: &View<'_>, draft: &Draft) -> Markup {
    html! {
        @for mark in Mark::BOTH {
            button.pen name="pen" value=(mark.index()) aria-pressed=(draft.pen() == mark) aria-label={ "Place " (mark) } { (art::mark(mark)) }
        }
        (view.button("undo").icon(art::UNDO))
        (view.button("wipe").icon(art::BIN))
    }
}
