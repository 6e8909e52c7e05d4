//! The state of a local game's page, and how actions change it.

use noughts_play::{Refusal, Session};
use noughts_rules::Mark;

use crate::{
    Action, LinkError,
    action::Request,
    fields::Fields,
    link,
    view::{self, words},
};

/// A session, and what the last action has to say about it.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) session: Session,
    /// What just happened, for screen readers.
    pub(crate) news: String,
    /// A remark for everyone, under the board.
    pub(crate) notice: Option<String>,
    /// What is wrong with the custom board, shown in its form.
    pub(crate) board_error: Option<LinkError>,
}

impl Page {
    /// Opens the query of a link, with or without its `?`. Unknown fields are ignored.
    pub fn open(query: &str) -> Result<Self, LinkError> {
        let fields = Fields::parse(query.trim_start_matches('?').as_bytes());
        Ok(Self {
            session: link::read(&fields)?,
            news: String::new(),
            notice: None,
            board_error: None,
        })
    }

    /// The query that opens this game again, from its `?`. It is empty for a new classic game.
    pub fn link(&self) -> String {
        link::query(&link::write(&self.session))
    }

    /// Whether opening [`Page::link`] would show everything that this page shows.
    pub fn fits_link(&self) -> bool {
        self.notice.is_none() && self.board_error.is_none()
    }

    /// The whole HTML document.
    pub fn document(&self) -> String {
        view::document::game(&view::local::render(self))
    }

    /// The game's own element, which the script patches into a document.
    pub fn fragment(&self) -> String {
        view::local::render(self).into_string()
    }

    /// Does what was asked, or says why not.
    pub fn apply(&mut self, action: Action) {
        (self.notice, self.board_error) = (None, None);
        self.news.clear();
        match action.0.map(|request| self.obey(request)) {
            Ok(Ok(news)) => self.news = news,
            // A click on a taken cell or a finished board does nothing.
            Ok(Err(Refusal::Illegal(_))) => {}
            Ok(Err(refusal)) => self.notice = Some(refusal.to_string()),
            Err(error) => self.notice = Some(error.to_string()),
        }
    }

    /// Returns the news.
    fn obey(&mut self, request: Request) -> Result<String, Refusal> {
        let session = &mut self.session;
        match request {
            Request::Play(number) => {
                let Some(cell) = session.game().size().numbered(number) else {
                    return Ok(String::new());
                };
                session.play(cell)?;
                return Ok(words::last_move(session.game()));
            }
            Request::Travel(cursor) => session.travel(cursor),
            Request::Undo => session.undo()?,
            Request::Redo => session.redo()?,
            Request::Reset => session.reset(),
            Request::Rematch => session.rematch(),
            Request::Board(Ok(rules)) => session.start(rules),
            Request::Board(Err(error)) => return Ok(self.board_error.insert(error).to_string()),
            Request::Names(names) => {
                for (mark, name) in Mark::BOTH.into_iter().zip(names) {
                    session.set_name(mark, name);
                }
                return Ok(words::players(session));
            }
        }
        Ok(words::position(session))
    }
}
