//! The visitor's own part: the form that joins, what a player is waiting for, or the organiser's next step.

use maud::{Markup, html};
use noughts_play::{
    Name,
    event::{Place, Refusal, Stage},
    room::Outcome,
    words::event as words,
};
use noughts_words::{ToText, t};

use super::Context;
use crate::event::Role;

impl Context<'_> {
    pub(super) fn own(&self) -> Markup {
        let is_over = self.event.stage() == Stage::Finished;
        html! {
            div #own {
                @match (&self.place, self.role) {
                    (Some(place), _) if self.event.is_puzzles() => (self.pupil(place)),
                    (Some(place), _) => (player(place, self.event.running().next().map(|(game, _)| self.event.room_id(game)))),
                    (None, Role::Unknown) => {},
                    (None, _) if is_over => (self.downloads()),
                    (None, Role::Organiser) => (self.next_step()),
                    (None, Role::Watcher) => @if self.event.is_entry_open() { a.quiet href="#play" { (t!("join-to-play")) } },
                    (None, _) => (self.entry()),
                }
            }
        }
    }

    fn entry(&self) -> Markup {
        html! {
            @if self.role == Role::Displaced { p role="status" { (t!("event-place-moved")) } }
            @if self.event.is_entry_open() {
                form.fields {
                    label.rest { (t!("your-name")) input name="name" required maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
                    button.primary.third name="do" value="join" { (t!("join")) }
                }
            } @else {
                p role="status" { (Refusal::EntryClosed.text()) }
            }
            p { a.quiet href="#watch" { (t!("just-watch")) } }
            @if self.event.stage() == Stage::Running { p.label { (t!("have-pass")) " " a.quiet href="../join" { (t!("type-pass")) } } }
        }
    }

    fn next_step(&self) -> Markup {
        let event = self.event;
        let is_ready =
            event.is_puzzles() || (event.can_pair() && self.scene.standings.running == 0);
        html! {
            form {
                @if event.stage() == Stage::Waiting {
                    button.primary[is_ready].idle[!is_ready] name="do" value="start" { (t!("start-event")) }
                } @else if Some(event.round()) < event.rounds() {
                    button.primary[is_ready].idle[!is_ready] name="do" value="next" { (t!("next-round")) }
                }
            }
        }
    }
}

/// `other_room` has a game that they could watch.
fn player(place: &Place, other_room: Option<String>) -> Markup {
    let (is_out, is_paused) = (place.is_over(), place.is_paused());
    let played = place
        .last
        .as_ref()
        .filter(|game| !game.no_show && game.result != Outcome::Void);
    html! {
        p.situation role="status" { (words::situation(place)) }
        p { (words::standing(place)) }
        form.steps {
            input type="hidden" name="player" value=(place.player.id.0);
            @if let Some(room) = &place.room {
                a.button.primary href={ "../rooms/" (room) } { (t!("go-to-game")) }
            } @else if !is_out {
                // One button for both, so that it keeps the focus.
                button.primary[is_paused] name="toggle" value=(if is_paused { "resume" } else { "pause" }) {
                    (if is_paused { t!("come-back") } else { t!("take-break") })
                }
            }
            @if let Some(game) = played { a.button href={ "../rooms/" (game.room) "?review=1" } { (t!("review-last-game")) } }
            @if let (Some(room), None) = (other_room, &place.room) { a.button href={ "../rooms/" (room) } { (t!("watch-heading")) } }
        }
        @if !is_out {
            form {
                input type="hidden" name="player" value=(place.player.id.0);
                button.quiet name="do" value="pass" { (t!("hand-over")) }
            }
        }
    }
}
