//! The rules and the keys, in a few lines.

use maud::{Markup, html};
use noughts_play::{view::page::PageView, words};
use noughts_words::{sentences, t};

use super::parts;

pub(super) fn render(view: &PageView<'_>) -> Markup {
    let rules = view.game.rules();
    let content = html! {
        p { (t!("help-rules", rules)) }
        @if let Some(renju) = words::renju(rules) { p { (sentences![renju, t!("help-ring")]) } }
        p { (view.shell.guide) }
        dl {
            dt { kbd { "←" } kbd { "↑" } kbd { "↓" } kbd { "→" } } dd { (t!("help-arrows")) }
            dt { kbd { (t!("enter-key")) } } dd { (t!("help-enter")) }
            dt { kbd { "←" } kbd { "→" } } dd { (t!("help-stepping")) }
            dt { kbd { "?" } } dd { (t!("help-help")) }
        }
    };
    parts::sheet("help", &t!("how-to-play"), false, &content)
}
