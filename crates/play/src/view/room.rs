//! What every shell shows of a room.

use noughts_rules::Mark;
use noughts_words::{ToText, t};

use super::{Clock, Player, View};
use crate::{
    actions::{self, Actions},
    drawing::{Drawing, first_foul},
    local::{MoveList, Overlay, Swap2Step},
    room::State,
    words,
};

/// A room as one person finds it.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub state: &'a State,
    /// What they saw last, if that matters to the news.
    pub before: Option<&'a State>,
    /// None for a watcher.
    pub seat: Option<Mark>,
    /// The milliseconds since the server read the clocks.
    pub elapsed: u64,
}

impl<'a> Visit<'a> {
    /// With nothing seen before, and the clocks as the server read them.
    pub fn new(state: &'a State, seat: Option<Mark>) -> Self {
        Self {
            state,
            before: None,
            seat,
            elapsed: 0,
        }
    }

    fn player(self, mark: Mark) -> Player {
        let (state, is_connected) = (self.state, self.state.is_connected(mark));
        let note = match state.name(mark) {
            None => t!("seat-waiting"),
            Some(_) if is_connected => t!("seat-connected"),
            Some(_) => t!("seat-disconnected"),
        };
        Player {
            name: state
                .name(mark)
                .map_or_else(|| t!("seat-free"), ToText::text),
            wins: state.score().wins(mark),
            is_active: state.active() == Some(mark),
            note: Some(note),
            is_connected: Some(is_connected),
            clock: state.time_left(mark, self.elapsed).map(|left| Clock {
                left,
                is_running: state.timed() == Some(mark),
                is_own: self.seat == Some(mark),
            }),
        }
    }
}

impl<'a> View<'a> {
    pub(super) fn of_room(visit: Visit<'a>) -> Self {
        Self::of_room_with(visit, actions::room::table(visit.state, visit.seat))
    }

    pub(super) fn of_room_with(visit: Visit<'a>, actions: Actions) -> Self {
        let (state, game) = (visit.state, visit.state.game());
        // A visitor who taps a cell joins first, so the board is open if that seat would move.
        let is_own = |next| {
            visit
                .seat
                .map_or(state.name(next).is_none(), |seat| seat == next)
        };
        let is_choosing = state.swap2_step().is_some_and(Swap2Step::is_choice);
        // During a swap2, the mark that acts is not the one that is placed.
        let mover = state.next().and(game.status().next());
        let name = state.active().and_then(|mark| state.name(mark));
        let played = game.moves().len();
        let foul = state.next().and(first_foul(game));
        let void = words::void_status(state);
        let status = state
            .ended()
            .map_or_else(|| game.status().text(), |ending| ending.text());
        let named_status = words::named_status(game, state.ended(), name.map(ToText::text));
        Self {
            game,
            overlay: Overlay {
                drawing: foul
                    .map(|(cell, _)| Drawing::of_foul(game, cell))
                    .unwrap_or_default(),
                ..Overlay::default()
            },
            is_open: state.next().is_some_and(is_own) && !is_choosing,
            status: void.clone().unwrap_or(status),
            named_status: void.unwrap_or(named_status),
            active: mover.or(state.active()),
            heading: None,
            players: Mark::BOTH.map(|mark| visit.player(mark)),
            first: state.first_player(),
            draws: state.score().draws(),
            moves: MoveList {
                listed: game.moves(),
                cursor: played,
                shared: played,
                ..MoveList::default()
            },
            candidates: None,
            review: None,
            actions,
            shell: (),
        }
    }
}
