//! The notice, and for the coach's the sheets behind it: what its word means, and why it is so.

use maud::{Markup, html};
use noughts_play::words::Speech;
use noughts_words::t;

use super::parts;

/// A longer notice may have to be scrolled, by keyboard too.
const SURE_TO_FIT: usize = 130;

/// `id` starts the sheets' ids, and `more` goes with the reason.
pub(super) fn render(speech: &Speech, id: &str, more: &Markup) -> Markup {
    let line = speech.line.to_string();
    let (term_id, why_id) = (format!("{id}-term"), format!("{id}-why"));
    let word = speech.term.as_ref().map(|(word, _)| word.to_string());
    let around_word = word.as_deref().and_then(|word| line.rsplit_once(word));
    let meaning = html! { @if let Some((_, meaning)) = &speech.term { p { (meaning) } } };
    html! {
        p.notice aria-live="polite" tabindex=[(line.len() > SURE_TO_FIT).then_some(0)] {
            @if let (Some((before, after)), Some(word)) = (around_word, &word) {
                (before) button.term type="button" popovertarget=(term_id) { (word) } (after)
            } @else {
                (line)
            }
        }
        div.contents {
            @if !speech.why.is_empty() {
                button.why type="button" popovertarget=(why_id) { (t!("why")) }
                (parts::sheet(&why_id, &t!("why"), false, &html! { p { (speech.why) } (more) }))
            }
        }
        div.contents {
            @if let Some((word, _)) = &speech.term { (parts::sheet(&term_id, word, false, &meaning)) }
        }
    }
}
