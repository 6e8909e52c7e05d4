//! The ways into a room from the home page: opening one, typing its code, or going back to one.

use maud::{Markup, html};
use noughts_play::{
    Name, Opening,
    local::Match,
    room::{Offer, State, TimeControl},
    words,
};
use noughts_rules::{Game, Mark};
use noughts_words::t;

use crate::view::parts::{choices, numbers};

/// Opens a room with this page's board. It leaves the page, so the script lets it through.
pub(super) fn new_room(games: &Match, game: &Game) -> Markup {
    let rules = game.rules();
    let starters = html! {
        @for (mark, label) in [("x", t!("starter-me")), ("o", t!("starter-friend")), ("random", t!("starter-random"))] {
            label.button { input.unseen type="radio" name="mark" value=(mark) checked[mark == "x"]; (label) }
        }
    };
    let has_position =
        games.opening() == Opening::Free && !game.moves().is_empty() && !game.status().is_over();
    let is_set_up = game.moves().len() == games.tree().given();
    let first = games.first_player();
    let person = if games.computer().plays(first) {
        first.other()
    } else {
        first
    };
    html! {
        form.options method="post" action="rooms" data-native {
            input type="hidden" name="size" value=(rules.size());
            input type="hidden" name="k" value=(rules.k());
            input type="hidden" name="exact" value=(rules.exact());
            input type="hidden" name="renju" value=(rules.is_renju());
            input type="hidden" name="opening" value=(games.opening());
            @if games.opening() == Opening::Balanced {
                input type="hidden" name="moves" value=(numbers(&game.rewound(games.tree().given())));
            }
            (choices(&if has_position { t!("who-is-x") } else { t!("who-starts") }, &starters))
            div.fields {
                label.half { (t!("your-name")) input name="name" value=[games.given_name(person)] maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
                label.half { (t!("clock")) select name="clock" {
                    @for (value, label) in TimeControl::usual() { option value=(value) { (label) } }
                } }
                @if has_position {
                    label.check { input type="checkbox" name="moves" value=(numbers(game)) checked[is_set_up]; (t!("from-this-position")) }
                }
            }
            button.primary { (t!("play-friend-online")) }
        }
    }
}

pub(in crate::view) fn code_form(typed: &str) -> Markup {
    html! {
        form.fields action="join" data-native {
            label.rest { (t!("friends-code")) input name="code" value=(typed) required autocomplete="off" autocapitalize="characters" spellcheck="false"; }
            button.third { (t!("enter-room")) }
        }
    }
}

/// Links to the rooms with these ids, each with the visitor's seat. Those that wait for the visitor
/// come first, and those that have ended last.
pub fn own_rooms(mut rooms: Vec<(&str, State, Mark)>) -> String {
    rooms.sort_by_key(|(_, state, seat)| (!waits_for(state, *seat), state.next().is_none()));
    let links = html! {
        @for (id, state, seat) in &rooms {
            @let title = words::room_title(state, *seat);
            a href={ "rooms/" (id) } { @if waits_for(state, *seat) { b { (title) } } @else { (title) } }
        }
    };
    links.into_string()
}

fn waits_for(state: &State, seat: Mark) -> bool {
    let is_asked = state.offered_by(Offer::Rematch) == Some(seat.other());
    is_asked || (state.is_full() && state.next() == Some(seat))
}
