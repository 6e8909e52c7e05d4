//! The difference between two pages of a room, which `change.js` applies.
//!
//! What every move changes goes as data. The rest goes as the elements that differ, so a change costs
//! the same on any board.

use maud::Markup;
use noughts_play::{
    fields::key,
    room::{Offer, State},
    words::{self, Voice},
};
use noughts_rules::{Cell, Game, Mark};
use serde::Serialize;

use super::{RoomView, Viewer, news};

/// The page that a visitor has.
#[derive(Clone, Copy)]
pub enum Shown<'a> {
    /// Only its board is known, which has the game's first moves.
    Board {
        /// How many.
        played: usize,
        /// Whether its QR code is of the right link.
        has_picture: bool,
    },
    /// A state, as the holder of a seat or a watcher sees it.
    State(&'a State, Option<Mark>),
}

impl<'a> Shown<'a> {
    pub(crate) fn state(self) -> Option<&'a State> {
        match self {
            Self::Board { .. } => None,
            Self::State(state, _) => Some(state),
        }
    }
}

/// A message for a page's script.
#[derive(Serialize)]
#[serde(tag = "type", rename = "change")]
pub struct Change {
    turn: u64,
    title: String,
    finished: u32,
    /// The player who is picked out, X's wins, the ties and O's wins.
    active: Option<&'static str>,
    score: [u32; 3],
    /// What X and O have left, and whose time is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    clock: Option<(u64, u64, Option<Mark>)>,
    /// When the server read a clock that is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    at: Option<u64>,
    /// Whether a click on a free cell plays it.
    open: bool,
    /// In a plain move, the seat that has the board open instead, and its title.
    #[serde(skip_serializing_if = "Option::is_none")]
    mover: Option<(Mark, String)>,
    notice: String,
    news: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<BoardChange>,
    /// Each is a selector, and the HTML that its element becomes.
    parts: Vec<(&'static str, String)>,
}

#[derive(Serialize)]
struct BoardChange {
    next: Option<&'static str>,
    won: bool,
    /// Each has its number, its template's name, its move's number and its description.
    cells: Vec<(usize, &'static str, Option<usize>, String)>,
    /// The cells of a winning line, and what to add to the descriptions of those not in `cells`.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<(Vec<usize>, &'static str)>,
    /// How many moves stay in the list, and the entries that follow them.
    kept: usize,
    entries: String,
}

type Part = (&'static str, fn(&RoomView<'_>) -> Markup);

/// The elements that a move in the middle of a game leaves as they are.
const STEADY_PARTS: [Part; 6] = [
    (".next", |view| view.role()),
    (".answers", |view| view.answers()),
    (".controls", |view| view.controls()),
    (".invitation", |view| view.invitation_text()),
    (".seat", |view| view.seat_settings()),
    (".stroke", |view| view.board().stroke()),
];

impl Change {
    /// Whether nothing but a move leads from `before` to `state`. The watchers' change then serves
    /// the players too.
    pub fn is_plain(before: &State, state: &State) -> bool {
        let is_here = |mark| state.is_connected(mark);
        has_same_players(before, state)
            && Mark::BOTH.into_iter().all(is_here)
            && is_midgame(before)
            && is_midgame(state)
    }

