//! A room, and what changes in it, in words.

use noughts_rules::{Ending, Mark};
use noughts_words::{Text, ToText, sentences, t};

use super::{
    Voice,
    board::{placed, played},
    opening::{forbidden, guide, opening_choice},
    status::{self, cause, renju_ending},
};
use crate::{
    Name, Opening,
    drawing::first_foul,
    room::{Grounds, Offer, State},
};

fn name(state: &State, mark: Mark) -> Option<Text> {
    state.name(mark).map(ToText::text)
}

fn who(state: &State, mark: Mark) -> Text {
    status::who(mark, name(state, mark))
}

/// While the server can't be reached. `is_timed` says that the reader's own game has a running clock.
pub fn lost_connection(is_timed: bool) -> Text {
    if is_timed {
        t!("connection-lost-timed")
    } else {
        t!("connection-lost")
    }
}

/// Why the game ended, unless by a line or a full board.
pub fn room_ending(state: &State) -> Option<Text> {
    if let Some(mark) = state.called_off() {
        return Some(t!("called-off-by", player = who(state, mark)));
    }
    if let Some(grounds) = state.ruled() {
        return Some(ruling(state, grounds));
    }
    let cause = cause(state.ended()?, &|mark| name(state, mark));
    cause.or_else(|| renju_ending(state.game()))
}

fn ruling(state: &State, grounds: Grounds) -> Text {
    match (grounds, state.ended().and_then(Ending::winner)) {
        (Grounds::NoShow, Some(winner)) => t!("ruled-no-show", player = who(state, winner.other())),
        (Grounds::NoShow, None) => t!("ruled-nobody-came"),
        (Grounds::Organiser, _) => t!("ruled-by-organiser"),
        (Grounds::Unfinished, _) => t!("ruled-unfinished"),
    }
}

/// The status of a game that has ended with no result.
pub(crate) fn void_status(state: &State) -> Option<Text> {
    match state.called_off() {
        Some(_) => Some(t!("status-called-off")),
        None => state.is_void().then(|| t!("status-void")),
    }
}

/// Whom an event's game is waiting for, as the holder of `seat` should hear it.
fn wait(state: &State, seat: Option<Mark>) -> Option<Text> {
    let (wait, seat) = (state.event()?.wait.as_ref()?, seat?);
    let minutes = wait.whole.div_ceil(60_000);
    if wait.marks.contains(&seat.other()) && !state.is_connected(seat.other()) {
        return Some(t!(
            "wait-for-opponent",
            player = who(state, seat.other()),
            minutes
        ));
    }
    let is_first_move = state.next() == Some(seat) && state.swap2_step().is_none();
    is_first_move.then(|| t!("wait-for-you", minutes))
}

/// Where a pair plays twice, which game is beginning, or that another follows.
fn leg(state: &State) -> Option<Text> {
    match (state.event()?.leg?, state.next()) {
        (1, None) if state.ruled().is_none() => Some(t!("leg-follows")),
        (leg, Some(_)) if !state.has_begun() => Some(t!("leg-begins", leg)),
        _ => None,
    }
}

/// Who has won, for the holder of `seat`.
pub(crate) fn room_verdict(state: &State, seat: Option<Mark>) -> Option<Text> {
    let winner = state.ended()?.winner();
    let state = state.with_short_names(Name::SHORT);
    Some(status::verdict(
        winner.and_then(|mark| name(&state, mark)),
        winner == seat,
    ))
}

/// What a guest agrees to: the rule, the opening and the clock.
pub(crate) fn room_terms(state: &State) -> Text {
    let opening = match state.opening() {
        Opening::Free if state.given() > 0 || state.game().setup().is_some() => {
            Some(t!("room-from-position"))
        }
        Opening::Free => None,
        opening => Some(t!("room-opening", name = opening_choice(opening).0)),
    };
    let clock = state
        .time_control()
        .map_or_else(|| t!("room-no-clock"), |rules| t!("rule-stated", rules));
    Text::sentences([status::rules(state.game().rules()), opening.text(), clock])
}

