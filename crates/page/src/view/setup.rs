//! Starting a game: who plays, on which board, and who starts. The rest is folded away.

use maud::{Markup, html};
use noughts_engine::Level;
use noughts_play::{Computer, Name, Opening, fields::key, local::Local, words};
use noughts_rules::{Mark, Rules, Size};

use super::{
    Host,
    context::View,
    online,
    parts::{choice, choices},
};

pub(super) fn render(view: &View<'_>) -> Markup {
    let (local, is_online) = (view.local, view.page.is_online);
    let basics = html! {
        (opponent(view))
        (boards(local.game().rules()))
        // These are there even when empty, so that what follows keeps its place in the tree, and the focus.
        div.contents { @if has_computer(view) { (levels(local)) } }
        div.contents { (rule(local.game().rules())) }
        div.contents { (opening(local)) }
        @if !is_online { (starter(local)) }
    };
    html! {
        (view.form("options", &basics))
        @if is_online {
            (online::new_room(local))
        } @else {
            (view.form("options undocked", &html! { button.primary name="do" value="reset" data-closes { "Play" } }))
        }
        @if let Host::Server(_) = view.host {
            details open[is_online] { summary { "Join with a code" } (online::code_form("")) }
        }
        details open[view.page.reply.is_about_board] {
            summary { "Custom board" }
            (view.form("fields", &custom(view)))
        }
        details {
            summary { "Names" }
            (view.form("fields", &names(local)))
        }
    }
}

fn has_computer(view: &View<'_>) -> bool {
    view.local.computer() != Computer::Neither && !view.page.is_online
}

fn opponent(view: &View<'_>) -> Markup {
    let (local, is_online) = (view.local, view.page.is_online);
    let kinds = html! {
        (choice("computer", local.against_computer(), has_computer(view), "Computer"))
        (choice("computer", Computer::Neither, !has_computer(view) && !is_online, "Same device"))
        @if let Host::Server(_) = view.host { (choice("do", "online", is_online, "Online")) }
    };
    choices("Who", &kinds)
}

/// A numbered level that came in a link stays among the classic board's four until it is left.
fn levels(local: &Local) -> Markup {
    let offered = Local::levels(local.game().rules());
    let is_ladder = offered == Level::LADDER;
    let is_shown = |level: &&Level| offered.contains(level) || **level == local.level();
    let label = |level: Level| {
        html! {
            @if !is_ladder { (words::level(level)) } @else {
                span.unseen { "Level " } (level.number())
                @if Level::NAMED.contains(&level) { " " small { (level) } }
            }
        }
    };
    let buttons = html! {
        @for &level in Level::LADDER.iter().filter(is_shown) { (choice("level", level, level == local.level(), label(level))) }
    };
    html! { div.levels.ladder[is_ladder] { (choices("Level", &buttons)) } }
}

fn boards(current: Rules) -> Markup {
    let buttons = html! {
        @for (index, &rules) in Rules::RECOMMENDED.iter().enumerate() {
            (choice("board", index, rules.adapted_to(current) == current, board_label(rules)))
        }
    };
    choices("Which board", &buttons)
}

/// Only five in a row has this choice here. Other boards have theirs in the custom form.
fn rule(current: Rules) -> Markup {
    let buttons = html! {
        @for (index, rules) in current.kinds().into_iter().enumerate() {
            (choice("rule", index, rules == current, words::kind(rules)))
        }
    };
    html! {
        @if current.k() == Rules::RENJU.k() { (choices("Rule", &buttons)) }
        @if current.is_renju() { small { (words::RENJU_IN_SHORT) } }
    }
}

fn opening(local: &Local) -> Markup {
    let buttons = html! {
        @for &opening in Opening::ALL {
            (choice("opening", opening, opening == local.opening(), words::opening_choice(opening).0))
        }
    };
    html! {
        @if Opening::Swap2.suits(local.game().rules()) && local.draft().is_none() {
            (choices("Opening", &buttons))
            small { (words::opening_choice(local.opening()).1) }
        }
    }
}

pub(super) fn board_label(rules: Rules) -> Markup {
    html! { (rules.size().width()) "×" (rules.size().height()) " " small { (rules.k()) " in a row" } }
}

/// The players keep their order here when the marks swap, so neither button moves.
fn starter(local: &Local) -> Markup {
    let first = local.first_player();
    let buttons = html! {
        @for (player, mark) in [first, first.other()].into_iter().enumerate() {
            (choice("starts", player, mark == local.opener(), html! { bdi { (local.name(mark)) } span.unseen { " starts" } }))
        }
    };
    choices("Who starts", &buttons)
}

fn custom(view: &View<'_>) -> Markup {
    let (rules, reply) = (view.local.game().rules(), &view.page.reply);
    html! {
        (number("Width", "width", rules.size().width()))
        (number("Height", "height", rules.size().height()))
        (number("In a row", "k", rules.k()))
        label.check {
            input type="checkbox" name="exact" checked[rules.exact()];
            "Exact: a longer row doesn’t win"
        }
        button name="do" value="board" data-closes { "Use this board" }
        p.error { @if let Some(error) = reply.notice.as_ref().filter(|_| reply.is_about_board) { (error) } }
    }
}

pub(super) fn number(label: &str, name: &str, value: usize) -> Markup {
    html! {
        label.third {
            (label)
            input type="number" name=(name) value=(value) min=(Size::MIN_SIDE) max=(Size::MAX_SIDE) required;
        }
    }
}

fn names(local: &Local) -> Markup {
    html! {
        @for mark in Mark::BOTH {
            label.half {
                "Name for " (mark)
                input name=(key(mark)) value=(local.given_name(mark).map_or("", Name::as_str))
                    placeholder=(local.default_name(mark)) maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="off";
            }
        }
        button name="do" value="names" data-closes data-saves { "Save names" }
    }
}
