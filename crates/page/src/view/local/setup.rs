//! Starting a game: who plays, on which board, and who starts. The rest is folded away.

use maud::{Markup, html};
use noughts_engine::Level;
use noughts_play::{Computer, Name, Opening, fields::key, local::Match, words};
use noughts_rules::{Mark, Rules, Size};
use noughts_words::{Text, ToText, t};

use super::{Context, online};
use crate::view::{
    Host,
    parts::{choice, choices},
};

pub(super) fn render(context: &Context<'_>) -> Markup {
    let (games, is_online) = (context.games, context.page.is_online);
    let rules = context.view.game.rules();
    let basics = html! {
        (opponent(context))
        (boards(rules))
        // These are there even when empty, so that what follows keeps its place in the tree, and the focus.
        div.contents { @if has_computer(context) { (levels(games, rules)) } }
        div.contents { (rule(rules)) }
        div.contents { @if context.page.local.offers_openings() { (opening(games)) } }
        @if !is_online { (starter(games)) }
    };
    html! {
        (context.form("options", &basics))
        @if is_online {
            (online::new_room(games, context.view.game))
        } @else {
            (context.form("options undocked", &html! { button.primary name="do" value="reset" data-closes { (t!("play")) } }))
        }
        @if let Host::Server(_) = context.host {
            details open[is_online] { summary { (t!("join-with-code")) } (online::code_form("")) }
        }
        details open[context.page.forms.is_about_board] {
            summary { (t!("custom-board")) }
            (context.form("fields", &custom(context)))
        }
        details {
            summary { (t!("names")) }
            (context.form("fields", &names(games)))
        }
    }
}

fn has_computer(context: &Context<'_>) -> bool {
    context.games.computer() != Computer::Neither && !context.page.is_online
}

fn opponent(context: &Context<'_>) -> Markup {
    let (games, is_online) = (context.games, context.page.is_online);
    let kinds = html! {
        (choice("computer", games.against_computer(), has_computer(context), &html! { (t!("computer")) }))
        (choice("computer", Computer::Neither, !has_computer(context) && !is_online, &html! { (t!("same-device")) }))
        @if let Host::Server(_) = context.host { (choice("do", "online", is_online, &html! { (t!("online")) })) }
    };
    choices(&t!("who-plays"), &kinds)
}

/// A numbered level that came in a link stays among the classic board's four until it is left.
fn levels(games: &Match, rules: Rules) -> Markup {
    let offered = Match::levels(rules);
    let is_ladder = offered == Level::LADDER;
    let is_shown = |level: &&Level| offered.contains(level) || **level == games.level();
    let label = |level: Level| {
        html! {
            @if !is_ladder { (words::level(level)) } @else {
                span.unseen { (t!("level")) " " } (level.number())
                @if Level::NAMED.contains(&level) { " " small { (level.text()) } }
            }
        }
    };
    let buttons = html! {
        @for &level in Level::LADDER.iter().filter(is_shown) { (choice("level", level, level == games.level(), &label(level))) }
    };
    html! { div.levels.ladder[is_ladder] { (choices(&t!("level"), &buttons)) } }
}

fn boards(current: Rules) -> Markup {
    let buttons = html! {
        @for (index, &rules) in Rules::RECOMMENDED.iter().enumerate() {
            (choice("board", index, rules.adapted_to(current) == current, &board_label(rules)))
        }
    };
    choices(&t!("which-board"), &buttons)
}

/// Only five in a row has this choice here. Other boards have theirs in the custom form.
fn rule(current: Rules) -> Markup {
    let buttons = html! {
        @for (index, rules) in current.kinds().into_iter().enumerate() {
            (choice("rule", index, rules == current, &html! { (words::kind(rules)) }))
        }
    };
    html! {
        @if current.k() == Rules::RENJU.k() { (choices(&t!("rule"), &buttons)) }
        @if current.is_renju() { small { (t!("renju-in-short")) } }
    }
}

fn opening(games: &Match) -> Markup {
    let buttons = html! {
        @for &opening in Opening::ALL {
            (choice("opening", opening, opening == games.opening(), &html! { (words::opening_choice(opening).0) }))
        }
    };
    html! {
        (choices(&t!("opening"), &buttons))
        small { (words::opening_choice(games.opening()).1) }
    }
}

pub(super) fn board_label(rules: Rules) -> Markup {
    html! { (rules.size().text()) " " small { (t!("k-in-a-row", k = rules.k())) } }
}

/// The players keep their order here when the marks swap, so neither button moves.
fn starter(games: &Match) -> Markup {
    let first = games.first_player();
    let buttons = html! {
        @for (player, mark) in [first, first.other()].into_iter().enumerate() {
            (choice("starts", player, mark == games.opener(), &html! { bdi { (games.name(mark)) } span.unseen { " " (t!("player-starts")) } }))
        }
    };
    choices(&t!("who-starts"), &buttons)
}

fn custom(context: &Context<'_>) -> Markup {
    let (rules, page) = (context.view.game.rules(), context.page);
    html! {
        (number(&t!("width"), "width", rules.size().width()))
        (number(&t!("height"), "height", rules.size().height()))
        (number(&t!("in-a-row"), "k", rules.k()))
        label.check {
            input type="checkbox" name="exact" checked[rules.exact()];
            (t!("exact-box"))
        }
        button name="do" value="board" data-closes { (t!("use-board")) }
        p.error { @if let Some(error) = page.reply.refusal.as_ref().filter(|_| page.forms.is_about_board) { (error) } }
    }
}

pub(super) fn number(label: &Text, name: &str, value: usize) -> Markup {
    html! {
        label.third {
            (label)
            input type="number" name=(name) value=(value) min=(Size::MIN_SIDE) max=(Size::MAX_SIDE) required;
        }
    }
}

fn names(games: &Match) -> Markup {
    html! {
        @for mark in Mark::BOTH {
            label.half {
                (t!("name-for", mark))
                input name=(key(mark)) value=(games.given_name(mark).map_or("", Name::as_str))
                    placeholder=(games.default_name(mark)) maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="off";
            }
        }
        button name="do" value="names" data-closes data-saves { (t!("save-names")) }
    }
}
