//! The actions of a player or a watcher in a room.

use noughts_rules::{Mark, Size};
use noughts_words::{Text, ToText, t};

use super::{
    Action, Actions, Effect,
    Priority::{Always, Wanted},
    RoomEffect,
    activities::swap2_answers,
    row::Row,
};
use crate::{
    Name,
    local::{CoachCommand, Swap2Step},
    room::{Act, Offer, State},
};

/// For the holder of `seat`, or for a watcher.
pub fn table(state: &State, seat: Option<Mark>) -> Actions {
    let mut rows = choosing(state, seat);
    rows.extend(playing(state, seat));
    rows.extend(answering(state, seat));
    rows.extend(around_the_game(state, seat));
    if state.event().is_some() {
        // They keep their words, so that whoever types one is told why it does nothing.
        for row in rows.iter_mut().filter(|row| !suits_event(&row.effect)) {
            (row.priority, row.word_help, row.key_help) = Default::default();
        }
    }
    Actions::new(rows, state.game().size())
}

fn suits_event(effect: &Effect) -> bool {
    match effect {
        Effect::Room(RoomEffect::Send(act)) => act.suits_event(),
        Effect::Room(RoomEffect::AskName | RoomEffect::MoveSeat) => false,
        _ => true,
    }
}

fn choosing(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let turn = state.turn();
    let choice = state.choice_for(seat);
    // Taking X twice must not resign.
    let letter_x = if state.is_in_swap2() {
        Action::of(Act::Take {
            mark: Mark::X,
            turn,
        })
        .key('x', t!("key-take-x"))
    } else {
        Action::of(Effect::AskToResign).key('x', t!("key-resign"))
    };
    let mut rows = vec![
        letter_x
            .words(&["x"])
            .needing_enter()
            .offered(Wanted, choice.is_some()),
        Action::of(Act::Take {
            mark: Mark::O,
            turn,
        })
        .key('o', t!("key-take-o"))
        .offered(Wanted, choice.is_some()),
        Action::of(Act::AddTwo { turn })
            .words(&["add"])
            .key('+', t!("key-add-two"))
            .field("do", "add", t!("button-add"))
            .offered(Wanted, choice == Some(Swap2Step::Choose)),
    ];
    if let Some(own) = seat.filter(|_| state.is_in_swap2()) {
        let take = |mark| Act::Take { mark, turn };
        rows.extend(swap2_answers(own, take, Act::AddTwo { turn }));
    }
    rows
}

fn playing(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let is_playing =
        seat.is_some() && state.next().is_some() && state.is_full() && !state.is_in_swap2();
    let offering = |offer: Offer, label| {
        let is_made = seat.is_some() && state.offered_by(offer) == seat;
        let row = Action::of(Act::Offer { offer });
        row.field("offer", offer.into(), label).idle(is_made)
    };
    vec![
        offering(Offer::Takeback, t!("button-takeback"))
            .words(&["takeback", "undo", "u"])
            .key('u', t!("key-takeback"))
            .help(t!("help-room-takeback"))
            .offered(
                Wanted,
                is_playing || (seat.is_some() && state.placer() == seat),
            ),
        offering(Offer::Draw, t!("button-offer-draw"))
            .words(&["draw", "d"])
            .key('d', t!("key-offer-draw"))
            .help(t!("help-room-draw"))
            .offered(Wanted, is_playing),
        Action::of(Effect::AskToResign)
            .words(&["resign"])
            .key('x', t!("key-resign"))
            .needing_enter()
            .field("do", "resign", t!("button-resign"))
            .help(t!("help-resign"))
            .offered(Wanted, is_playing),
        Action::of(Act::CallOff)
            .words(&["off", "abort"])
            .key('c', t!("key-call-off"))
            .needing_enter()
            .field("do", "off", t!("button-call-off"))
            .help(t!("help-room-call-off"))
            .offered(Wanted, seat.is_some() && state.can_call_off()),
        offering(Offer::Rematch, t!("button-offer-rematch"))
            .words(&["rematch"])
            .help(t!("help-room-rematch")),
    ]
}

/// A key or a word answers the offer that is waiting. On the page each offer has its own buttons.
fn answering(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let to_answer = seat.and_then(|seat| state.offer_of(seat.other()));
    let any_offer = Mark::BOTH.into_iter().find_map(|mark| state.offer_of(mark));
    let yes = match to_answer {
        Some(offer) => Act::Accept { offer },
        None => Act::Offer {
            offer: Offer::Rematch,
        },
    };
    let offer = to_answer.or(any_offer).unwrap_or(Offer::Draw);
    let mut rows = vec![
        Action::of(yes)
            .words(&["yes", "accept", "y"])
            .key('y', Text::default())
            .word_help(t!("word-help-room-yes"))
            .key_help(t!("key-help-room-yes")),
        Action::of(Act::Decline { offer })
            .words(&["no", "decline", "n"])
            .key('n', Text::default())
            .word_help(t!("word-help-room-no")),
    ];
    if state.next().is_none() && seat.and(any_offer).is_none() && state.event().is_none() {
        rows.push(Action::of(Effect::Quit).answers(&["no", "decline", "n"]));
    }
    for offer in Offer::ALL {
        let refusal = if state.offered_by(offer) == seat {
            t!("button-cancel")
        } else {
            t!("button-decline")
        };
        rows.extend([
            Action::of(Act::Accept { offer }).field("accept", offer.into(), t!("button-accept")),
            Action::of(Act::Decline { offer }).field("decline", offer.into(), refusal),
        ]);
    }
    rows
}

fn around_the_game(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let is_over = state.next().is_none();
    vec![
        Action::of(CoachCommand::Review)
            .words(&["review", "w"])
            .key('w', t!("key-review"))
            .help(t!("help-room-review"))
            .offered(Wanted, is_over),
        Action::of(RoomEffect::SaveGames)
            .words(&["save", "games"])
            .key('>', t!("key-save-games"))
            .help(t!("help-room-save"))
            .offered(Wanted, is_over),
        Action::of(RoomEffect::Share)
            .words(&["share", "link", "code", "s"])
            .key('s', t!("key-share"))
            .help(t!("help-room-share"))
            .offered(Always, true),
        Action::of(RoomEffect::AskName)
            .words(&["name", "rename"])
            .reading(read_name)
            .key('r', t!("key-rename"))
            .word_help(t!("word-help-room-name"))
            .key_help(t!("key-help-room-name"))
            .offered(Wanted, seat.is_some() && !is_over && !state.is_full()),
        Action::of(RoomEffect::MoveSeat)
            .words(&["seat"])
            .key('m', t!("key-move-seat"))
            .help(t!("help-room-seat")),
        Action::of(Effect::Help)
            .words(&["help", "?"])
            .key('?', t!("key-help"))
            .offered(Always, true),
        Action::of(Effect::Quit)
            .words(&["quit", "exit", "q"])
            .key('q', t!("key-quit"))
            .help(t!("help-room-quit"))
            .offered(Always, true),
    ]
}

fn read_name(name: &str, _: Size) -> Option<Result<Effect, Text>> {
    let name = name.parse::<Name>().map_err(|error| error.text());
    Some(name.map(|name| RoomEffect::Rename(name).into()))
}
