//! What the coach adds around the board: a heading, the best moves, and the way to puzzles.

use maud::{Markup, html};
use noughts_play::{
    local::{Job, Local},
    words::{self, Voice},
};
use noughts_rules::Rules;

use super::{Host, context::View, parts, setup};

/// Says what has the board, in the score's place.
pub(super) fn heading(view: &View<'_>) -> Markup {
    html! {
        @if let Some(heading) = words::heading(view.local) {
            div.lesson {
                strong { (heading) }
                @if view.local.is_puzzle() && !view.is_component() { a href={ "./" (view.page.link()) } data-share { "Link" span.unseen { " to this puzzle" } } }
            }
        }
    }
}

/// The best moves. Its room is kept while they are being found.
pub(super) fn analysis(local: &Local) -> Markup {
    let game = local.game();
    html! {
        @if local.is_analysing() {
            div.analysis role="group" aria-label="Best moves" {
                @for candidate in local.candidates() {
                    button name="candidate" value=[game.size().number(candidate.cell)] {
                        b { (Voice::Page.place(game.size(), candidate.cell)) } " "
                        span { (words::value(game, candidate)) } " "
                        small { (Voice::Page.places(game.size(), &candidate.variation[1..])) }
                    }
                }
            }
        }
    }
}

/// The button for work that goes on behind the page. The script presses it by itself.
pub(super) fn background(local: &Local) -> Markup {
    let label = match local.job() {
        Some(Job::Review(_)) => "Go on with the review",
        Some(Job::CheckPuzzle(..)) => "Check this puzzle",
        Some(Job::Analyse(..)) => "Look deeper",
        _ => return html! {},
    };
    html! { button name="do" value="continue" data-auto="extra" { (label) } }
}

pub(super) fn puzzles(view: &View<'_>) -> Markup {
    let rules = view.local.game().rules();
    let boards = html! {
        @for (index, &rules) in Rules::RECOMMENDED.iter().enumerate() {
            button name="puzzle" value=(index) data-closes { span.unseen { "Puzzle on " } (setup::board_label(rules)) }
        }
    };
    let choices = html! {
        p { "Find the one move that wins. They get harder as you solve them." }
        (parts::choices("On which board", &boards))
        @if !Rules::RECOMMENDED.contains(&rules) { button name="do" value="puzzle" data-closes { "Puzzle on this board" } }
        (view.button("daily").class("primary").closing_sheet())
    };
    parts::sheet("puzzles", "Puzzles", false, &view.form("options", &choices))
}

/// A first visit goes without the coach's stylesheet. The site and the component have it built in.
pub(super) fn stylesheet(view: &View<'_>) -> Markup {
    let local = view.local;
    let is_due = !local.is_blank() || local.has_activity() || local.analyses();
    html! {
        @if let (Host::Server(version), true) = (view.host, is_due) {
            link rel="stylesheet" href={ "./assets/" (version) "/coach.css" };
        }
    }
}
