//! A room on a page: its messages and its buttons.

use noughts_rules::{Mark, Size};
use noughts_words::{Text, ToText, t};

use super::{Cue, Page, PageView, fresh_winner};
use crate::{
    actions::{Actions, Effect},
    local::{Happening, Swap2Step},
    room::{Act, Offer, State},
    view::{Button, Buttons, Control, Shape, View, Visit},
    words::{self, Voice},
};

/// What a page knows of whoever is looking at it.
#[derive(Clone, Copy, PartialEq)]
pub enum Visitor {
    /// Only the script can tell whether this device has a seat.
    Unknown,
    /// They have the visit's seat, if it has one.
    Known {
        /// The room's link works on this computer only.
        is_link_local: bool,
    },
}

pub fn room(visit: Visit<'_>, visitor: Visitor) -> PageView<'_> {
    let state = visit.state;
    // A watcher's page has no button from the table, and a server makes this view for every move.
    let view = match visit.seat {
        Some(_) => View::of_room(visit),
        None => View::of_room_with(visit, Actions::none(state.game().size())),
    };
    let happenings = visit
        .before
        .map(|before| happenings(state, before))
        .unwrap_or_default();
    let news = visit
        .before
        .map(|before| words::room_news(state, before, Voice::Page));
    let page = Page {
        title: room_tab(state, visit.seat),
        verdict: words::room_verdict(state, visit.seat).unwrap_or_default(),
        notice: notice(visit, visitor).into(),
        news: Text::sentences(news.unwrap_or_default()),
        guide: state
            .event()
            .map_or_else(|| t!("guide-room"), |_| t!("guide-event-game")),
        buttons: buttons(visit, visitor, &view.actions),
        steps: None,
        shows_moves: true,
        folds_moves: state.game().size() == Size::CLASSIC,
        is_self_contained: true,
        shows_link: false,
        celebrates: fresh_winner(&happenings).is_some_and(|mark| visit.seat != Some(mark.other())),
        cues: Cue::among(&happenings, state.game()),
    };
    view.with(page)
}

pub fn room_tab(state: &State, seat: Option<Mark>) -> Text {
    if let Some(status) = words::void_status(state) {
        return status;
    }
    let name = state.active().and_then(|mark| state.name(mark));
    words::tab(
        state.ended().is_some(),
        state.active(),
        name.map(ToText::text),
        seat,
    )
}

fn happenings(state: &State, before: &State) -> Vec<Happening> {
    let (old, new) = (before.game().moves(), state.game().moves());
    let last = new.last().filter(|_| new.len() > old.len());
    let moved = last.map(|&cell| Happening::Moved(state.game().mover().other(), cell));
    let ended = state.ended().filter(|_| before.ended().is_none());
    moved
        .into_iter()
        .chain(ended.map(Happening::Ended))
        .collect()
}

fn notice(visit: Visit<'_>, visitor: Visitor) -> Text {
    let state = visit.state;
    let remark = words::room_remark(state, visit.before, visit.seat);
    if state.is_full() || !remark.is_empty() {
        return remark;
    }
    match (visit.seat, state.code()) {
        (None, _) => words::room_terms(state),
        _ if visitor
            == (Visitor::Known {
                is_link_local: true,
            }) =>
        {
            t!("invite-local")
        }
        (_, Some(code)) => t!("invite-with-code", code),
        (_, None) => t!("invite"),
    }
}

fn buttons(visit: Visit<'_>, visitor: Visitor, actions: &Actions) -> Buttons {
    let state = visit.state;
    let mut buttons = Buttons::default();
    match visit.seat {
        None if visitor == Visitor::Unknown => {}
        None if state.is_full() => buttons.next = vec![Control::Remark(t!("watching"))],
        None => buttons.next = vec![Control::Join],
        Some(seat) if !state.is_full() => {
            buttons.next = vec![Control::Remark(t!("you-are", seat))];
            buttons.replies = vec![Control::Invitation];
            if state.placer() == Some(seat) && state.next() == Some(seat) {
                let offer = Offer::Takeback;
                buttons.controls = vec![Button::of(actions, Act::Offer { offer }).into()];
            }
        }
        Some(seat) => {
            buttons = Seat {
                state,
                seat,
                actions,
            }
            .buttons()
        }
    }
    // A running game gets no help from the engine.
    if state.next().is_none() {
        let review = state.ended().map(|_| Control::ReviewGame(state.number()));
        buttons.controls = Vec::from_iter(review);
    }
    if let Some(event) = state
        .event()
        .filter(|_| visit.seat.is_none() || state.next().is_none())
    {
        buttons
            .controls
            .push(Control::BackToEvent(event.id.clone()));
    }
    buttons
}

/// A player who has an opponent.
struct Seat<'a> {
    state: &'a State,
    seat: Mark,
    actions: &'a Actions,
}

