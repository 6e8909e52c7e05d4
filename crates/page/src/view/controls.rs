//! The row of buttons under the board: the game's own, or those of whatever the coach is doing.
//!
//! A button with nothing to do only looks idle. Disabling it would drop the focus, and would lose a
//! click made while the move before it is still on its way.

use maud::{Markup, html};
use noughts_play::local::{Command, Draft, Lesson, Local, Topic};
use noughts_rules::Mark;

use super::art;

pub(super) fn render(local: &Local) -> Markup {
    html! {
        div.controls {
            @if let Some(draft) = local.draft() {
                (for_draft(local, draft))
            } @else if let Some(lesson) = local.lesson() {
                (for_lesson(local, lesson))
            } @else {
                (button("undo", "Undo", art::UNDO, local.can_undo()))
                (button("redo", "Redo", art::REDO, local.can_redo()))
                (hint(local))
                (button("reset", "Reset", art::RESET, true))
            }
        }
    }
}

/// The buttons for the review's finding on the board. They come before the game's own.
pub(super) fn for_finding(local: &Local) -> Markup {
    let suggestions = local.suggestions();
    let offers = [
        (Command::Explain, "explain", "Show why"),
        (Command::TryAgain, "retry", "Try again"),
        (Command::ShowBetter, "better", "Better move"),
    ];
    let fits = |command| local.hint().is_none() && suggestions.contains(command);
    html! {
        @if local.review().is_some() && !local.has_activity() {
            div.controls {
                @for (command, value, label) in &offers { button.idle[!fits(command)] name="do" value=(value) { (label) } }
            }
        }
    }
}

fn button(value: &str, label: &str, icon: &str, can: bool) -> Markup {
    html! { button.idle[!can] name="do" value=(value) { (art::icon(icon)) (label) } }
}

fn hint(local: &Local) -> Markup {
    button(
        "hint",
        if local.can_explain_hint() {
            "Show"
        } else {
            "Hint"
        },
        art::HINT,
        local.ending().is_none(),
    )
}

fn for_lesson(local: &Local, lesson: &Lesson) -> Markup {
    let wanted = local
        .suggestions()
        .into_iter()
        .next()
        .filter(|_| lesson.is_graded());
    let offer = |command: Command, value: &str, label: &str, short: &str| {
        html! { button.wide.primary[wanted == Some(command)] name="do" value=(value) aria-label=(label) { (short) } }
    };
    html! {
        @if local.is_testing() {
            (button("undo", "Undo", art::UNDO, local.can_undo()))
            (hint(local))
        } @else {
            button.idle[!local.can_undo()] name="step" value="-1" aria-label="Step back" { (art::icon(art::BACK)) "Back" }
            button.idle[!local.can_redo()] name="step" value="1" aria-label="Step on" data-focus { "Step" (art::icon(art::FORWARD)) }
        }
        @match lesson.topic() {
            Topic::Variation => (hint(local)),
            Topic::Retry => {
                (offer(Command::TryAgain, "retry", "Try again", "Try again"))
                @if local.suggestions().contains(&Command::NextFinding) { (offer(Command::NextFinding, "finding", "Next mistake", "Next")) }
            },
            Topic::Puzzle(_) => {
                (offer(Command::TryAgain, "retry", "Try again", "Try again"))
                (offer(Command::NextPuzzle, "puzzle", "Next puzzle", "Next"))
            },
        }
    }
}

fn for_draft(local: &Local, draft: &Draft) -> Markup {
    html! {
        @for mark in Mark::BOTH {
            button.pen name="pen" value=(mark.index()) aria-pressed=(draft.pen() == mark) aria-label={ "Place " (mark) } { (art::mark(mark)) }
        }
        (button("undo", "Undo", art::UNDO, local.can_undo()))
        (button("wipe", "Clear", art::BIN, true))
    }
}
