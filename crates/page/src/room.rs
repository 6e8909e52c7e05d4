//! An online room's page, for one visitor.

use noughts_play::{
    room::State,
    view::{Visit, page::Visitor},
};
use noughts_rules::Mark;
use noughts_words::Text;

use crate::view::{
    document,
    room::{Change, Context, Invitation, Shown},
};

/// One visitor's page of a room, which follows its states in order to tell the news.
pub struct RoomPage {
    invitation: Invitation,
    before: Option<Box<State>>,
    news: Text,
}

impl RoomPage {
    /// `link` is the one to share, and `is_local` says that it works on this computer only.
    pub fn new(link: &str, is_local: bool) -> Self {
        let link = link.to_owned();
        Self {
            invitation: Invitation { link, is_local },
            before: None,
            news: Text::default(),
        }
    }

    /// The whole document, for a visitor who may or may not have a seat.
    pub fn document(&self, state: &State) -> String {
        let visit = Visit::new(state, None);
        document::room(&Context::new(visit, Visitor::Unknown, &self.invitation).render())
    }

    /// The room's own element, as the holder of `seat` sees it.
    pub fn update(&mut self, state: &State, seat: Option<Mark>) -> String {
        let before = self.before.replace(Box::new(state.clone()));
        let visit = Visit {
            before: before.as_deref(),
            ..Visit::new(state, seat)
        };
        let mut context = Context::known(visit, &self.invitation);
        // The same state again must not wipe the news.
        if visit.before == Some(state) {
            context.view.shell.news = self.news.clone();
        }
        self.news = context.view.shell.news.clone();
        context.render().into_string()
    }

    /// What turns the page that is `shown` into the one that the holder of `seat` sees of `state`.
    /// Once both seats are taken, that is the same for every visitor with their point of view.
    pub fn change(&self, shown: Shown<'_>, state: &State, seat: Option<Mark>) -> Change {
        let visit = Visit {
            before: shown.state(),
            ..Visit::new(state, seat)
        };
        Change::new(shown, &Context::known(visit, &self.invitation))
    }
}
