//! The difference between two pages of a room, which `change.js` applies.
//!
//! What every move changes goes as data. The rest goes as the elements that differ, so a change costs
//! the same on any board.

use maud::Markup;
use noughts_play::{
    fields::key,
    room::{Offer, State},
    view::{Visit, page::room_tab},
    words::{self, Voice},
};
use noughts_rules::{Cell, Game, Mark};
use noughts_words::t;
use serde::Serialize;

use super::Context;
use crate::view::moves;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    declines: Option<u32>,
    /// The player who is picked out, and the score in the order that it is shown.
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
    line: Option<(Vec<usize>, String)>,
    /// How many moves stay in the list, and the entries that follow them.
    kept: usize,
    entries: String,
}

type Part = (&'static str, fn(&Context<'_>) -> Markup);

/// The elements that a move in the middle of a game leaves as they are.
const STEADY_PARTS: [Part; 8] = [
    (".verdict", |page| page.table().verdict()),
    ("#another", |page| page.another()),
    (".next", |page| page.table().next()),
    (".answers", |page| page.table().answers()),
    (".controls", |page| page.table().controls()),
    (".invitation", |page| page.invitation.text(page.visit.state)),
    (".seat", |page| page.seat_settings()),
    (".stroke", |page| page.table().board().stroke()),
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

    pub(crate) fn new(shown: Shown<'_>, page: &Context<'_>) -> Self {
        let (state, view) = (page.visit.state, &page.view);
        let (board, news) = match shown {
            Shown::State(before, _) => (
                BoardChange::new(before.game(), page),
                view.shell.news.to_string(),
            ),
            Shown::Board { played, .. } => {
                let board = BoardChange::new(&view.game.rewound(played), page);
                let missed = board.as_ref().and_then(|_| words::last_move_in_room(state));
                (board, missed.unwrap_or_default().to_string())
            }
        };
        let is_plain = shown
            .state()
            .is_some_and(|before| Self::is_plain(before, state));
        let mover = state.next().filter(|_| is_plain);
        let [x, o] = &view.players;
        let wins = |mark: Mark| view.players[mark.index()].wins;
        Self {
            turn: state.turn(),
            title: view.shell.title.to_string(),
            finished: state.finished(),
            declines: Some(state.declines()).filter(|&declines| declines > 0),
            active: state.active().map(key),
            score: [wins(view.first), view.draws, wins(view.first.other())],
            clock: x
                .clock
                .zip(o.clock)
                .map(|(x, o)| (x.left, o.left, state.timed())),
            at: state.read_at(),
            open: view.is_open,
            mover: mover.map(|mark| (mark, room_tab(state, Some(mark)).to_string())),
            notice: view.shell.notice.line.to_string(),
            news,
            board,
            parts: parts(shown, page),
        }
    }
}

fn parts(shown: Shown<'_>, page: &Context<'_>) -> Vec<(&'static str, String)> {
    let (table, state) = (page.table(), page.visit.state);
    let mut parts = vec![("[role=status]", table.status()), (".events", table.cues())];
    let old = match shown {
        Shown::Board { has_picture, .. } => {
            parts.extend((!has_picture).then(|| (".picture", page.picture())));
            None
        }
        Shown::State(state, seat) => Some(Visit::new(state, seat)),
    };
    let has_same_players =
        old.is_some_and(|old| old.seat == page.visit.seat && has_same_players(old.state, state));
    if !has_same_players {
        parts.push((".score", table.score()));
    }
    let has_fouls = |game: &Game| game.rules().is_renju() && game.forbidden().next().is_some();
    if has_fouls(state.game())
        || old.map_or(state.game().rules().is_renju(), |old| {
            has_fouls(old.state.game())
        })
    {
        parts.push((".drawing", table.board().coaching()));
    }
    let is_steady =
        has_same_players && is_midgame(state) && old.is_some_and(|old| is_midgame(old.state));
    if !is_steady {
        parts.push((".cheer", table.cheer()));
        let old = old.map(|old| Context::known(old, page.invitation));
        for (selector, render) in STEADY_PARTS {
            let part = render(page);
            if old.as_ref().is_none_or(|old| render(old).0 != part.0) {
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
    Mark::BOTH.into_iter().all(is_same) && old.first_player() == new.first_player()
}

/// Whether the players have nothing to do but move.
fn is_midgame(state: &State) -> bool {
    let has_offer = Offer::ALL
        .into_iter()
        .any(|offer| state.offered_by(offer).is_some());
    state.next().is_some()
        && state.swap2_step().is_none()
        && !has_offer
        && (state.has_begun() || !state.is_full())
}

impl BoardChange {
    fn new(old: &Game, page: &Context<'_>) -> Option<Self> {
        let (game, size) = (page.view.game, old.size());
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
                description.to_string(),
            ))
        });
        let line = Some(game.status().line()).filter(|line| !line.is_empty());
        Some(Self {
            next: game.status().next().map(key),
            won: game.status().winner().is_some(),
            cells: cells.collect(),
            line: line.map(|line| {
                (
                    size.numbers(line),
                    format!("{}{}", t!("between-items"), t!("cell-is-in-line")),
                )
            }),
            kept,
            entries: moves::entries_after(&page.view, kept).into_string(),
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
