//! The ways into a room from the home page: opening one, typing its code, or going back to one.

use maud::{Markup, html};
use noughts_play::{
    Name, Opening,
    local::Local,
    room::{Offer, State, TimeControl},
    words,
};
use noughts_rules::Mark;

use super::parts::{choices, numbers};

/// Opens a room with this page's board. It leaves the page, so the script lets it through.
pub(super) fn new_room(local: &Local) -> Markup {
    let (game, rules) = (local.game(), local.game().rules());
    let starters = html! {
        @for (mark, label) in [("x", "Me"), ("o", "My friend"), ("random", "Random")] {
            label.button { input.unseen type="radio" name="mark" value=(mark) checked[mark == "x"]; (label) }
        }
    };
    let has_position =
        local.opening() == Opening::Free && !game.moves().is_empty() && !game.status().is_over();
    let is_set_up = game.moves().len() == local.tree().given();
    let first = local.first_player();
    let person = if local.computer().plays(first) {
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
            input type="hidden" name="opening" value=(local.opening());
            @if local.opening() == Opening::Balanced {
                input type="hidden" name="moves" value=(numbers(&game.rewound(local.tree().given())));
            }
            (choices(if has_position { "Who is X" } else { "Who starts" }, &starters))
            div.fields {
                label.half { "Your name" input name="name" value=[local.given_name(person)] maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
                label.half { "Clock" select name="clock" {
                    @for (value, label) in TimeControl::USUAL { option value=(value) { (label) } }
                } }
                @if has_position {
                    label.check { input type="checkbox" name="moves" value=(numbers(game)) checked[is_set_up]; "Start from this position" }
                }
            }
            button.primary { "Play a friend online" }
        }
    }
}

pub(super) fn code_form(typed: &str) -> Markup {
    html! {
        form.fields action="join" data-native {
            label.rest { "Your friend’s code" input name="code" value=(typed) required autocomplete="off" autocapitalize="characters" spellcheck="false"; }
            button.third { "Enter" }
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
