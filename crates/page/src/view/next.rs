//! The buttons beside the status: whatever the moment calls for, besides a move.

use maud::{Markup, html};
use noughts_play::{
    Computer, Score,
    local::{Job, Swap2Step, Turn},
    words,
};
use noughts_rules::Mark;

use super::{art, context::View, review};

/// There is room for three, and the one that most people want comes last.
pub(super) fn render(view: &View<'_>) -> Markup {
    if view.page.reply.asks_to_resign {
        return html! {
            button name="do" value="show" { "Keep playing" }
            (view.button("concede").class("primary"))
        };
    }
    if view.local.draft().is_some() {
        return html! {
            (view.button("game"))
            (view.button("done").class("primary"))
        };
    }
    if let Some(step) = view
        .local
        .swap2_step()
        .filter(|step| step.is_choice() && view.local.turn() == Turn::Person)
    {
        return html! {
            @for mark in Mark::BOTH { button name="take" value=(mark.index()) data-focus { "Take " (mark) } }
            @if step == Swap2Step::Choose { (view.button("add")) }
        };
    }
    html! { (others(view)) (foremost(view)) }
}

/// What has no room here, and goes with the moves.
pub(super) fn overflow(view: &View<'_>) -> Markup {
    let local = view.local;
    html! {
        @if local.turn() == Turn::Paused && local.is_in_variation() {
            (view.button("resume"))
        } @else if let Some(review) = local.review().filter(|review| review.is_done() && !local.has_activity()) {
            (review::download(review, local))
        }
    }
}

fn others(view: &View<'_>) -> Markup {
    let (local, turn) = (view.local, view.local.turn());
    html! {
        @if local.is_in_variation() {
            @if turn != Turn::Computer {
                (view.button("delete").class("close").icon(art::BIN).short(""))
                (view.button("promote").short("Make main"))
            }
        } @else if let Some(review) = local.review().filter(|_| !local.has_activity()) {
            (review::steps(review, view))
        } @else if turn == Turn::GameOver && !view.is_component() {
            (view.button("review"))
            @if let Some(level) = view.suggested_level() {
                button name="level" value=(level) {
                    @if level > local.level() { "Harder" } @else { "Easier" }
                    span.unseen { " opponent: " (words::level(level)) }
                }
            }
        } @else if turn == Turn::Paused {
            (view.button("resume"))
        }
    }
}

/// The script presses a `data-auto` button by itself.
fn foremost(view: &View<'_>) -> Markup {
    let local = view.local;
    // Later this would take the place of Play again, and a second tap would end the series.
    let is_first_game = local.is_blank() && !local.can_undo() && local.score() == Score::default();
    html! {
        @if let Some(urgency) = local.job().and_then(|job| urgency(&job)) {
            button.primary name="do" value="continue" data-auto=(urgency) { "Continue" }
            span.thinking { "Thinking…" }
        } @else if local.has_activity() {
            (view.button("game"))
        } @else if local.turn() == Turn::GameOver {
            (view.button("rematch").class("primary"))
        } @else if !local.is_live() && local.review().is_some() && !local.is_in_variation() {
            // Closing the review is the way back.
        } @else if !local.is_live() {
            (view.button("game").class("primary"))
        } @else if local.computer() != Computer::Neither {
            @if local.turn() == Turn::Person { p.role { "Your turn" } }
        } @else if is_first_game && !view.is_component() {
            button.undocked name="computer" value=(local.against_computer()) { "Play the computer" }
        }
    }
}

/// Whether the board waits for `job` or only gains from it. The rest go on behind the page.
fn urgency(job: &Job) -> Option<&'static str> {
    match job {
        Job::Move(..) | Job::Reply(..) | Job::Deal(_) | Job::Swap2(..) => Some("turn"),
        Job::Outcomes(_) | Job::Puzzle(_) => Some("extra"),
        _ => None,
    }
}
