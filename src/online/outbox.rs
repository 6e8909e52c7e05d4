//! What a player has asked of a room and the server has not yet judged. After a lost connection each
//! is sent again, or the player is told why not.

use std::collections::VecDeque;

use noughts_play::room::{Act, Request, State};
use noughts_words::{Text, t};
use tokio::sync::mpsc::UnboundedSender;

#[derive(Default)]
pub(super) struct Outbox {
    /// A connection whose join has been answered.
    wire: Option<UnboundedSender<Request>>,
    /// A move that has not shown up. Its token makes it safe to send again.
    placing: Option<Asked>,
    /// A ping follows each of these, and its pong shows that it has been judged.
    others: VecDeque<Asked>,
}

struct Asked {
    request: Request,
    /// The part of the game that it was meant for.
    stage: (u32, u64, u32),
    was_sent: bool,
}

/// Resigning is about a whole game, and a name about none. The rest is about one position, and an
/// offer lasts only until one is turned down.
fn stage(request: &Request, state: &State) -> (u32, u64, u32) {
    match request {
        Request::Act(Act::Resign) => (state.finished(), 0, 0),
        Request::Act(Act::Offer { .. }) => (state.finished(), state.turn(), state.declines()),
        Request::Act(_) => (state.finished(), state.turn(), 0),
        Request::Join { .. } | Request::Ping => (0, 0, 0),
    }
}

fn label(request: &Request) -> Text {
    match request {
        Request::Act(Act::Move { .. }) => t!("request-move"),
        Request::Act(Act::Resign) => t!("request-resign"),
        Request::Act(Act::CallOff) => t!("request-call-off"),
        Request::Act(Act::Offer { offer }) => t!("request-offer", offer),
        Request::Act(Act::Accept { offer }) => t!("request-accept", offer),
        Request::Act(Act::Decline { offer }) => t!("request-decline", offer),
        Request::Act(Act::Take { .. } | Act::AddTwo { .. }) => t!("request-choice"),
        Request::Join { .. } | Request::Ping => t!("request-name"),
    }
}

impl Outbox {
    /// Returns what the player should be told, if it has to wait.
    pub(super) fn ask(&mut self, request: Request, state: &State) -> Option<Text> {
        let is_move = matches!(request, Request::Act(Act::Move { .. }));
        if is_move && self.placing.is_some() && self.is_online() {
            return None;
        }
        let delay = t!("request-waits", request = label(&request));
        if !self.is_online() {
            // A second press is the same request, and another answer to an offer replaces the first.
            self.others.retain(|old| !replaces(&request, &old.request));
        }
        self.post(Asked {
            stage: stage(&request, state),
            request,
            was_sent: false,
        });
        (!self.is_online()).then_some(delay)
    }

    fn post(&mut self, mut asked: Asked) {
        let is_move = matches!(asked.request, Request::Act(Act::Move { .. }));
        if let Some(wire) = &self.wire {
            // If the connection has just failed, the table is about to hear of it.
            asked.was_sent |= wire.send(asked.request.clone()).is_ok();
            if !is_move {
                let _ = wire.send(Request::Ping);
            }
        }
        if is_move {
            self.placing = Some(asked);
        } else {
            self.others.push_back(asked);
        }
    }

    /// Sends what still makes sense in `state`. Returns what the player should be told of the rest.
    pub(super) fn go_online(&mut self, wire: UnboundedSender<Request>, state: &State) -> Vec<Text> {
        self.wire = Some(wire);
        let mut dropped = Vec::new();
        let waiting = self.placing.take().into_iter();
        for asked in waiting.chain(std::mem::take(&mut self.others)) {
            if asked.stage == stage(&asked.request, state) {
                self.post(asked);
            } else if !asked.was_sent {
                dropped.push(t!("request-outdated", request = label(&asked.request)));
            }
        }
        dropped
    }

    pub(super) fn go_offline(&mut self) {
        self.wire = None;
    }

    pub(super) fn is_online(&self) -> bool {
        self.wire.is_some()
    }

    pub(super) fn take_pong(&mut self) {
        self.others.pop_front();
    }

    /// Call it with each new state.
    pub(super) fn follow(&mut self, state: &State) {
        self.placing
            .take_if(|asked| asked.was_sent && asked.stage != stage(&asked.request, state));
    }

    /// Call it with each refusal. Returns whether anything was waiting to be judged.
    pub(super) fn take_refusal(&mut self) -> bool {
        self.placing.take().is_some() || !self.others.is_empty()
    }

    /// What the player should be told on leaving, if anything has yet to be sent.
    pub(super) fn unsent(&self) -> Option<Text> {
        let mut waiting = self.placing.iter().chain(&self.others);
        let asked = waiting.find(|asked| !asked.was_sent)?;
        Some(t!("request-unsent", request = label(&asked.request)))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.placing.is_none() && self.others.is_empty()
    }
}

fn replaces(new: &Request, old: &Request) -> bool {
    let offer = |request: &Request| match *request {
        Request::Act(Act::Offer { offer } | Act::Accept { offer } | Act::Decline { offer }) => {
            Some(offer)
        }
        _ => None,
    };
    new == old || (offer(new).is_some() && offer(new) == offer(old))
}
