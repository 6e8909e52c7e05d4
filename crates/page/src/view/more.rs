//! What can be done with the game on the board, beyond playing it.

use maud::{Markup, html};
use noughts_play::Computer;

use super::{button::Button, context::View, files, parts};

pub(super) fn render(view: &View<'_>) -> Markup {
    let local = view.local;
    let switches = html! {
        @if local.offers_outcomes() { (view.button("outcomes").switch(local.shows_outcomes())) }
        (view.button("analyse").switch(local.analyses()))
    };
    html! {
        div {
            (view.form("options", &switches))
            (parts::preferences())
        }
        (files::render(view))
        (view.form("extras", &commands(view)))
    }
}

/// Each keeps its place, and only looks idle when it has nothing to do.
fn commands(view: &View<'_>) -> Markup {
    let computer = view.local.computer();
    html! {
        @for action in view.actions.iter().filter(|action| action.is_in_menu) {
            (Button::new(action).closing_sheet())
        }
        @if let Computer::Plays(_) = computer {
            button name="computer" value=(computer.swapped()) data-closes { "Change sides" }
            button name="computer" value=(Computer::Both) data-closes { "Watch it play itself" }
        }
    }
}
