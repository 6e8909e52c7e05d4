//! An online room's page, for one visitor.

use noughts_play::{room::State, words::Voice};
use noughts_rules::Mark;

use crate::view::{document, room::RoomView, share::Invitation};

/// One visitor's view of a room, which follows its states in order to tell the news.
pub struct RoomPage {
    invitation: Invitation,
    before: Option<State>,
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

    /// The whole document, as a watcher sees it.
    pub fn document(&self, state: &State) -> String {
        document::room(&self.view(state, None, None))
    }

    /// The room's own element, as the holder of `seat` sees it.
    pub fn update(&mut self, state: &State, seat: Option<Mark>) -> String {
        let before = self.before.replace(state.clone());
        if let Some(before) = before.as_ref().filter(|&before| before != state) {
            let place = |cell| Voice::Page.place(state.game().size(), cell);
            self.news = state.news(before, place).join(" ");
        }
        self.view(state, before.as_ref(), seat).into_string()
    }

    fn view(&self, state: &State, before: Option<&State>, seat: Option<Mark>) -> maud::Markup {
        let view = RoomView {
            state,
            before,
            seat,
            news: &self.news,
            invitation: &self.invitation,
        };
        view.render()
    }
}
