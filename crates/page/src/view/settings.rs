//! The forms that choose the board and the players.

use maud::{Markup, Render, html};
use noughts_engine::{Level, Outlook};
use noughts_play::{Computer, Name, Session};
use noughts_rules::{Mark, Rules, Size};

use crate::{Page, fields::key};

pub(super) fn render(page: &Page, target: &str) -> Markup {
    html! {
        div.card {
            form.options method="post" action=(target) {
                (opponent(&page.session))
                (presets(page.session.game().rules()))
                @if Outlook::suits(page.session.game().size()) {
                    button.switch name="do" value="outcomes" aria-pressed=(page.shows_outlooks) { "Show what each move leads to" }
                }
            }
            details open[page.board_error.is_some()] {
                summary { "Custom board" }
                form.fields method="post" action=(target) { (custom(page)) }
            }
            details {
                summary { "Names" }
                form.fields method="post" action=(target) { (names(page)) }
            }
            (super::files::render(page))
        }
    }
}

/// One of a row of buttons, of which one is in force.
fn choice(name: &str, value: impl ToString, chosen: bool, label: impl Render) -> Markup {
    html! { button name=(name) value=(value.to_string()) aria-current=[chosen.then_some("true")] { (label) } }
}

fn opponent(session: &Session) -> Markup {
    let current = session.computer();
    let against_computer = current != Computer::Neither;
    html! {
        p.label aria-hidden="true" { "Opponent" }
        div.choices role="group" aria-label="Opponent" {
            (choice("computer", Computer::Neither, !against_computer, "Friend"))
            (choice("computer", if against_computer { current } else { Computer::Plays(Mark::O) }, against_computer, "Computer"))
        }
        @if against_computer {
            div.choices.fine role="group" aria-label="Level" {
                @for &level in Level::ALL { (choice("level", level, level == session.level(), level.name())) }
            }
            div.choices.fine role="group" aria-label="The computer’s marks" {
                @for (computer, label) in Computer::ALL[1..].iter().zip(["It plays O", "It plays X", "It plays both"]) {
                    (choice("computer", computer, *computer == current, label))
                }
            }
        } @else {
            // The buttons after these keep their places in the tree, and so the focus.
            div hidden {} div hidden {}
        }
    }
}

fn presets(current: Rules) -> Markup {
    html! {
        p.label aria-hidden="true" { "Board" }
        div.choices role="group" aria-label="Choose a size" {
            @for (index, &rules) in Rules::PRESETS.iter().enumerate() {
                @let size = rules.size();
                (choice("preset", index, rules == current, html! {
                    (size.width()) "×" (size.height()) " " small { (rules.k()) " in a row" }
                }))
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

/// Opens a room with this page's board. It leaves the page, so the script lets it through.
pub(super) fn online(session: &Session) -> Markup {
    let rules = session.game().rules();
    let clocks = [
        ("", "None"),
        ("1+2", "1 min + 2 s"),
        ("3+2", "3 min + 2 s"),
        ("5+5", "5 min + 5 s"),
        ("15+10", "15 min + 10 s"),
    ];
    html! {
        form.card method="post" action="rooms" data-native {
            input type="hidden" name="size" value=(rules.size());
            input type="hidden" name="k" value=(rules.k());
            input type="hidden" name="exact" value=(rules.exact());
            button { "Play a friend online" }
            details {
                summary { "Online options" }
                div.fields {
                    label { "Your name" input name="name" maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
                    label.half { "Your mark" select name="mark" {
                        option value="x" { "X, moves first" } option value="o" { "O, moves second" } option value="random" { "Random" }
                    } }
                    label.half { "Clock" select name="clock" {
                        @for (value, label) in clocks { option value=(value) { (label) } }
                    } }
                }
            }
        }
    }
}
