//! Small pieces that every kind of page is made of.

use maud::{Markup, Render, html};
use noughts_play::{Score, fields::key};
use noughts_rules::{Game, Mark, Rules};

use super::art;

pub(super) fn heading(text: &str) -> Markup {
    html! { h1 { span.logo { (art::mark(Mark::O)) (art::mark(Mark::X)) } (text) } }
}

/// The rules are drawn in the notice's place, while there is no notice.
pub(super) fn head(rules: Rules) -> Markup {
    html! { header { (heading("Noughts")) } p.rule { (rules) } }
}

pub(super) fn status(status: &str, active: Option<Mark>) -> Markup {
    html! { p role="status" class=[active.map(key)] { (status) } }
}

/// The players and their wins, with the one who moves or has won picked out. Each comes as a name
/// and a line to go under it.
pub(super) fn score(players: [(&str, Markup); 2], score: Score, active: Option<Mark>) -> Markup {
    let player = |holder: Mark| {
        let (name, note) = &players[holder.index()];
        html! {
            li.(key(holder)).active[active == Some(holder)] {
                (art::mark(holder))
                div { bdi { (name) } (note) }
                span.unseen { " as " (holder) ", wins: " }
                b { (score.wins(holder)) }
            }
        }
    };
    html! {
        ul.score aria-label="Score" {
            (player(Mark::X))
            li.ties { span { "Ties" } " " b { (score.draws()) } }
            (player(Mark::O))
        }
    }
}

/// The board, with confetti over it if it has just been won.
pub(super) fn stage(board: &Markup, celebrates: bool) -> Markup {
    html! { div.stage { (board) @if celebrates { (art::confetti()) } } }
}

/// A remark for everyone, and news that only a screen reader needs.
pub(super) fn messages(notice: &str, news: &str) -> Markup {
    /// A longer remark may have to be scrolled, by keyboard too.
    const SURE_TO_FIT: usize = 130;
    html! {
        p.notice aria-live="polite" tabindex=[(notice.len() > SURE_TO_FIT).then_some(0)] { (notice) }
        p.unseen.news aria-live="polite" aria-atomic="true" { (news) }
    }
}

/// One of a row of buttons, of which one is in force.
pub(super) fn choice(name: &str, value: impl ToString, chosen: bool, label: impl Render) -> Markup {
    html! { button name=(name) value=(value.to_string()) aria-current=[chosen.then_some("true")] { (label) } }
}

pub(super) fn choices(label: &str, buttons: &Markup) -> Markup {
    html! {
        div.group role="group" aria-label=(label) {
            p.label aria-hidden="true" { (label) }
            div.choices { (buttons) }
        }
    }
}

/// A switch that concerns this device and not the game. The script remembers it.
pub(super) fn preference(name: &str, label: &str, is_on: bool) -> Markup {
    html! {
        label.switch.(name) { (label) input type="checkbox" role="switch" data-preference=(name) checked[is_on]; }
    }
}

pub(super) fn preferences() -> Markup {
    html! {
        (preference("numbered", "Move numbers", false))
        (preference("sound", "Sound", true))
    }
}

/// A panel that a button opens over the page. On a wide screen a `docked` one is always in view.
pub(super) fn sheet(id: &str, label: &str, is_docked: bool, content: &Markup) -> Markup {
    html! {
        section.sheet.docked[is_docked] id=(id) popover aria-label=(label) {
            div.top {
                strong aria-hidden="true" { (label) }
                button.close type="button" popovertarget=(id) popovertargetaction="hide" aria-label="Close" { (art::icon(art::CLOSE)) }
            }
            (content)
        }
    }
}

/// The buttons that open sheets, each as its sheet's id, its label and whether it is docked. Help
/// comes last.
pub(super) fn menu(sheets: &[(&str, &str, bool)]) -> Markup {
    html! {
        nav {
            @for (id, label, is_docked) in sheets { button.undocked[*is_docked] type="button" popovertarget=(id) { (label) } }
            button type="button" popovertarget="help" { "Help" }
        }
    }
}

/// A game's cell numbers, with commas between them.
pub(super) fn numbers(game: &Game) -> String {
    let numbers = game.size().numbers(game.moves());
    Vec::from_iter(numbers.iter().map(usize::to_string)).join(",")
}
