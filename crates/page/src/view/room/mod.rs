//! An online room: the board, the players and what is around them.

mod buttons;
mod change;
mod series;
mod share;

use maud::{Markup, html};
use noughts_play::{
    Name,
    local::{Event, Overlay, Swap2Step},
    room::{State, clock_face},
    words::{self, Voice},
};
use noughts_rules::Mark;

use super::{art, board::Board, events, help, moves::MoveList, parts};
pub use change::{Change, Shown};
pub use series::series;
pub(crate) use share::Invitation;
pub use share::handover;

const ADVICE: &str = "If you close this page or lose the connection, your seat waits for you at \
    the same link. A clock starts once you have both moved, and then runs even while you are away.";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Viewer {
    /// Only the script can tell whether this device has a seat.
    Unknown,
    Watcher,
    Player(Mark),
}

impl Viewer {
    pub(crate) fn in_seat(seat: Option<Mark>) -> Self {
        seat.map_or(Self::Watcher, Self::Player)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RoomView<'a> {
    pub(crate) state: &'a State,
    pub(crate) before: Option<&'a State>,
    pub(crate) viewer: Viewer,
    pub(crate) invitation: &'a Invitation,
}

/// What a screen reader is told has happened since `before`.
pub(crate) fn news(state: &State, before: &State) -> String {
    let place = |cell| Voice::Page.place(state.game().size(), cell);
    state.news(before, place).join(" ")
}

impl RoomView<'_> {
    pub(crate) fn render(&self, news: &str) -> Markup {
        let (state, game) = (self.state, self.state.game());
        let share = html! { (self.invitation_text()) (self.invitation.picture()) };
        html! {
            div.noughts data-turn=(state.turn()) data-title=(self.title()) data-finished=(state.finished()) data-at=[state.read_at()] {
                div.layout.room data-w=(game.size().width()) data-h=(game.size().height()) {
                    (parts::head(game.rules()))
                    (self.score())
                    (self.status())
                    form.table { div.stage { (self.board().render()) (self.cheer()) } }
                    (self.role())
                    (parts::messages(&self.remark(), news))
                    form.table { (self.answers()) (self.controls()) (self.moves().render()) }
                    noscript { "Playing online needs JavaScript. Reload to see new moves." }
                    (parts::menu(&[("share", "Share", true), ("more", "More", true)]))
                    div.side {
                        (parts::sheet("share", "Share", true, &share))
                        (parts::sheet("more", "This game", true, &self.more()))
                    }
                    (help::render(game.rules(), ADVICE))
                }
                (self.happenings())
                @for mark in Mark::BOTH { template data-art=(mark) { (mark) (art::mark(mark)) } }
                template data-art="forbidden" { (art::forbidden()) }
            }
        }
    }

    fn seat(&self) -> Option<Mark> {
        match self.viewer {
            Viewer::Player(mark) => Some(mark),
            _ => None,
        }
    }

    fn title(&self) -> String {
        words::room_tab(self.state, self.seat())
    }

    fn score(&self) -> Markup {
        let state = self.state;
        let player = |mark| {
            let name = state.name(mark).map_or("Free seat", Name::as_str);
            (name, self.presence(mark))
        };
        parts::score(Mark::BOTH.map(player), state.score(), state.active())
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
                    " " span role="timer" data-left=[(state.timed() == Some(mark)).then_some(left)] data-own[self.seat() == Some(mark)] { (clock_face(left)) }
                }
            }
        }
    }

    /// During a swap2, the mark that acts is not the one that is placed.
    fn status(&self) -> Markup {
        let state = self.state;
        let placed = state
            .swap2_step()
            .and(state.next())
            .and(state.game().status().next());
        parts::status(&state.status(), placed.or(state.active()))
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

    fn happenings(&self) -> Markup {
        events::render(&self.events(), self.state.game())
    }

    fn cheer(&self) -> Markup {
        let winner = events::fresh_winner(&self.events());
        let celebrates = winner.is_some_and(|mark| self.seat() != Some(mark.other()));
        html! { div.contents.cheer { @if celebrates { (art::confetti()) } } }
    }

    fn board(&self) -> Board<'_> {
        let state = self.state;
        // A visitor who clicks a cell joins first, so the board is open if that seat would move.
        let is_ours = |next| match self.seat() {
            Some(seat) => seat == next,
            None => state.name(next).is_none(),
        };
        // A tap would take O unasked.
        let is_choosing = state.swap2_step().is_some_and(Swap2Step::is_choice);
        Board {
            game: state.game(),
            id: "n",
            open: state.next().is_some_and(is_ours) && !is_choosing,
            overlay: Overlay::default(),
        }
    }

    fn moves(&self) -> MoveList<'_> {
        let game = self.state.game();
        MoveList {
            size: game.size(),
            listed: game.moves(),
            cursor: game.moves().len(),
            shared: game.moves().len(),
            branches: &[],
            review: None,
            first: 0,
            uncounted: 0,
            extra: html! {},
        }
    }

    fn remark(&self) -> String {
        let remark = words::room_remark(self.state, self.before, self.seat());
        match (self.viewer, self.state.code()) {
            _ if !remark.is_empty() || self.state.is_full() => remark,
            (Viewer::Player(_), _) if self.invitation.is_local => {
                "This link works on this computer only. To share, use --listen 0.0.0.0:3000."
                    .to_owned()
            }
            (Viewer::Player(_), Some(code)) => {
                format!("Send this link to your friend, or tell them the code {code}.")
            }
            (Viewer::Player(_), None) => "Send this link to your friend.".to_owned(),
            (Viewer::Watcher, _) => format!("There is a free seat. {}.", self.state.game().rules()),
            (Viewer::Unknown, _) => remark,
        }
    }

    /// The script fetches the finished games, and the link that hands a seat over.
    fn more(&self) -> Markup {
        html! {
            div.series data-ours {}
            div { (parts::preferences()) }
            @if let Some(control) = self.state.time_control() { p.label { "Clock: " (control) } }
            (self.seat_settings())
            div.handover data-ours {}
            div.extras {
                a.button href="?download=now" download { "Download game" }
                a.button href="../?online=1" { "Start another" }
            }
        }
    }
}
