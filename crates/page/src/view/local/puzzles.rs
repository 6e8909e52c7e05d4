//! The way to puzzles.

use maud::{Markup, html};
use noughts_play::{actions::Effect, view::Button};
use noughts_rules::Rules;
use noughts_words::t;

use super::{Context, setup};
use crate::view::{control, parts};

pub(super) fn render(context: &Context<'_>) -> Markup {
    let view = &context.view;
    let boards = html! {
        @for (index, &rules) in Rules::RECOMMENDED.iter().enumerate() {
            button.primary[index == 0] name="puzzle" value=(index) data-closes { span.unseen { (t!("puzzle-on")) " " } (setup::board_label(rules)) }
        }
    };
    let choices = html! {
        p { (t!("puzzles-are")) }
        (parts::choices(&t!("puzzle-board"), &boards))
        @if !Rules::RECOMMENDED.contains(&view.game.rules()) { button name="do" value="puzzle" data-closes { (t!("puzzle-here")) } }
        (control::closing(&Button::of(&view.actions, Effect::DailyPuzzle)))
        a.button href={ (context.course()) "#sets" } { (t!("sets-and-mistakes")) }
    };
    parts::sheet(
        "puzzles",
        &t!("puzzles"),
        false,
        &context.form("options", &choices),
    )
}
