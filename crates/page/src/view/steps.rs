//! The tasks of a lesson or a set, as a row of buttons.

use maud::{Markup, html};
use noughts_play::{practice::Outcome, words};
use noughts_words::t;

/// A sign that needs no colour.
pub(super) fn sign(outcome: Outcome) -> Markup {
    let (class, sign) = match outcome {
        Outcome::NotYet => ("not-yet", ""),
        Outcome::Missed => ("missed", "?"),
        Outcome::Later => ("later", "✓"),
        Outcome::FirstTry => ("first-try", "★"),
    };
    html! { span.outcome.(class) aria-hidden="true" { (sign) } span.unseen { " " (words::outcome(outcome)) } }
}

/// It is the list of moves to the script, which makes it one tab stop and keeps its place in view.
pub(super) fn render(outcomes: &[Outcome], at: usize) -> Markup {
    html! {
        div.history.tasks {
            ol.moves aria-label=(t!("steps")) {
                @for (place, &outcome) in outcomes.iter().enumerate() {
                    li { button name="task" value=(place) aria-current=[(place == at).then_some("step")] { (place + 1) (sign(outcome)) } }
                }
            }
        }
    }
}
