//! An online room: the board, the players and what they can ask of each other.

use maud::{Markup, html};
use noughts_play::{
    Name, Session,
    room::{Offer, State, clock_face},
};
use noughts_rules::Mark;

use super::{board::Board, files, parts};
use crate::{fields::key, link};

pub(crate) struct RoomView<'a> {
    pub(crate) state: &'a State,
    pub(crate) seat: Option<Mark>,
    pub(crate) news: &'a str,
}

impl RoomView<'_> {
    pub(crate) fn render(&self, invitation: &Markup) -> Markup {
        let state = self.state;
        let game = state.game();
        // A visitor who clicks a cell joins first, so the board is open if that seat would move.
        let open = state.next().is_some_and(|next| {
            self.seat
                .map_or(state.name(next).is_none(), |seat| seat == next)
        });
        let board = Board {
            game,
            id: "n",
            open,
            hinted: None,
            outlooks: None,
        };
        let names = Mark::BOTH.map(|mark| state.name(mark).map_or("Free seat", Name::as_str));
        html! {
            div.noughts data-turn=(state.turn()) {
                div.layout.room {
                    header {
                        (parts::heading("Noughts"))
                        p.rule { (game.rules()) }
                    }
                    div.table {
                        (parts::score(names, state.score(), state.active()))
                        div.presence { @for mark in Mark::BOTH { (self.presence(mark)) } }
                        div.turn {
                            (parts::status(&state.status(), state.active()))
                            (self.role())
                        }
                        form { (board.render()) }
                        (parts::messages(Some(&self.remark()), self.news))
                        noscript { "Playing online needs JavaScript. Reload to see new moves." }
                    }
                    div.side {
                        @match self.seat {
                            Some(seat) if state.is_full() => (self.offers(seat)),
                            _ => div hidden {},
                        }
                        (invitation)
                        div.card {
                            @if let Some(control) = state.time_control() { p { "Clock: " (control) } }
                            (files::download(&state.record()))
                            // A running game gets no help from the engine.
                            @if state.next().is_none() { a.button href={ "../" (review_link(state)) } target="_blank" { "Review this game" } }
                            a href="../" { "Start a different game" }
                        }
                    }
                }
            }
        }
    }

    fn presence(&self, mark: Mark) -> Markup {
        let state = self.state;
        html! {
            p.(key(mark)).here[state.is_connected(mark)] {
                span.unseen { (mark) ": " }
                @if state.is_connected(mark) { "Connected" } @else if state.name(mark).is_some() { "Disconnected" } @else { "Waiting" }
                @if let Some(left) = state.time_left(mark, 0) {
                    " " b role="timer" data-left=[(state.timed() == Some(mark)).then_some(left)] { (clock_face(left)) }
                }
            }
        }
    }

    fn role(&self) -> Markup {
        html! {
            @match self.seat {
                Some(seat) => p.role { "You are " (seat) },
                None if self.state.is_full() => p.role { "You are watching" },
                None => form.join {
                    input name="name" aria-label="Your name" placeholder="Your name" maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname";
                    button.primary name="do" value="join" { "Join" }
                },
            }
        }
    }

    fn remark(&self) -> String {
        let state = self.state;
        let mut remarks: Vec<_> = state.ending().into_iter().collect();
        remarks.extend(
            Offer::ALL
                .into_iter()
                .filter_map(|offer| state.describe(offer)),
        );
        match self.seat {
            _ if !remarks.is_empty() || state.is_full() => remarks.join(" "),
            Some(_) => "Waiting for your friend to open the link.".to_owned(),
            None => "There is a free seat. Join to play.".to_owned(),
        }
    }

    /// Each offer has its own row and each answer its own place in it, so nothing that arrives
    /// can put a different button under the pointer.
    fn offers(&self, seat: Mark) -> Markup {
        let state = self.state;
        let is_over = state.next().is_none();
        let row = |offer: Offer, ask: &str| {
            let (by, name) = (state.offered_by(offer), offer.name());
            let answer = |verb: &str, label: &str, shown: bool| {
                html! {
                    span { @if shown {
                        button.primary[verb == "accept"] name=(verb) value=(name) aria-label={ (label) " " (name) } { (label) }
                    } }
                }
            };
            html! {
                div.offer {
                    button.idle[by.is_some() || is_over != (offer == Offer::Rematch)] name="offer" value=(name) { (ask) }
                    (answer("accept", "Accept", by == Some(seat.other())))
                    (answer("decline", if by == Some(seat) { "Cancel" } else { "Decline" }, by.is_some()))
                }
            }
        };
        html! {
            form.card {
                (row(Offer::Rematch, "Rematch"))
                (row(Offer::Takeback, "Takeback"))
                (row(Offer::Draw, "Offer draw"))
                div.offer { button.idle[is_over] name="do" value="resign" { "Resign" } }
            }
        }
    }
}

fn review_link(state: &State) -> String {
    let mut fields = link::write(&Session::from_record(state.record()));
    fields.extend(link::flag(true).map(|on| ("review", on)));
    link::query(&fields)
}
