//! An online room's page, for one visitor.

use noughts_play::room::State;
use noughts_rules::Mark;

use crate::view::{
    document,
    room::{Change, Invitation, RoomView, Shown, Viewer, news},
};

/// One visitor's view of a room, which follows its states in order to tell the news.
pub struct RoomPage {
    invitation: Invitation,
    before: Option<Box<State>>,
    news: String,
}

impl RoomPage {
    /// `link` is the one to share, and `is_local` says that it works on this computer only.
    pub fn new(link: &str, is_local: bool) -> Self {
        let link = link.to_owned();
        Self {
            invitation: Invitation { link, is_local },
            before: None,
            news: String::new(),
        }
    }

    /// The whole document, for a visitor who may or may not have a seat.
    pub fn document(&self, state: &State) -> String {
        document::room(&self.view(state, None, Viewer::Unknown).render(""))
    }

    /// The room's own element, as the holder of `seat` sees it.
    pub fn update(&mut self, state: &State, seat: Option<Mark>) -> String {
        let before = self.before.replace(Box::new(state.clone()));
        if let Some(before) = before.as_deref().filter(|&before| before != state) {
            self.news = news(state, before);
        }
        let view = self.view(state, before.as_deref(), Viewer::in_seat(seat));
        view.render(&self.news).into_string()
    }

    /// What turns the page that is `shown` into the one that the holder of `seat` sees of `state`.
    /// Once both seats are taken, that is the same for every visitor with their point of view.
    pub fn change(&self, shown: Shown<'_>, state: &State, seat: Option<Mark>) -> Change {
        Change::new(
            shown,
            &self.view(state, shown.state(), Viewer::in_seat(seat)),
        )
    }

    fn view<'a>(
        &'a self,
        state: &'a State,
        before: Option<&'a State>,
        viewer: Viewer,
    ) -> RoomView<'a> {
        RoomView {
            state,
            before,
            viewer,
            invitation: &self.invitation,
        }
    }
}
