//! An online room's page, for one visitor.

use noughts_play::room::State;
use noughts_rules::Mark;

use crate::view::{document, room::RoomView, share, words};

/// One visitor's view of a room, which follows its states in order to tell the news.
pub struct RoomPage {
    link: String,
    is_local: bool,
    before: Option<State>,
    news: String,
}

impl RoomPage {
    /// `link` is the one to share, and `is_local` says that it works on this computer only.
    pub fn new(link: &str, is_local: bool) -> Self {
        Self {
            link: link.to_owned(),
            is_local,
            before: None,
            news: String::new(),
        }
    }

    /// The whole document, as a watcher sees it.
    pub fn document(&self, state: &State) -> String {
        document::room(&self.view(state, None))
    }

    /// The room's own element, as the holder of `seat` sees it.
    pub fn update(&mut self, state: &State, seat: Option<Mark>) -> String {
        if let Some(before) = self
            .before
            .replace(state.clone())
            .filter(|before| before != state)
        {
            self.news = state
                .news(&before, |cell| words::place(state.game().size(), cell))
                .join(" ");
        }
        self.view(state, seat).into_string()
    }

    fn view(&self, state: &State, seat: Option<Mark>) -> maud::Markup {
        let invitation = share::render(&self.link, self.is_local, state.is_full());
        RoomView {
            state,
            seat,
            news: &self.news,
        }
        .render(&invitation)
    }
}
