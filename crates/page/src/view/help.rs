//! The rules and the keys, in a few lines.

use maud::{Markup, html};
use noughts_play::words;
use noughts_rules::Rules;

use super::parts;

/// `advice` is what else to know about this kind of page.
pub(super) fn render(rules: Rules, advice: &str) -> Markup {
    let content = html! {
        p { "Take turns to put your mark on the board. X goes first. " (rules) ": across, down or diagonally." }
        @if rules.is_renju() { p { (words::RENJU) " A barred ring marks a cell that X may not play." } }
        p { (advice) }
        dl {
            dt { kbd { "←" } kbd { "↑" } kbd { "↓" } kbd { "→" } } dd { "On the board, choose a place" }
            dt { kbd { "Enter" } } dd { "Play there" }
            dt { kbd { "←" } kbd { "→" } } dd { "Off the board, step through the moves" }
            dt { kbd { "?" } } dd { "Show or hide this" }
        }
    };
    parts::sheet("help", "How to play", false, &content)
}
