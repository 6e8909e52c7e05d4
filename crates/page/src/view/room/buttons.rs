//! What a visitor to a room can press. Each group is one element, which a change replaces whole.

use maud::{Markup, html};
use noughts_play::{Name, local::Swap2Step, room::Offer};
use noughts_rules::Mark;

use super::{RoomView, Viewer};

impl RoomView<'_> {
    pub(super) fn role(&self) -> Markup {
        html! {
            form.next {
                @match self.viewer {
                    Viewer::Unknown => {},
                    Viewer::Player(seat) => (self.players_role(seat)),
                    Viewer::Watcher if self.state.is_full() => p.role { "You are watching" },
                    Viewer::Watcher => {
                        input.name name="name" aria-label="Your name" placeholder="Your name" maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname";
                        button.primary name="do" value="join" { "Join" }
                    }
                }
            }
        }
    }

    /// A rematch is asked for and accepted in one place, since both come to the same thing.
    fn players_role(&self, seat: Mark) -> Markup {
        let state = self.state;
        let choice = state
            .swap2_step()
            .filter(|step| step.is_choice() && state.next() == Some(seat));
        let by = state.offered_by(Offer::Rematch);
        html! {
            @if let Some(step) = choice {
                @for mark in Mark::BOTH { button.choice name="take" value=(mark) { "Take " (mark) } }
                @if step == Swap2Step::Choose { button.choice name="do" value="add" { "Add two" } }
            } @else if state.swap2_step().is_some() && state.is_full() && state.next().is_some() {
                // Nobody has a mark yet.
                p.role { @if state.next() == Some(seat) { "Your turn" } @else { "Their turn" } }
            } @else if state.next().is_some() || !state.is_full() {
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

    /// Each answer has its own place, so nothing that arrives can put a different button under
    /// the pointer.
    pub(super) fn answers(&self) -> Markup {
        let (state, opponent) = (self.state, self.seat().map(Mark::other));
        html! {
            div.answers {
                @if self.seat().is_some() && !state.is_full() {
                    (self.invitation.link())
                } @else if self.seat().is_some() {
                    @for offer in [Offer::Takeback, Offer::Draw] {
                        span { @if state.offered_by(offer).is_some() { (self.refusal(offer)) } }
                        span { @if state.offered_by(offer) == opponent { (acceptance(offer)) } }
                    }
                }
            }
        }
    }

    fn refusal(&self, offer: Offer) -> Markup {
        let is_own = self.state.offered_by(offer) == self.seat();
        answer("decline", if is_own { "Cancel" } else { "Decline" }, offer)
    }

    pub(super) fn controls(&self) -> Markup {
        let state = self.state;
        let ask = |offer: Offer, label: &str| {
            let is_asked = state.offered_by(offer) == self.seat();
            html! { button.idle[is_asked] name="offer" value=(offer) { (label) } }
        };
        html! {
            div.controls {
                // A running game gets no help from the engine.
                @if state.next().is_none() {
                    a.button href={ "?review=" (state.number()) } target="_blank" { "Review this game" }
                } @else if self.seat().is_some() && state.is_full() {
                    (ask(Offer::Takeback, "Takeback"))
                    button name="do" value="resign" { "Resign" }
                    (ask(Offer::Draw, "Offer draw"))
                }
            }
        }
    }

    pub(super) fn seat_settings(&self) -> Markup {
        html! {
            form.fields.seat {
                @if let Some(name) = self.seat().and_then(|seat| self.state.name(seat)) {
                    label.rest { "Your name" input name="name" value=(name) required maxlength=(Name::MAX_CHARS) dir="auto" autocomplete="nickname"; }
                    button.third name="do" value="rename" data-closes { "Rename" }
                    button name="do" value="handover" formnovalidate { "Move to another device" }
                }
            }
        }
    }
}

fn acceptance(offer: Offer) -> Markup {
    answer("accept", "Accept", offer)
}

fn answer(verb: &str, label: &str, offer: Offer) -> Markup {
    html! {
        button.primary[verb == "accept"] name=(verb) value=(offer) { (label) " " small { (offer) } }
    }
}
