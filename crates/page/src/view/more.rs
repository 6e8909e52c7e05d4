//! What can be done with the game on the board, beyond playing it.

use maud::{Markup, html};
use noughts_play::{
    Computer, Score,
    local::{Local, Turn},
};

use super::{context::View, files, parts};

pub(super) fn render(view: &View<'_>) -> Markup {
    let local = view.local;
    let switches = html! {
        @if local.offers_outcomes() {
            button.switch name="do" value="outcomes" aria-pressed=(local.shows_outcomes()) { "Show what each move leads to" }
        }
        button.switch name="do" value="analyse" aria-pressed=(local.analyses()) { "Analyse: show the best moves" }
    };
    html! {
        div {
            (view.form("options", &switches))
            (parts::preferences())
        }
        (files::render(view))
        (view.form("extras", &commands(local)))
    }
}

/// Each keeps its place, and only looks idle when it has nothing to do.
fn commands(local: &Local) -> Markup {
    let button = |name: &str, value: &str, label: &str, can: bool| {
        html! { button.idle[!can] name=(name) value=(value) data-closes { (label) } }
    };
    let (computer, is_running) = (
        local.computer(),
        local.resigner().is_ok() && !local.is_blank(),
    );
    html! {
        (button("do", "resign", "Resign", is_running))
        (button("do", "previous", "Previous game", local.has_previous()))
        (button("do", "clear", "Clear score", local.score() != Score::default()))
        (button("do", "position", "Set up a position", true))
        // The status row has it at the end of a game, and while a review is on.
        @if local.review().is_none() && local.turn() != Turn::GameOver {
            (button("do", "review", "Review", !local.is_blank()))
        }
        @if let Computer::Plays(_) = computer {
            (button("computer", &computer.swapped().to_string(), "Change sides", true))
            (button("computer", &Computer::Both.to_string(), "Watch it play itself", true))
        }
    }
}
