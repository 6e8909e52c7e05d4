//! What a player in an event can do in a terminal, besides the actions of the room that they are in.

use noughts_words::t;

use super::{Action, Actions, Effect, EventEffect, Priority::Wanted};
use crate::{event::Place, local::CoachCommand};

/// Adds them to a room's `actions`. Between games, only what still makes sense of those stays.
pub fn add(actions: &mut Actions, place: &Place, is_playing: bool) {
    let is_paused = place.is_paused();
    let is_between = !is_playing && !place.is_over();
    let row = |effect| Action::of(Effect::Event(effect));
    let pausing = row(EventEffect::Pause(true))
        .words(&["pause", "break"])
        .key('b', t!("key-break"))
        .help(t!("help-event-break"))
        .offered(Wanted, is_between && !is_paused);
    let returning = row(EventEffect::Pause(false))
        .words(&["back", "resume"])
        .key('b', t!("key-back"))
        .word_help(t!("help-event-back"))
        .offered(Wanted, is_between && is_paused);
    let mut rows = if is_paused {
        vec![returning, pausing]
    } else {
        vec![pausing, returning]
    };
    rows.extend([
        row(EventEffect::Standings)
            .words(&["table", "standings"])
            .key('t', t!("key-table"))
            .help(t!("help-event-table"))
            .offered(Wanted, !is_playing),
        row(EventEffect::Watch)
            .words(&["watch"])
            .key('v', t!("key-watch"))
            .help(t!("help-event-watch"))
            .offered(Wanted, is_between && place.running > 0),
    ]);
    let lasting = [Effect::Help, Effect::Quit, CoachCommand::Review.into()];
    actions
        .rows
        .retain(|row| is_playing || lasting.contains(&row.effect));
    actions.rows.splice(0..0, rows);
    if !is_playing {
        actions.reminder = Some(t!("event-no-game-yet"));
    }
}
