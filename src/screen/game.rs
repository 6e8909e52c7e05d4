//! The page for a game: it draws a session's view, and hands it what each input asks for.

use std::time::Duration;

use anyhow::Result;
use noughts_play::{Name, actions::RoomEffect};
use noughts_words::t;
use ratatui::{Frame, crossterm::event::KeyCode};

use super::{
    input::{Input, edit},
    pane::{Cover, Pane},
    terminal::Terminal,
};
use crate::session::{HelpPage, IDLE, Outcome, Session, TICK};

pub(super) enum Exit {
    Setup,
    Quit,
}

pub(super) struct GamePage {
    pane: Pane,
    /// A new name, while it is being typed.
    naming: Option<String>,
}

impl GamePage {
    pub(super) fn new() -> Self {
        Self {
            pane: Pane::new(),
            naming: None,
        }
    }

    pub(super) fn run(
        &mut self,
        terminal: &mut Terminal,
        session: &mut dyn Session,
        mut outcome: Outcome,
    ) -> Result<Exit> {
        self.pane.fit(session.screen(self.pane.focus).game.size());
        loop {
            if let Some(exit) = self.follow(outcome, session) {
                return Ok(exit);
            }
            if let Some(next) = session.poll(Duration::ZERO)? {
                outcome = next;
                continue;
            }
            // While a link is showing, the mouse is for selecting it.
            terminal.set_mouse(!self.pane.shows_link())?;
            terminal.draw(|frame| self.draw(session, frame))?;
            outcome = match terminal.read(if session.is_idle() { IDLE } else { TICK })? {
                None => Outcome::Nothing,
                Some(input) => self.handle(input, session),
            };
        }
    }

    fn handle(&mut self, input: Input, session: &mut dyn Session) -> Outcome {
        let effect = match (input, &mut self.naming) {
            (Input::Interrupt, _) => return Outcome::Quit,
            (Input::Key(KeyCode::Enter), Some(typed)) => {
                let name = Name::shortened(typed);
                self.naming = None;
                name.map(|name| RoomEffect::Rename(name).into())
            }
            (Input::Key(KeyCode::Esc), Some(_)) => {
                self.naming = None;
                None
            }
            (Input::Key(key), Some(typed)) => {
                edit(typed, key, Name::MAX_CHARS);
                None
            }
            _ => self.pane.handle(input, &session.screen(self.pane.focus)),
        };
        effect.map_or(Outcome::Nothing, |effect| session.act(effect))
    }

    fn follow(&mut self, outcome: Outcome, session: &mut dyn Session) -> Option<Exit> {
        let pane = &mut self.pane;
        match outcome {
            Outcome::Nothing => {}
            Outcome::Changed => pane.follow(&session.screen(pane.focus)),
            Outcome::Said(text) => pane.complaint = Some(text),
            Outcome::Sheet(sheet) => pane.cover = Some(Cover::sheet(sheet)),
            // Its key needs Enter, and the pane has said what that will do.
            Outcome::Confirm(_, effect) => return self.follow(session.act(effect), session),
            Outcome::AskName(_) => self.naming = Some(String::new()),
            Outcome::Help(page) => {
                pane.cover = Some(Cover::help(page, &session.screen(pane.focus)))
            }
            Outcome::ListMoves => return self.follow(Outcome::Help(HelpPage::First), session),
            Outcome::Setup => return Some(Exit::Setup),
            Outcome::Quit => return Some(Exit::Quit),
        }
        None
    }

    fn draw(&mut self, session: &dyn Session, frame: &mut Frame<'_>) {
        let mut view = session.screen(self.pane.focus);
        if let Some(typed) = &self.naming {
            view.shell.message = t!("typing-name", typed);
        }
        self.pane.draw(&view, frame);
    }
}

#[cfg(test)]
mod tests {
    use noughts_play::local::Local;
    use ratatui::{Terminal, backend::TestBackend};

    use super::{super::setup::SetupPage, *};
    use crate::{
        keep::Keeper,
        session::{LocalSession, Mode},
        thinker::Thinker,
    };

    #[test]
    fn every_page_draws_at_any_size_with_the_focus_in_view() {
        for size in ["3", "4", "15", "26", "3x26", "26x3"] {
            let local = Local::from_link(&format!("size={size}&moves=1,9&tree=1,9_1-2")).unwrap();
            let mut setup = SetupPage::new(&local, Some(local.clone()));
            let thinker = Thinker::new(None, Duration::ZERO, 1);
            let keeper = Keeper::new(None, None, None);
            let session = &mut LocalSession::new(local, thinker, keeper, Mode::Screen);
            let mut page = GamePage::new();
            for width in [0, 1, 3, 5, 10, 24, 62, 80, 467] {
                for height in [0, 1, 2, 4, 10, 17, 24, 145] {
                    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
                    terminal.draw(|frame| setup.draw(frame)).unwrap();
                    page.follow(Outcome::Help(HelpPage::First), session);
                    terminal.draw(|frame| page.draw(session, frame)).unwrap();
                    page.pane.cover = None;
                    let screen = terminal
                        .draw(|frame| page.draw(session, frame))
                        .unwrap()
                        .buffer;
                    let in_view = screen
                        .content
                        .iter()
                        .any(|spot| "[┏".contains(spot.symbol()));
                    assert!(
                        in_view || width < 10 || height < 4,
                        "{size} in {width}x{height}"
                    );
                }
            }
        }
    }
}
