//! The actions of a player or a watcher in a room.

use noughts_rules::Mark;

use super::{
    Action, Actions,
    Priority::{Always, Wanted},
};
use crate::{
    local::Swap2Step,
    room::{Act, Offer, State},
};

/// What an action in a room does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Ask this of the server.
    Send(Act),
    Review,
    /// Save the games that have ended.
    SaveGames,
    Rename,
    /// Show the link that opens this seat on another device.
    MoveSeat,
    Share,
    Help,
    Quit,
}

impl From<Act> for Effect {
    fn from(act: Act) -> Self {
        Self::Send(act)
    }
}

type Row = Action<Effect>;

/// For the holder of `seat`, or for a watcher.
pub fn table(state: &State, seat: Option<Mark>) -> Actions<Effect> {
    let sections = [
        choosing(state, seat),
        playing(state, seat),
        around_the_game(state, seat),
    ];
    Actions(sections.into_iter().flatten().collect())
}

fn choosing(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let turn = state.turn();
    let choice = state.choice_for(seat);
    // Taking X twice must not resign.
    let letter_x = if state.is_in_swap2() {
        Row::new(Act::Take {
            mark: Mark::X,
            turn,
        })
        .key('x', "take X")
    } else {
        Row::new(Act::Resign).key('x', "resign")
    };
    vec![
        letter_x
            .words(&["x"])
            .needing_enter()
            .offered(Wanted, choice.is_some()),
        Row::new(Act::Take {
            mark: Mark::O,
            turn,
        })
        .key('o', "take O")
        .offered(Wanted, choice.is_some()),
        Row::new(Act::AddTwo { turn })
            .words(&["add"])
            .key('+', "add two")
            .offered(Wanted, choice == Some(Swap2Step::Choose)),
    ]
}

fn playing(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let is_playing =
        seat.is_some() && state.next().is_some() && state.is_full() && !state.is_in_swap2();
    let offering = |offer| Act::Offer { offer };
    let to_answer = seat.and_then(|seat| state.offer_of(seat.other()));
    let any_offer = || Mark::BOTH.into_iter().find_map(|mark| state.offer_of(mark));
    let yes = to_answer.map_or(offering(Offer::Rematch), |offer| Act::Accept { offer });
    let offer = to_answer.or_else(any_offer).unwrap_or(Offer::Draw);
    vec![
        Row::new(offering(Offer::Takeback))
            .words(&["takeback", "undo", "u"])
            .key('u', "takeback")
            .help("Ask to take your move back")
            .offered(Wanted, is_playing),
        Row::new(offering(Offer::Draw))
            .words(&["draw", "d"])
            .key('d', "offer draw")
            .help("Offer a draw")
            .offered(Wanted, is_playing),
        Row::new(Act::Resign)
            .words(&["resign"])
            .key('x', "resign")
            .needing_enter()
            .help("Give the game up")
            .offered(Wanted, is_playing),
        Row::new(offering(Offer::Rematch))
            .words(&["rematch"])
            .help("Ask for another game, with marks swapped"),
        Row::new(yes)
            .words(&["yes", "accept", "y"])
            .key('y', "")
            .word_help("Accept an offer")
            .key_help("Accept an offer (n declines)"),
        Row::new(Act::Decline { offer })
            .words(&["no", "decline", "n"])
            .key('n', "")
            .word_help("Decline an offer"),
    ]
}

fn around_the_game(state: &State, seat: Option<Mark>) -> Vec<Row> {
    let is_over = state.next().is_none();
    vec![
        Row::new(Effect::Review)
            .words(&["review", "w"])
            .key('w', "review")
            .help("Review the game, once it has ended")
            .offered(Wanted, is_over),
        Row::new(Effect::SaveGames)
            .words(&["save", "games"])
            .key('>', "save games")
            .help("Save the finished games as SGF, in this folder")
            .offered(Wanted, is_over),
        Row::new(Effect::Share)
            .words(&["share", "link", "code", "s"])
            .key('s', "share")
            .help("Show the link, its QR code and the short code")
            .offered(Always, true),
        Row::new(Effect::Rename)
            .words(&["name", "rename"])
            .key('r', "rename")
            .word_help("Change your name, as in: name Ann")
            .key_help("Change your name")
            .offered(Wanted, seat.is_some() && !is_over && !state.is_full()),
        Row::new(Effect::MoveSeat)
            .words(&["seat"])
            .key('m', "move seat")
            .help("Show the link that moves your seat to another device"),
        Row::new(Effect::Help)
            .words(&["help", "?"])
            .key('?', "help")
            .offered(Always, true),
        Row::new(Effect::Quit)
            .words(&["quit", "exit", "q"])
            .key('q', "quit")
            .help("Leave; noughts join comes back")
            .offered(Always, true),
    ]
}
