//! The players and their wins, with the one who moves or has won picked out.

use maud::{Markup, html};
use noughts_play::{
    fields::key,
    room::clock_face,
    view::{Player, page::PageView},
};
use noughts_rules::Mark;
use noughts_words::{ToText, t};

use super::art;

pub(super) fn render(view: &PageView<'_>) -> Markup {
    let card = |mark: Mark| player(mark, &view.players[mark.index()]);
    html! {
        ul.score aria-label=(t!("score-heading")) {
            (card(view.first))
            li.ties { span { (t!("ties")) } " " b { (view.draws) } }
            (card(view.first.other()))
        }
    }
}

fn player(mark: Mark, player: &Player) -> Markup {
    html! {
        li.(key(mark)).active[player.is_active] {
            (art::mark(mark))
            div { bdi { (player.name) } (note(player)) }
            span.unseen { " " (t!("player-wins", mark)) " " }
            b { (player.wins) }
        }
    }
}

/// A clock takes the note's place, unless the player is away.
fn note(player: &Player) -> Markup {
    if player.note.is_none() && player.clock.is_none() {
        return html! {};
    }
    let is_here = player.is_connected == Some(true);
    html! {
        small.presence[player.is_connected.is_some()].here[is_here] {
            span.unseen[is_here && player.clock.is_some()] { (player.note.text()) }
            @if let Some(clock) = player.clock {
                " " span role="timer" data-left=[clock.is_running.then_some(clock.left)] data-own[clock.is_own] { (clock_face(clock.left)) }
            }
        }
    }
}