    pub(crate) fn new(shown: Shown<'_>, view: &RoomView<'_>) -> Self {
        let (state, score) = (view.state, view.state.score());
        let (board, news) = match shown {
            Shown::State(before, _) => (BoardChange::new(before.game(), view), news(state, before)),
            Shown::Board { played, .. } => {
                let board = BoardChange::new(&state.game().rewound(played), view);
                let missed = board.as_ref().and_then(|_| words::last_move_in_room(state));
                (board, missed.unwrap_or_default())
            }
        };
        let is_plain = shown
            .state()
            .is_some_and(|before| Self::is_plain(before, state));
        let mover = state.next().filter(|_| is_plain);
        let [x, o] = Mark::BOTH.map(|mark| state.time_left(mark, 0));
        Self {
            turn: state.turn(),
            title: view.title(),
            finished: state.finished(),
            active: state.active().map(key),
            score: [score.wins(Mark::X), score.draws(), score.wins(Mark::O)],
            clock: x.zip(o).map(|(x, o)| (x, o, state.timed())),
            at: state.read_at(),
            open: view.board().open,
            mover: mover.map(|mark| (mark, words::room_tab(state, Some(mark)))),
            notice: view.remark(),
            news,
            board,
            parts: parts(shown, view),
        }
    }
}

fn parts(shown: Shown<'_>, view: &RoomView<'_>) -> Vec<(&'static str, String)> {
    let mut parts = vec![
        ("[role=status]", view.status()),
        (".events", view.happenings()),
    ];
    let old = match shown {
        Shown::Board { has_picture, .. } => {
            parts.extend((!has_picture).then(|| (".picture", view.invitation.picture())));
            None
        }
        Shown::State(state, seat) => Some(RoomView {
            state,
            viewer: Viewer::in_seat(seat),
            ..*view
        }),
    };
    let has_same_players =
        old.is_some_and(|old| old.viewer == view.viewer && has_same_players(old.state, view.state));
    if !has_same_players {
        parts.push((".score", view.score()));
    }
    let is_steady =
        has_same_players && is_midgame(view.state) && old.is_some_and(|old| is_midgame(old.state));
    if !is_steady {
        parts.push((".cheer", view.cheer()));
        for (selector, render) in STEADY_PARTS {
            let part = render(view);
            if old.is_none_or(|old| render(&old).0 != part.0) {
                parts.push((selector, part));
            }
        }
    }
    parts
        .into_iter()
        .map(|(selector, part)| (selector, part.into_string()))
        .collect()
}

fn has_same_players(old: &State, new: &State) -> bool {
    let is_same =
        |mark| old.name(mark) == new.name(mark) && old.is_connected(mark) == new.is_connected(mark);
    Mark::BOTH.into_iter().all(is_same)
}

/// Whether the players have nothing to do but move.
fn is_midgame(state: &State) -> bool {
    let has_offer = Offer::ALL
        .into_iter()
        .any(|offer| state.offered_by(offer).is_some());
    state.next().is_some() && state.swap2_step().is_none() && !has_offer
}

impl BoardChange {
    fn new(old: &Game, view: &RoomView<'_>) -> Option<Self> {
        let (game, size) = (view.state.game(), old.size());
        if old.moves() == game.moves() {
            return None;
        }
        let pairs = old.moves().iter().zip(game.moves());
        let kept = pairs.take_while(|(old, new)| old == new).count();
        let mut touched = old.status().line().to_vec();
        for game in [old, game] {
            // The last move that is kept may gain or lose its description as the last.
            touched.extend(&game.moves()[kept.saturating_sub(1)..]);
            if game.rules().is_renju() {
                touched.extend(game.forbidden().map(|(cell, _)| cell));
            }
        }
        let mut numbers = size.numbers(&touched);
        numbers.sort_unstable();
        numbers.dedup();
        let cells = numbers.into_iter().filter_map(|number| {
            let cell = size.numbered(number)?;
            let played = game.moves().iter().rposition(|&own| own == cell);
            let description = Voice::Page.cell(game, cell, game.mark_at(cell));
            Some((
                number,
                art(game, cell),
                played.map(|played| played + 1),
                description,
            ))
        });
        let line = Some(game.status().line()).filter(|line| !line.is_empty());
        Some(Self {
            next: game.status().next().map(key),
            won: game.status().winner().is_some(),
            cells: cells.collect(),
            line: line.map(|line| (size.numbers(line), words::IN_LINE)),
            kept,
            entries: view.moves().entries_after(kept).into_string(),
        })
    }
}

fn art(game: &Game, cell: Cell) -> &'static str {
    match game.mark_at(cell) {
        Some(Mark::X) => "X",
        Some(Mark::O) => "O",
        None if game.foul_at(cell).is_some() => "forbidden",
        None => "",
    }
}
