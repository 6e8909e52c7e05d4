//! An event in a terminal: the view of whichever room its player is in, with the event's words and actions.

use noughts_words::{Text, sentences, t};

use super::{
    line::{AtEnd, Awaiting, LineView},
    screen::ScreenView,
};
use crate::{
    actions::{self, Effect, EventEffect},
    event::Place,
    words::event as words,
};

/// An event as one player attends it.
#[derive(Clone, Copy)]
pub struct Attendance<'a> {
    pub title: &'a Text,
    pub place: &'a Place,
    /// Why the server can't be asked.
    pub trouble: Option<&'a Text>,
    pub board: Board,
}

/// Whose game is on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum Board {
    Empty,
    Own,
    OwnEnded,
    Watched,
}

impl Attendance<'_> {
    /// What a player who has no game is told, and told again whenever it changes.
    pub fn remark(self) -> Text {
        match self.trouble {
            Some(trouble) => trouble.clone(),
            // The event has yet to hear of the game that has just ended.
            None if self.place.room.is_some() => Text::default(),
            None => words::situation(self.place),
        }
    }

    pub fn standing(self) -> Text {
        words::standing(self.place)
    }

    /// `news` is the event's own, which then takes the place of the room's.
    pub fn lines<'v>(self, mut view: LineView<'v>, news: Option<&Text>) -> LineView<'v> {
        actions::event::add(&mut view.actions, self.place, self.board == Board::Own);
        let lines = &mut view.shell;
        if let Some(news) = news {
            (lines.news, lines.under_board) = (news.clone(), None);
        }
        if self.board != Board::Own {
            (lines.guide, lines.at_end) = (
                t!("event-how"),
                if self.place.is_over() {
                    AtEnd::Leave
                } else {
                    AtEnd::Watch
                },
            );
            if lines.awaiting == Awaiting::Player && !self.place.is_over() {
                lines.awaiting = Awaiting::Opponent;
            }
        }
        view
    }

    pub fn screen(self, mut view: ScreenView<'_>) -> ScreenView<'_> {
        actions::event::add(&mut view.actions, self.place, self.board == Board::Own);
        if self.board == Board::Own {
            return view;
        }
        if self.board == Board::Empty {
            (view.heading, view.named_status, view.active) =
                (Some(self.title.clone()), self.standing(), None);
        }
        if view.review.is_none() {
            let way_back = self.place.is_paused().then(|| t!("event-press-back"));
            let role = (self.board == Board::Watched).then(|| t!("you-are-watching"));
            let is_over = self.board == Board::Watched && self.place.is_over();
            let has_played = self.board == Board::OwnEnded && self.place.room.is_none();
            let (role, standing) = (
                role.filter(|_| !is_over),
                (is_over || has_played).then(|| self.standing()),
            );
            view.shell.message = sentences![role, self.remark(), way_back, standing];
            view.shell.enter = Effect::Event(EventEffect::Standings);
        }
        view
    }
}
