//! What stands beside a room's board.

use noughts_rules::{Mark, typed};

use super::{Voice, join};
use crate::room::{Offer, State};

/// In characters, within a remark.
const LONGEST_NAME: usize = 16;

/// For the holder of `seat`, while the server can't be reached.
pub fn lost_connection(state: &State, seat: Option<Mark>) -> &'static str {
    if seat.is_some() && state.timed().is_some() {
        "The connection is lost. Reconnecting… The clock keeps running, unless it is the server that is down."
    } else {
        "The connection is lost. Your game is safe. Reconnecting…"
    }
}

/// Says so if `offer` has been declined or withdrawn since `before`.
pub fn offer_is_off(state: &State, before: &State, offer: Offer) -> Option<String> {
    let is_off = || format!("The {offer} is off.");
    let has_gone = before.offered_by(offer).is_some() && state.offered_by(offer).is_none();
    // An offer and its answer can both come between two states.
    let is_news = has_gone || state.decliner(offer) != before.decliner(offer);
    if let Some(mark) = state.decliner(offer).filter(|_| is_news) {
        return Some(format!("{} declined. {}", state.who(mark), is_off()));
    }
    let is_same_game = state.turn() == before.turn() && state.ended() == before.ended();
    (has_gone && is_same_game).then(is_off)
}

/// How the game ended, what is on offer, who is missing, and what an opening asks for.
pub fn room_remark(state: &State, before: Option<&State>, seat: Option<Mark>) -> String {
    // The place for it is small, and the score has the names too.
    let state = &state.with_short_names(LONGEST_NAME);
    let offers = Offer::ALL.map(|offer| {
        let is_off = || offer_is_off(state, before?, offer);
        state.describe(offer).or_else(is_off)
    });
    let is_missing = |&mark: &Mark| state.name(mark).is_some() && !state.is_connected(mark);
    let missing = seat.map(Mark::other).filter(is_missing);
    let missing =
        missing.map(|mark| format!("{} has left, or lost the connection.", state.who(mark)));
    let undone = before.and_then(|before| taken_back(state, before));
    let mut remarks = join(
        [state.ending(), undone]
            .into_iter()
            .chain(offers)
            .chain([missing]),
    );
    if remarks.is_empty() && state.is_full() {
        remarks = state.guide().unwrap_or_default();
    }
    remarks
}

/// Says so if moves have been taken back since `before`.
pub(crate) fn taken_back(state: &State, before: &State) -> Option<String> {
    let (old, new) = (before.game().moves(), state.game().moves());
    let kept = old.iter().zip(new).take_while(|(old, new)| old == new);
    match old.len() - kept.count() {
        _ if state.number() != before.number() => None,
        0 => None,
        1 => Some("A move was taken back.".to_owned()),
        count => Some(format!("{count} moves were taken back.")),
    }
}

/// A room in a list, for the holder of `seat`: whose turn it is, the opponent and the board.
pub fn room_title(state: &State, seat: Mark) -> String {
    let stage = match (state.ended(), state.active()) {
        _ if state.offered_by(Offer::Rematch) == Some(seat.other()) => "Rematch offered by",
        (None, next) if next == Some(seat) => "Your turn against",
        (None, _) => "Their turn against",
        (Some(_), None) => "Draw against",
        (Some(_), winner) if winner == Some(seat) => "You won against",
        (Some(_), _) => "You lost against",
    };
    room_line(state, seat, stage)
}

/// The same without whose turn it is, for where that can't be kept up to date.
pub fn room_label(state: &State, seat: Mark) -> String {
    room_line(state, seat, "Against")
}

fn room_line(state: &State, seat: Mark, stage: &str) -> String {
    let size = state.game().size();
    let board = format!("{}×{}", size.width(), size.height());
    match state.name(seat.other()) {
        Some(opponent) => format!("{stage} {} · {board}", typed::isolated(opponent.as_str())),
        None => format!("Waiting for a friend · {board}"),
    }
}

/// For a page that has missed it.
pub fn last_move_in_room(state: &State) -> Option<String> {
    let (game, &cell) = (state.game(), state.game().moves().last()?);
    Some(super::played(
        &state.who(game.mark_at(cell)?),
        &Voice::Page.place(game.size(), cell),
    ))
}
