//! What a connection is sent of each snapshot: a program the state, and a page what has changed.

use std::sync::Arc;

use axum::extract::ws::Utf8Bytes;
use noughts_page::{Change, RoomPage, Shown};
use noughts_play::room::{Reply, State};
use noughts_rules::Mark;
use serde::Serialize;

use super::{Snapshot, snapshot::Audience};
use crate::wire::json;

pub(crate) enum Viewer {
    Program,
    /// A page from another release, which gets the whole of its HTML with each state.
    OtherPage(Box<RoomPage>),
    Page(Box<Page>),
}

pub(crate) struct Page {
    page: RoomPage,
    arrival: Arrival,
    /// What it was last sent, and for which seat.
    shown: Option<(Arc<Snapshot>, Option<Mark>)>,
}

/// What a page says that it shows when it connects.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) turn: u64,
    pub(crate) played: usize,
    pub(crate) has_picture: bool,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "state")]
struct Illustrated<'a> {
    #[serde(flatten)]
    state: &'a State,
    html: String,
}

fn whole(page: &mut RoomPage, state: &State, seat: Option<Mark>) -> Utf8Bytes {
    let html = page.update(state, seat);
    json(&Illustrated { state, html })
}

impl Viewer {
    pub(crate) fn page(page: RoomPage, arrival: Arrival) -> Self {
        Self::Page(Box::new(Page {
            page,
            arrival,
            shown: None,
        }))
    }

    pub(super) fn message(&mut self, snapshot: &Arc<Snapshot>, seat: Option<Mark>) -> Utf8Bytes {
        match self {
            Self::Program => snapshot.shared(Audience::Programs, || {
                json(&Reply::State(Box::new(snapshot.state().into_owned())))
            }),
            Self::OtherPage(page) => whole(page, &snapshot.state(), seat),
            Self::Page(page) => page.message(snapshot, seat),
        }
    }
}

impl Page {
    fn message(&mut self, snapshot: &Arc<Snapshot>, seat: Option<Mark>) -> Utf8Bytes {
        let Some((before, old_seat)) = self.shown.replace((Arc::clone(snapshot), seat)) else {
            return self.first_message(&snapshot.state(), seat);
        };
        let is_plain =
            old_seat == seat && Change::is_plain(before.first_state(), snapshot.first_state());
        let (old_seat, seat) = if is_plain {
            (None, None)
        } else {
            (old_seat, seat)
        };
        let shown = Shown::State(before.first_state(), old_seat);
        let write = || json(&self.page.change(shown, &snapshot.state(), seat));
        // While a seat is free the page has its link in it, and that depends on the visitor.
        if old_seat == seat && before.first_state().is_full() {
            snapshot.shared(Audience::Pages(before.version, seat), write)
        } else {
            write()
        }
    }

    /// If each turn since the page's has added a move, its board is the start of this one.
    fn first_message(&mut self, state: &State, seat: Option<Mark>) -> Utf8Bytes {
        let Arrival {
            turn,
            played,
            has_picture,
        } = self.arrival;
        let added = state.game().moves().len().checked_sub(played);
        if added.is_some_and(|added| state.turn().checked_sub(turn) == Some(added as u64)) {
            let shown = Shown::Board {
                played,
                has_picture,
            };
            json(&self.page.change(shown, state, seat))
        } else {
            whole(&mut self.page, state, seat)
        }
    }
}
