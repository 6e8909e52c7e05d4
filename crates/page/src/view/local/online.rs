//! The ways into a room from the home page: opening one, typing its code, or going back to one.

use maud::{Markup, html};
use noughts_play::{
    Name, Opening,
    local::Match,
    room::{Offer, State},
    words,
};
use noughts_rules::Mark;
use noughts_words::t;

use crate::view::parts::{choice, choices};

/// The part of the New game form that only a room has.
pub(super) fn choices_for_room(games: &Match) -> Markup {
    let game = games.tree().main();
    let starters = html! {
        @for (mark, label) in [("x", t!("starter-me")), ("o", t!("starter-friend")), ("random", t!("starter-random"))] {
            (choice("mark", mark, mark == "x", &html! { (label) }))
        }
    };
    let has_position =
        games.opening() == Opening::Free && !game.is_new() && !game.status().is_over();
    let is_set_up = game.moves().len() == games.tree().given();
    let person = games.person().unwrap_or(games.first_player());
    html! {
        (choices(&if has_position { t!("who-is-x") } else { t!("who-starts") }, &starters))
        div.fields {
            label { (t!("your-name")) input name="name" value=[games.given_name(person)] maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
            @if has_position {
                label.check.if-same-board { input type="checkbox" name="onwards" checked[is_set_up]; (t!("from-this-position")) }
            }
        }
    }
}

/// It is posted, because a pasted link may hold a seat's secret, which no log must see.
pub(in crate::view) fn code_form(typed: &str) -> Markup {
    html! {
        form.fields method="post" action="join" data-native {
            label.rest { (t!("friends-code")) input name="code" value=(typed) required autocomplete="off" autocapitalize="characters" spellcheck="false"; }
            button.third { (t!("enter-room")) }
        }
    }
}

/// A room in which the visitor has a seat.
pub struct OwnRoom<'a> {
    pub id: &'a str,
    pub state: State,
    pub seat: Mark,
    /// Since anything happened in it.
    pub minutes: u64,
}

/// Links to them. Those that wait for the visitor come first, and those that have ended last.
pub fn own_rooms(mut rooms: Vec<OwnRoom<'_>>) -> String {
    rooms.sort_by_key(|room| {
        (
            !waits_for(&room.state, room.seat),
            room.state.next().is_none(),
        )
    });
    let links = html! {
        @for OwnRoom { id, state, seat, minutes } in &rooms {
            @let title = words::room_title(state, *seat);
            a href={ "rooms/" (id) } {
                @if waits_for(state, *seat) { b { (title) } } @else { (title) }
                " " small { (words::room_details(state, *seat, *minutes)) }
            }
        }
    };
    links.into_string()
}

fn waits_for(state: &State, seat: Mark) -> bool {
    let is_asked = state.offered_by(Offer::Rematch) == Some(seat.other());
    is_asked || (state.is_full() && state.next() == Some(seat))
}