impl Seat<'_> {
    fn buttons(&self) -> Buttons {
        let answers = |offer| [self.refusal(offer), self.acceptance(offer)].map(Control::Slot);
        let resign = Button::of(self.actions, Effect::AskToResign);
        let takeback = self
            .state
            .event()
            .is_none()
            .then(|| self.offering(Offer::Takeback));
        let controls = takeback
            .into_iter()
            .chain([resign, self.offering(Offer::Draw)]);
        Buttons {
            next: self.next(),
            replies: [answers(Offer::Takeback), answers(Offer::Draw)].concat(),
            controls: controls.map(Control::Button).collect(),
            ..Buttons::default()
        }
    }

    /// A rematch is asked for and accepted in one place, since both come to the same thing.
    fn next(&self) -> Vec<Control> {
        let (state, seat) = (self.state, self.seat);
        if let Some(step) = state.choice_for(Some(seat)) {
            let mut choices = Vec::from(
                Mark::BOTH.map(|mark| Button::new("take", mark, t!("button-take", mark))),
            );
            let add = Act::AddTwo { turn: state.turn() };
            choices.extend((step == Swap2Step::Choose).then(|| Button::of(self.actions, add)));
            return Vec::from_iter(
                choices
                    .into_iter()
                    .map(|button| button.shape(Shape::Choice).into()),
            );
        }
        let remark = match (state.next(), state.swap2_step()) {
            (None, _) if state.event().is_some() => return Vec::new(),
            (None, _) => {
                let asking = self
                    .offering(Offer::Rematch)
                    .primary(state.offered_by(Offer::Rematch).is_none());
                let wanted = self.acceptance(Offer::Rematch).unwrap_or(asking);
                return vec![Control::Slot(self.refusal(Offer::Rematch)), wanted.into()];
            }
            // During a swap2 nobody has a mark yet.
            (Some(next), Some(_)) if next == seat => t!("your-turn"),
            (Some(_), Some(_)) => t!("their-turn"),
            (Some(_), None) => t!("you-are", seat),
        };
        let way_out = state
            .can_call_off()
            .then(|| Button::of(self.actions, Act::CallOff).into());
        way_out
            .into_iter()
            .chain([Control::Remark(remark)])
            .collect()
    }

    fn offering(&self, offer: Offer) -> Button {
        Button::of(self.actions, Act::Offer { offer })
    }

    fn refusal(&self, offer: Offer) -> Option<Button> {
        self.state
            .offered_by(offer)
            .map(|_| self.answer(Act::Decline { offer }, offer))
    }

    fn acceptance(&self, offer: Offer) -> Option<Button> {
        let is_asked = self.state.offered_by(offer) == Some(self.seat.other());
        is_asked.then(|| self.answer(Act::Accept { offer }, offer).primary(true))
    }

    fn answer(&self, act: Act, offer: Offer) -> Button {
        Button {
            detail: Some(t!("offer-name", offer)),
            ..Button::of(self.actions, act)
        }
    }
}
