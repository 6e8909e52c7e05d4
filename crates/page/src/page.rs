//! The state of a local game's page, and how actions change it.

use noughts_engine::Outlook;
use noughts_play::{Refusal, Session};
use noughts_rules::{Cell, Mark};

use crate::{
    Action, LinkError, Task,
    action::Request,
    fields::Fields,
    link,
    task::Kind,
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
    pub(crate) hinted: Option<Cell>,
    pub(crate) shows_outlooks: bool,
    pub(crate) outlooks: Option<Vec<(Cell, Outlook)>>,
}

impl Page {
    /// Opens the query of a link, with or without its `?`. Unknown fields are ignored.
    pub fn open(query: &str) -> Result<Self, LinkError> {
        let fields = Fields::parse(query.trim_start_matches('?').as_bytes());
        Ok(Self::new(link::read(&fields)?, fields.flag("outcomes")?))
    }

    fn new(session: Session, shows_outlooks: bool) -> Self {
        Self {
            session,
            news: String::new(),
            notice: None,
            board_error: None,
            hinted: None,
            shows_outlooks,
            outlooks: None,
        }
    }

    /// The query that opens this game again, from its `?`. It is empty for a new classic game.
    pub fn link(&self) -> String {
        let mut fields = link::write(&self.session);
        fields.extend(link::flag(self.shows_outlooks).map(|on| ("outcomes", on)));
        link::query(&fields)
    }

    /// Whether opening [`Page::link`] would show everything that this page shows.
    pub fn fits_link(&self) -> bool {
        self.notice.is_none() && self.board_error.is_none() && self.outlooks.is_none()
    }

    /// The whole HTML document.
    pub fn document(&self) -> String {
        view::document::game(&view::local::render(self))
    }

    /// The game's own element, which the script patches into a document.
    pub fn fragment(&self) -> String {
        view::local::render(self).into_string()
    }

    /// Shows `notice` under the board.
    pub fn tell(&mut self, notice: &str) {
        self.notice = Some(notice.to_owned());
    }

    /// Does what was asked, or says why not. Whatever needs the engine is returned, not done.
    pub fn apply(&mut self, action: Action) -> Option<Task> {
        *self = Self::new(self.session.clone(), self.shows_outlooks);
        let task = match action.0 {
            Ok(Request::Hint) if !self.session.awaits_computer() => Some(Task(Kind::Hint)),
            Ok(Request::Continue) => self.pending(),
            _ => None,
        };
        match action.0.map(|request| self.obey(request)) {
            Ok(Ok(news)) => self.news = news,
            // A click on a cell that can't be played does nothing.
            Ok(Err(Refusal::Illegal(_) | Refusal::OutOfTurn)) => {}
            Ok(Err(refusal)) => self.tell(&refusal.to_string()),
            Err(error) => self.tell(&error.to_string()),
        }
        task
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
            Request::Resume => session.resume(),
            Request::Hint | Request::Continue => return Ok(String::new()),
            Request::Outcomes => {
                self.shows_outlooks ^= true;
                return Ok(String::new());
            }
            Request::Computer(computer) => {
                for mark in Mark::BOTH.into_iter().filter(|&mark| computer.plays(mark)) {
                    session.set_name(mark, None);
                }
                session.set_computer(computer, session.level());
                return Ok(words::players(session));
            }
            Request::Level(level) => {
                session.set_computer(session.computer(), level);
                return Ok(format!("The level is {level}."));
            }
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
