//! The New game form. Nothing happens until Play, so it holds every choice, and the stylesheet
//! hides those that don't apply to the others.

use maud::{Markup, html};
use noughts_engine::Level;
use noughts_play::{Computer, Name, Opening, local::Match, words};
use noughts_rules::Rules;
use noughts_words::{Text, ToText, t};

use super::{Context, online};
use crate::{
    new_game::usual_opening_of,
    view::{
        Host,
        parts::{choice, choices, clock},
    },
};

pub(super) fn render(context: &Context<'_>) -> Markup {
    let (games, page) = (context.games, context.page);
    let (rules, has_rooms) = (
        games.tree().main().rules(),
        matches!(context.host, Host::Server(_)),
    );
    let error = page
        .reply
        .refusal
        .as_ref()
        .filter(|_| page.forms.is_about_new_game);
    let form = html! {
        (opponent(games, has_rooms))
        div.levels.if-computer { (levels(page.level())) }
        (board_and_rule(rules))
        div.options.if-large { (opening(games)) }
        div.options.if-here { (players(games)) }
        @if has_rooms { div.options.if-online { (online::choices_for_room(games)) } }
        div.if-timed.is-on[games.time_control().is_some()] { (clock(games.time_control())) }
        p.error { (error.text()) }
        button.primary.play name="do" value="new" data-closes {
            span.if-here { (t!("play")) }
            @if has_rooms { span.if-online { (t!("play-friend-online")) } }
        }
        @if has_rooms { button.if-online name="do" value="event" { (t!("open-event")) } }
    };
    html! {
        (context.form("options plan", &form))
        @if has_rooms { details { summary { (t!("join-with-code")) } (online::code_form("")) } }
    }
}

fn opponent(games: &Match, has_rooms: bool) -> Markup {
    let has_computer = games.computer() != Computer::Neither;
    let kinds = html! {
        (choice("who", "computer", has_computer, &html! { (t!("computer")) }))
        (choice("who", "device", !has_computer, &html! { (t!("same-device")) }))
        // A room is another page, so the script lets the form through.
        @if has_rooms { label.button { input type="radio" name="who" value="online" data-native; (t!("online")) } }
    };
    choices(&t!("who-plays"), &kinds)
}

/// The stylesheet shows only those that are listed for the chosen board, and the one that is chosen.
fn levels(current: Level) -> Markup {
    let label = |level: Level| {
        let boards = Rules::RECOMMENDED.iter().enumerate();
        let unlisted = boards.filter(|&(_, &rules)| !Level::listed(rules).contains(&level));
        let unlisted = String::from_iter(unlisted.map(|(index, _)| index.to_string()));
        html! {
            span data-unlisted=(unlisted) { span.unseen { (t!("level")) " " } (level.number()) }
            @if Level::NAMED.contains(&level) { " " small { (level.text()) } }
        }
    };
    let ladder = html! {
        @for &level in Level::LADDER { (choice("level", level, level == current, &label(level))) }
    };
    choices(&t!("level"), &ladder)
}

pub(in crate::view) fn board_and_rule(rules: Rules) -> Markup {
    html! {
        (boards(rules))
        div.fields.if-custom { (custom(rules)) }
        div.options.if-five { (rule(rules)) }
    }
}

fn is_like(board: Rules, current: Rules) -> bool {
    board.adapted_to(current) == current
}

fn boards(current: Rules) -> Markup {
    let is_custom = !Rules::RECOMMENDED
        .iter()
        .any(|&board| is_like(board, current));
    let boards = html! {
        @for (index, &rules) in Rules::RECOMMENDED.iter().enumerate() {
            (choice("board", index, is_like(rules, current), &board_label(rules)))
        }
        (choice("board", "", is_custom, &html! { (t!("custom-board")) }))
    };
    html! { div.boards { (choices(&t!("which-board"), &boards)) } }
}

fn rule(current: Rules) -> Markup {
    let chosen = Rules::GOMOKU.adapted_to(current);
    let kinds = html! {
        @for (index, rules) in chosen.kinds().into_iter().enumerate() {
            (choice("rule", index, rules == chosen, &html! { (words::kind(rules)) }))
        }
    };
    html! {
        (choices(&t!("rule"), &kinds))
        small.if-renju { (t!("renju-in-short")) }
    }
}

fn opening(games: &Match) -> Markup {
    let chosen = Some(games.opening()).filter(|&opening| opening != usual_opening_of(games));
    let usual = choice(
        "opening",
        "",
        chosen.is_none(),
        &html! { (t!("opening-usual")) },
    );
    html! {
        (openings(&usual, chosen))
        small.if-usual { (t!("opening-usual-is")) }
    }
}

/// The openings after any `first` choice.
pub(in crate::view) fn openings(first: &Markup, chosen: Option<Opening>) -> Markup {
    let openings = html! {
        (first)
        @for &opening in Opening::ALL {
            (choice("opening", opening, chosen == Some(opening), &html! { (words::opening_choice(opening).0) }))
        }
    };
    html! {
        (choices(&t!("opening"), &openings))
        @for &opening in Opening::ALL { small class={ "if-" (opening) } { (words::opening_choice(opening).1) } }
    }
}

pub(super) fn board_label(rules: Rules) -> Markup {
    html! { (rules.size().text()) " " small { (t!("k-in-a-row", k = rules.k())) } }
}

/// The players keep their order here when the marks swap. The computer would replace the guest.
fn players(games: &Match) -> Markup {
    let first = games.first_player();
    let seats =
        [(0_usize, "first", first), (1, "second", first.other())].map(|(place, key, mark)| {
            let name = games
                .given_name(mark)
                .filter(|_| !games.computer().plays(mark));
            let default = t!("player-numbered", number = place + 1);
            (place, key, mark, name, default)
        });
    let is_guest = |mark| games.against_computer().plays(mark);
    let starters = html! {
        @for (place, _, mark, name, default) in &seats {
            (choice("starts", place, *mark == games.opener(), &html! {
                bdi.if-device { (name.map_or_else(|| default.clone(), ToText::text)) }
                span.if-computer { (if is_guest(*mark) { t!("computer") } else { t!("starter-me") }) }
                span.unseen { " " (t!("player-starts")) }
            }))
        }
    };
    html! {
        (choices(&t!("who-starts"), &starters))
        details {
            summary { (t!("names")) }
            div.fields {
                @for (_, key, mark, name, default) in &seats {
                    label.half.if-device[is_guest(*mark)] {
                        span.if-device { (default) } span.if-computer { (t!("your-name")) }
                        input name=(key) value=(name.map_or("", Name::as_str)) maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="off";
                    }
                }
            }
        }
    }
}

/// The browser checks none of these, because it can't point to a field that is hidden.
fn custom(rules: Rules) -> Markup {
    let number = |label: Text, name: &str, value: usize| {
        html! { label.third { (label) input inputmode="numeric" name=(name) value=(value) autocomplete="off"; } }
    };
    html! {
        (number(t!("width"), "width", rules.size().width()))
        (number(t!("height"), "height", rules.size().height()))
        (number(t!("in-a-row"), "k", rules.k()))
        label.check { input type="checkbox" name="exact" checked[rules.exact()]; (t!("exact-box")) }
        label.check { input type="checkbox" name="renju" checked[rules.is_renju()]; (t!("rule-renju-box")) }
    }
}
