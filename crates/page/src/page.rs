//! The state of a local game's page, and how actions change it.

use noughts_engine::{Outlook, Review};
use noughts_play::{Refusal, Session};
use noughts_rules::{
    Cell, Mark, Rules, Size,
    record::{Assumed, Record},
};

use crate::{
    Action, LinkError, Task,
    action::Request,
    assessed,
    fields::Fields,
    link,
    task::Kind,
    view::{self, Host, words},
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
    /// What was wrong with the file that was just opened.
    pub(crate) file_notes: Vec<String>,
    pub(crate) review: Option<Review>,
    pub(crate) hinted: Option<Cell>,
    pub(crate) shows_outlooks: bool,
    pub(crate) outlooks: Option<Vec<(Cell, Outlook)>>,
}

impl Page {
    /// Opens the query of a link, with or without its `?`. Unknown fields are ignored.
    pub fn open(query: &str) -> Result<Self, LinkError> {
        let fields = Fields::parse(query.trim_start_matches('?').as_bytes());
        let mut page = Self::new(link::read(&fields)?, fields.flag("outcomes")?);
        page.review = fields
            .flag("review")?
            .then(|| Review::new(page.session.whole_game().clone(), Vec::new()));
        Ok(page)
    }

    /// Opens the query that the page's own forms post to. It adds a review's findings to the link,
    /// which [`Page::open`] ignores so that no shared link can pass a guess off as a proof.
    pub fn resume(query: &str) -> Result<Self, LinkError> {
        let mut page = Self::open(query)?;
        if let (Some(review), Some(found)) = (
            &mut page.review,
            Fields::parse(query.as_bytes()).get("assessed"),
        ) {
            *review = Review::new(
                review.game().clone(),
                assessed::read(found, review.game().size()),
            );
        }
        Ok(page)
    }

    /// The query for [`Page::resume`].
    pub(crate) fn state(&self) -> String {
        let found = self
            .review
            .as_ref()
            .map(|review| format!("&assessed={}", assessed::write(review)));
        self.link() + &found.unwrap_or_default()
    }

    /// Replaces the game with game `number`, from 1, of a file. Where the file states no board,
    /// this page's is used, unless it is the classic one.
    pub fn open_file(&mut self, bytes: &[u8], number: usize) {
        let rules = self.session.game().rules();
        let game = number.saturating_sub(1);
        let chosen = Assumed {
            size: Some(rules.size()),
            k: Some(rules.k()),
            exact: rules.exact(),
            game,
        };
        let own = Record::read(
            bytes,
            Assumed {
                game,
                ..Assumed::default()
            },
        );
        let fits = own.as_ref().is_ok_and(|record| {
            record.game.size() != rules.size() && record.game.size() != Size::CLASSIC
        });
        match if fits || rules == Rules::CLASSIC {
            own
        } else {
            Record::read(bytes, chosen)
        } {
            Ok(mut record) => {
                let mut notes = std::mem::take(&mut record.warnings);
                if record.games > 1 {
                    notes.insert(
                        0,
                        format!(
                            "This is game {} of {}. Change the game number to open another.",
                            game + 1,
                            record.games
                        ),
                    );
                }
                *self = Self::new(Session::from_record(record), self.shows_outlooks);
                self.news = format!(
                    "The game is open. {} {}",
                    notes.join(" "),
                    words::position(&self.session)
                );
                self.file_notes = notes;
            }
            Err(error) => self.refuse_file(&error.to_string()),
        }
    }

    /// Says why a file wasn't opened.
    pub fn refuse_file(&mut self, cause: &str) {
        (self.news, self.file_notes) = (cause.to_owned(), vec![cause.to_owned()]);
    }

    fn new(session: Session, shows_outlooks: bool) -> Self {
        Self {
            session,
            news: String::new(),
            notice: None,
            board_error: None,
            file_notes: Vec::new(),
            review: None,
            hinted: None,
            shows_outlooks,
            outlooks: None,
        }
    }

    /// The query that opens this game again, from its `?`. It is empty for a new classic game.
    pub fn link(&self) -> String {
        let mut fields = link::write(&self.session);
        fields.extend(link::flag(self.shows_outlooks).map(|on| ("outcomes", on)));
        fields.extend(link::flag(self.review.is_some()).map(|on| ("review", on)));
        link::query(&fields)
    }

    /// Whether opening [`Page::link`] would show everything that this page shows.
    pub fn fits_link(&self) -> bool {
        self.notice.is_none()
            && self.board_error.is_none()
            && self.outlooks.is_none()
            && self.review.is_none()
            && self.file_notes.is_empty()
    }

    /// The whole HTML document.
    pub fn document(&self) -> String {
        view::document::game(&view::local::render(self, Host::Server), Host::Server)
    }

    /// The document for the static site.
    pub fn site_document(&self) -> String {
        view::document::game(&view::local::render(self, Host::Site), Host::Site)
    }

    /// The game's own element, which the script patches into a document.
    pub fn fragment(&self, host: Host<'_>) -> String {
        view::local::render(self, host).into_string()
    }

    /// Shows `notice` under the board.
    pub fn tell(&mut self, notice: &str) {
        self.notice = Some(notice.to_owned());
    }

    /// Does what was asked, or says why not. Whatever needs the engine is returned, not done.
    pub fn apply(&mut self, action: Action) -> Option<Task> {
        *self = Self {
            review: self.review.take(),
            ..Self::new(self.session.clone(), self.shows_outlooks)
        };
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
        self.review
            .take_if(|review| review.game() != self.session.whole_game());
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
            Request::Review => {
                self.review = self
                    .review
                    .is_none()
                    .then(|| Review::new(session.whole_game().clone(), Vec::new()));
                return Ok(String::new());
            }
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
