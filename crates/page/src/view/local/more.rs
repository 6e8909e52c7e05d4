//! What can be done with the game on the board, beyond playing it.

use maud::{Markup, html};
use noughts_play::view::page::{menu, switches};

use super::{Context, files};
use crate::view::{control, parts};

pub(super) fn render(context: &Context<'_>) -> Markup {
    let (local, actions) = (&context.page.local, &context.view.actions);
    let switches = html! { @for button in switches(local, actions) { (control::button(&button)) } };
    let commands = html! { @for button in menu(local, actions) { (control::closing(&button)) } };
    html! {
        div {
            (context.form("options", &switches))
            (parts::preferences())
        }
        (files::render(context))
        (context.form("extras", &commands))
    }
}