/// Who has X after a rematch, until the first move.
fn new_marks(state: &State, seat: Option<Mark>) -> Option<Text> {
    let is_new = state.number() > 1 && state.game().moves().len() == state.given();
    let name = name(state, Mark::X).filter(|_| is_new && state.opening() != Opening::Swap2)?;
    Some(status::now_x(name, seat))
}

/// How the game came out, in a line for a list.
pub fn room_outcome(state: &State) -> Text {
    let Some(winner) = state.ended().and_then(Ending::winner) else {
        return t!("status-draw");
    };
    let player = who(state, winner);
    match state.ended() {
        Some(Ending::Resignation(_)) => t!("won-by-resignation", player),
        Some(Ending::Time(_)) => t!("won-on-time", player),
        _ => t!("won", player),
    }
}

/// Who wants what, if `offer` has been made.
pub fn offer_made(state: &State, offer: Offer) -> Option<Text> {
    let player = who(state, state.offered_by(offer)?);
    Some(t!("offer-made", offer, player))
}

/// Says so if `offer` has been declined or withdrawn since `before`.
fn offer_is_off(state: &State, before: &State, offer: Offer) -> Option<Text> {
    let has_gone = before.offered_by(offer).is_some() && state.offered_by(offer).is_none();
    // An offer and its answer can both come between two states.
    let is_news = has_gone || state.decliner(offer) != before.decliner(offer);
    if let Some(mark) = state.decliner(offer).filter(|_| is_news) {
        return Some(t!("offer-declined", player = who(state, mark), offer));
    }
    let is_same_game = !state.has_other_board_than(before);
    (has_gone && is_same_game).then(|| t!("offer-off", offer))
}

/// What to do in a swap2, or how the game began, until each player has seen it.
fn opening(state: &State) -> Option<Text> {
    let names = Mark::BOTH.map(|mark| name(state, mark).unwrap_or_else(|| t!("your-friend")));
    let (opening, played) = (state.start().opening(), state.game().moves().len());
    state.next().and(guide(
        opening,
        state.swap2_step(),
        state.given(),
        played,
        names,
    ))
}

/// How the game ended, what is on offer, who is missing, and what an opening asks for.
pub(crate) fn room_remark(state: &State, before: Option<&State>, seat: Option<Mark>) -> Text {
    // The place for it is small, and the score has the names too.
    let state = &*state.with_short_names(Name::SHORT);
    let mut remarks = Vec::from_iter(room_ending(state));
    remarks.extend(before.and_then(|before| taken_back(state, before)));
    for offer in Offer::ALL {
        remarks.extend(offer_made(state, offer).or_else(|| offer_is_off(state, before?, offer)));
    }
    if let Some(wait) = wait(state, seat) {
        remarks.push(wait);
    } else if let Some(opponent) = seat.map(Mark::other)
        && (state.event().is_none() || state.next().is_some())
        && state.name(opponent).is_some()
        && !state.is_connected(opponent)
    {
        remarks.push(t!("opponent-missing", player = who(state, opponent)));
    }
    if remarks.is_empty() && state.is_full() {
        remarks.extend(new_marks(state, seat));
        remarks.extend(opening(state));
        remarks.extend(first_foul(state.game()).map(|(cell, foul)| t!("first-foul", cell, foul)));
    }
    let leg = leg(state).filter(|_| seat.is_some());
    match state.next() {
        Some(_) => sentences![leg, Text::sentences(remarks)],
        None => sentences![Text::sentences(remarks), leg],
    }
}

/// How many of the moves in `before` are still on the board.
fn kept(state: &State, before: &State) -> usize {
    let pairs = before.game().moves().iter().zip(state.game().moves());
    pairs.take_while(|(old, new)| old == new).count()
}

fn taken_back(state: &State, before: &State) -> Option<Text> {
    let count = before.game().moves().len() - kept(state, before);
    let is_takeback = count > 0 && state.is_same_game(before);
    is_takeback.then(|| t!("taken-back", count))
}

