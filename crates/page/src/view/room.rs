//! An online room: the board, the players and what they can ask of each other.

use maud::{Markup, html};
use noughts_play::{
    Name,
    local::Overlay,
    local::{Event, Local},
    room::{Offer, State, clock_face},
    words,
};
use noughts_rules::Mark;

use super::{board::Board, events, files, help, moves::MoveList, parts, share::Invitation};

const ADVICE: &str = "If you close this page or lose the connection, your seat waits for you at \
    the same link.";

pub(crate) struct RoomView<'a> {
    pub(crate) state: &'a State,
    pub(crate) before: Option<&'a State>,
    pub(crate) seat: Option<Mark>,
    pub(crate) news: &'a str,
    pub(crate) invitation: &'a Invitation,
}

impl RoomView<'_> {
    pub(crate) fn render(&self) -> Markup {
        let (state, game, events) = (self.state, self.state.game(), self.events());
        let player = |mark| {
            let name = state.name(mark).map_or("Free seat", Name::as_str);
            (name, self.presence(mark))
        };
        let winner = events::fresh_winner(&events);
        let celebrates = winner.is_some_and(|mark| self.seat != Some(mark.other()));
        let moves = MoveList {
            size: game.size(),
            listed: game.moves(),
            cursor: game.moves().len(),
            shared: game.moves().len(),
            branches: &[],
            review: None,
            first: 0,
            uncounted: 0,
            extra: html! {},
        };
        html! {
            div.noughts data-turn=(state.turn()) data-title=(words::room_tab(state, self.seat)) {
                div.layout.room data-w=(game.size().width()) data-h=(game.size().height()) {
                    (parts::head(game.rules()))
                    (parts::score(Mark::BOTH.map(player), state.score(), state.active()))
                    (parts::status(&state.status(), state.active()))
                    form.table { (parts::stage(&self.board().render(), celebrates)) }
                    form.next { (self.role()) }
                    (parts::messages(&self.remark(), self.news))
                    form.table {
                        div.answers { (self.answers()) }
                        div.controls { (self.controls()) }
                        (moves.render())
                    }
                    noscript { "Playing online needs JavaScript. Reload to see new moves." }
                    (parts::menu(&[("share", "Share", true), ("more", "More", true)]))
                    div.side {
                        (parts::sheet("share", "Share", true, &self.invitation.render(state.is_full())))
                        (parts::sheet("more", "This game", true, &self.more()))
                    }
                    (help::render(game.rules(), ADVICE))
                }
                (events::render(&events, game, None))
            }
        }
    }

    fn events(&self) -> Vec<Event> {
        let Some(before) = self.before else {
            return Vec::new();
        };
        let (old, new) = (before.game().moves(), self.state.game().moves());
        let last = new.last().filter(|_| new.len() > old.len());
        let moved = last.map(|&cell| Event::Moved(Mark::after(new.len() - 1), cell));
        let ended = self.state.ended().filter(|_| before.ended().is_none());
        moved.into_iter().chain(ended.map(Event::Ended)).collect()
    }

    fn board(&self) -> Board<'_> {
        let state = self.state;
        // A visitor who clicks a cell joins first, so the board is open if that seat would move.
        let is_ours = |next| match self.seat {
            Some(seat) => seat == next,
            None => state.name(next).is_none(),
        };
        Board {
            game: state.game(),
            id: "n",
            open: state.next().is_some_and(is_ours),
            overlay: Overlay::default(),
        }
    }

    fn presence(&self, mark: Mark) -> Markup {
        let state = self.state;
        let presence = match state.name(mark) {
            None => "Waiting",
            Some(_) if state.is_connected(mark) => "Connected",
            Some(_) => "Disconnected",
        };
        let time_left = state.time_left(mark, 0);
        html! {
            small.presence.here[state.is_connected(mark)] {
                span.unseen[time_left.is_some() && state.is_connected(mark)] { (presence) }
                @if let Some(left) = time_left {
                    " " span role="timer" data-left=[(state.timed() == Some(mark)).then_some(left)] data-own[self.seat == Some(mark)] { (clock_face(left)) }
                }
            }
        }
    }

    /// A rematch is asked for and accepted in one place, since both come to the same thing.
    fn role(&self) -> Markup {
        let state = self.state;
        let Some(seat) = self.seat else {
            return html! {
                @if state.is_full() {
                    p.role { "You are watching" }
                } @else {
                    input.name name="name" aria-label="Your name" placeholder="Your name" maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname";
                    button.primary name="do" value="join" { "Join" }
                }
            };
        };
        let by = state.offered_by(Offer::Rematch);
        html! {
            @if state.next().is_some() || !state.is_full() {
                p.role { "You are " (seat) }
            } @else {
                span { @if by.is_some() { (self.refusal(Offer::Rematch)) } }
                @if by == Some(seat.other()) {
                    (acceptance(Offer::Rematch))
                } @else {
                    button.primary[by.is_none()].idle[by.is_some()] name="offer" value="rematch" { "Rematch" }
                }
            }
        }
    }

    fn remark(&self) -> String {
        let state = self.state;
        let offers = Offer::ALL.map(|offer| {
            let is_off = || words::offer_is_off(state, self.before?, offer);
            state.describe(offer).or_else(is_off)
        });
        let remarks = words::join([state.ending()].into_iter().chain(offers));
        match self.seat {
            _ if !remarks.is_empty() || state.is_full() => remarks,
            Some(_) => "Send this link to your friend.".to_owned(),
            None => "There is a free seat. Join to play.".to_owned(),
        }
    }

    /// Each answer has its own place, so nothing that arrives can put a different button under
    /// the pointer.
    fn answers(&self) -> Markup {
        let (state, opponent) = (self.state, self.seat.map(Mark::other));
        html! {
            @if self.seat.is_some() && !state.is_full() {
                (self.invitation.link())
            } @else if self.seat.is_some() {
                @for offer in [Offer::Takeback, Offer::Draw] {
                    span { @if state.offered_by(offer).is_some() { (self.refusal(offer)) } }
                    span { @if state.offered_by(offer) == opponent { (acceptance(offer)) } }
                }
            }
        }
    }

    fn refusal(&self, offer: Offer) -> Markup {
        let is_own = self.state.offered_by(offer) == self.seat;
        answer("decline", if is_own { "Cancel" } else { "Decline" }, offer)
    }

    fn controls(&self) -> Markup {
        let state = self.state;
        let ask = |offer: Offer, label: &str| {
            html! { button.idle[state.offered_by(offer).is_some()] name="offer" value=(offer.name()) { (label) } }
        };
        html! {
            // A running game gets no help from the engine.
            @if state.next().is_none() {
                a.button href={ "../" (review_link(state)) } target="_blank" { "Review this game" }
            } @else if self.seat.is_some() && state.is_full() {
                (ask(Offer::Takeback, "Takeback"))
                button name="do" value="resign" { "Resign" }
                (ask(Offer::Draw, "Offer draw"))
            }
        }
    }

    fn more(&self) -> Markup {
        html! {
            div { (parts::preferences()) }
            @if let Some(control) = self.state.time_control() { p.label { "Clock: " (control) } }
            div.extras {
                (files::download(&self.state.record()))
                a.button href="../" { "Start another" }
            }
        }
    }
}

fn acceptance(offer: Offer) -> Markup {
    answer("accept", "Accept", offer)
}

fn answer(verb: &str, label: &str, offer: Offer) -> Markup {
    html! {
        button.primary[verb == "accept"] name=(verb) value=(offer.name()) { (label) " " small { (offer.name()) } }
    }
}

/// The link of a game that has ended is never empty, so a field can be added to it.
fn review_link(state: &State) -> String {
    Local::from_record(&state.record()).link() + "&review=1"
}
