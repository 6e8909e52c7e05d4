//! The forms that choose the board and the players.

use maud::{Markup, html};
use noughts_play::Name;
use noughts_rules::{Mark, Rules, Size};

use crate::{Page, fields::key};

pub(super) fn render(page: &Page, target: &str) -> Markup {
    html! {
        div.card {
            form method="post" action=(target) { (presets(page.session.game().rules())) }
            details open[page.board_error.is_some()] {
                summary { "Custom board" }
                form.fields method="post" action=(target) { (custom(page)) }
            }
            details {
                summary { "Names" }
                form.fields method="post" action=(target) { (names(page)) }
            }
        }
    }
}

fn presets(current: Rules) -> Markup {
    html! {
        p.label aria-hidden="true" { "Board" }
        div.choices role="group" aria-label="Choose a size" {
            @for (index, &rules) in Rules::PRESETS.iter().enumerate() {
                button name="preset" value=(index) aria-current=[(rules == current).then_some("true")] {
                    (rules.size().width()) "×" (rules.size().height())
                    " " small { (rules.k()) " in a row" }
                }
            }
        }
    }
}

fn custom(page: &Page) -> Markup {
    let rules = page.session.game().rules();
    let number = |label: &str, name: &str, value: usize| {
        html! {
            label.third {
                (label)
                input type="number" name=(name) value=(value) min=(Size::MIN_SIDE) max=(Size::MAX_SIDE) required;
            }
        }
    };
    html! {
        (number("Width", "width", rules.size().width()))
        (number("Height", "height", rules.size().height()))
        (number("In a row", "k", rules.k()))
        label.check {
            input type="checkbox" name="exact" checked[rules.exact()];
            "Exact: a longer row doesn’t win"
        }
        button name="do" value="board" { "Use this board" }
        p.error { @if let Some(error) = &page.board_error { (error) } }
    }
}

fn names(page: &Page) -> Markup {
    let session = &page.session;
    html! {
        @for mark in Mark::BOTH {
            label {
                "Name for " (mark)
                input name=(key(mark)) value=(session.given_name(mark).map_or("", Name::as_str))
                    placeholder=(session.default_name(mark)) maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="off";
            }
        }
        button name="do" value="names" { "Save names" }
    }
}