/// What has happened since `before`, a sentence for each thing.
pub fn room_news(state: &State, before: &State, voice: Voice) -> Vec<Text> {
    let (game, mut news) = (state.game(), Vec::new());
    if state.is_same_game(before) {
        news.extend(
            Mark::BOTH
                .iter()
                .filter_map(|&mark| presence(state, before, mark)),
        );
        news.extend(taken_back(state, before));
    } else {
        let [x, o] = Mark::BOTH.map(|mark| who(state, mark));
        news.push(t!("room-new-game", x, o));
    }
    for (number, &cell) in game.moves().iter().enumerate().skip(kept(state, before)) {
        let (mark, place) = (game.mover_after(number), voice.place(game.size(), cell));
        if state.swap2_step().is_some() || number < state.given() {
            news.push(placed(mark, place));
        } else {
            news.push(played(who(state, mark), place));
        }
    }
    let is_swap2 = state.swap2_step().is_some() || before.swap2_step().is_some();
    if is_swap2 && state.turn() != before.turn() {
        news.extend(opening(state));
    }
    for offer in Offer::ALL {
        let is_new = state.offered_by(offer) != before.offered_by(offer);
        news.extend(offer_made(state, offer).filter(|_| is_new));
        news.extend(offer_is_off(state, before, offer));
    }
    news.extend(room_ending(state).filter(|_| state.has_other_board_than(before)));
    news.extend(forbidden(game).filter(|_| game.moves() != before.game().moves()));
    news
}

/// Whether the holder of `mark` has come, gone or changed their name, within one game.
fn presence(state: &State, before: &State, mark: Mark) -> Option<Text> {
    let have_swapped = state.start().opener() != before.start().opener();
    let old = if have_swapped { mark.other() } else { mark };
    let (name, is_connected) = (state.name(mark)?, state.is_connected(mark));
    let player = who(state, mark);
    let is_awaited = before.event().is_some_and(|event| event.wait.is_some());
    Some(match before.name(old) {
        None => t!("player-joined", player),
        Some(_) if is_connected && !before.is_connected(old) && is_awaited => {
            t!("player-joined", player)
        }
        Some(_) if is_connected && !before.is_connected(old) => t!("player-back", player),
        Some(_) if !is_connected && before.is_connected(old) => t!("player-disconnected", player),
        Some(known) if known == name => return None,
        Some(known) => t!(
            "player-renamed",
            player = status::who(mark, Some(known.text())),
            name
        ),
    })
}

/// A room in a list, for the holder of `seat`: whose turn it is, the opponent and the board.
pub fn room_title(state: &State, seat: Mark) -> Text {
    let (Some(name), size) = (state.name(seat.other()), state.game().size()) else {
        return room_label(state, seat);
    };
    match (state.ended(), state.active()) {
        _ if state.offered_by(Offer::Rematch) == Some(seat.other()) => {
            t!("room-rematch", name, size)
        }
        (None, None) => t!("room-called-off", name, size),
        (None, next) if next == Some(seat) => t!("room-your-turn", name, size),
        (None, _) => t!("room-their-turn", name, size),
        (Some(_), None) => t!("room-drawn", name, size),
        (Some(_), winner) if winner == Some(seat) => t!("room-won", name, size),
        (Some(_), _) => t!("room-lost", name, size),
    }
}

/// What tells it from other rooms: its score, and the `minutes` since anything happened in it.
pub fn room_details(state: &State, seat: Mark, minutes: u64) -> Text {
    let when = match minutes {
        0 => t!("when-now"),
        1..60 => t!("when-minutes", minutes),
        60..1440 => t!("when-hours", hours = minutes / 60),
        _ => t!("when-days", days = minutes / 1440),
    };
    let [own, others] = [seat, seat.other()].map(|mark| state.score().wins(mark));
    match state.code() {
        Some(code) => t!("room-code-and-time", code, when),
        None => t!("room-score-and-time", own, others, when),
    }
}

/// The same without whose turn it is, for where that can't be kept up to date.
pub fn room_label(state: &State, seat: Mark) -> Text {
    let size = state.game().size();
    match state.name(seat.other()) {
        Some(name) => t!("room-against", name, size),
        None => t!("room-waiting", size),
    }
}

/// For a page that has missed it.
pub fn last_move_in_room(state: &State) -> Option<Text> {
    let (game, &cell) = (state.game(), state.game().moves().last()?);
    let place = Voice::Page.place(game.size(), cell);
    Some(played(who(state, game.mark_at(cell)?), place))
}
