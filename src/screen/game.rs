//! The game page: what each input does.

use anyhow::Result;
use noughts_engine::Outlook;
use noughts_play::{Refusal, Session};
use noughts_rules::Cell;
use ratatui::crossterm::event::KeyCode;

use super::{
    Next,
    adviser::Adviser,
    geometry::Geometry,
    input::Input,
    targets::Targets,
    typing::{Typed, Typing},
};
use crate::{
    entry::{Command, Entry},
    text,
    thinker::Thinker,
};

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play(Cell),
    Travel(usize),
    Command(Command),
    Rematch,
    Resume,
}

pub(super) struct GamePage {
    pub(super) session: Session,
    pub(super) adviser: Adviser,
    pub(super) focus: Cell,
    pub(super) typing: Typing,
    /// Why the last input did nothing.
    pub(super) complaint: Option<String>,
    pub(super) helping: bool,
    pub(super) geometry: Geometry,
    pub(super) targets: Targets<Action>,
}

impl GamePage {
    pub(super) fn new(session: Session, thinker: Thinker) -> Self {
        Self {
            focus: session.game().size().centre(),
            session,
            adviser: Adviser::new(thinker),
            typing: Typing::default(),
            complaint: None,
            helping: false,
            geometry: Geometry::default(),
            targets: Targets::new(),
        }
    }

    /// Catches up with the engine. The focus goes to a hint, and to a move that is out of view.
    pub(super) fn update(&mut self) -> Result<()> {
        if let Some(cell) = self.adviser.update(&mut self.session)? {
            self.complaint = None;
            if self.adviser.hint.is_some() || self.geometry.place(cell).is_none() {
                self.focus = cell;
            }
        }
        Ok(())
    }

    /// What Enter does when there is no cell for it to play.
    pub(super) fn prompt(&self) -> Option<(&'static str, Action)> {
        if self.session.game().status().is_over() {
            Some((
                "Press Enter to play again, with marks swapped.",
                Action::Rematch,
            ))
        } else if self.session.is_computers_turn() && self.session.can_redo() {
            Some((
                "Press Enter to let the computer play on from here.",
                Action::Resume,
            ))
        } else {
            None
        }
    }

    pub(super) fn handle(&mut self, input: Input) -> Next {
        self.complaint = None;
        if std::mem::take(&mut self.helping) {
            return Next::Stay;
        }
        let action = match input {
            Input::Key(key) => self.press(key),
            Input::Click(place) => self.targets.at(place),
            Input::Wheel(place, up) => match self.targets.at(place) {
                Some(Action::Travel(_)) => Some(self.travel_by(-up)),
                _ => self.step(0, up),
            },
            Input::Interrupt => Some(Action::Command(Command::Quit)),
        };
        action.map_or(Next::Stay, |action| self.act(action))
    }

    fn press(&mut self, key: KeyCode) -> Option<Action> {
        let size = self.session.game().size();
        match key {
            KeyCode::Left => return self.step(-1, 0),
            KeyCode::Right => return self.step(1, 0),
            KeyCode::Up => return self.step(0, 1),
            KeyCode::Down => return self.step(0, -1),
            KeyCode::PageUp | KeyCode::Char('[') => return Some(self.travel_by(-1)),
            KeyCode::PageDown | KeyCode::Char(']') => return Some(self.travel_by(1)),
            KeyCode::Home => return Some(Action::Travel(0)),
            KeyCode::End => return Some(Action::Travel(usize::MAX)),
            KeyCode::Enter => return self.submit(),
            KeyCode::Esc => self.typing = Typing::default(),
            KeyCode::Backspace => self.typing.backspace(),
            KeyCode::Char(c) => match self.typing.press(c, size) {
                Typed::Submit => return self.submit(),
                Typed::Step(right, up) => self.move_focus(right, up),
                Typed::Kept => {}
            },
            _ => {}
        }
        if let Ok(cell) = size.parse_cell(self.typing.entry()) {
            self.focus = cell;
        }
        None
    }

    fn submit(&mut self) -> Option<Action> {
        let (entry, game) = (self.typing.take(), self.session.game());
        match Entry::parse(&entry, game.size()) {
            Ok(Entry::Cell(cell)) => return Some(Action::Play(cell)),
            Ok(Entry::Command(command)) => return Some(Action::Command(command)),
            Err(error) if !entry.is_empty() => self.complaint = Some(error.to_string()),
            Err(_) => {
                return Some(
                    self.prompt()
                        .map_or(Action::Play(self.focus), |(_, action)| action),
                );
            }
        }
        None
    }

    /// Moves the focus, giving up any half-typed entry.
    fn step(&mut self, right: isize, up: isize) -> Option<Action> {
        self.typing = Typing::default();
        self.move_focus(right, up);
        None
    }

    fn move_focus(&mut self, right: isize, up: isize) {
        let size = self.session.game().size();
        self.focus = size.step(self.focus, right, up).unwrap_or(self.focus);
    }

    fn travel_by(&self, moves: isize) -> Action {
        Action::Travel(self.session.cursor().saturating_add_signed(moves))
    }

    fn act(&mut self, action: Action) -> Next {
        self.typing = Typing::default();
        let mut done = Ok(());
        match action {
            Action::Play(cell) => {
                self.focus = cell;
                done = self.session.play(cell);
            }
            Action::Travel(cursor) => self.session.travel(cursor),
            Action::Rematch => self.session.rematch(),
            Action::Command(Command::Undo) => done = self.session.undo(),
            Action::Command(Command::Redo) => done = self.session.redo(),
            Action::Command(Command::Reset) => self.session.reset(),
            Action::Resume => self.session.resume(),
            Action::Command(Command::Hint) if self.session.awaits_computer() => {
                done = Err(Refusal::OutOfTurn)
            }
            Action::Command(Command::Hint) => self.adviser.ask_hint(self.session.game()),
            Action::Command(Command::Outcomes) if Outlook::suits(self.session.game().size()) => {
                self.adviser.shows_outlooks ^= true
            }
            Action::Command(Command::Outcomes) => {
                self.complaint = Some(text::NO_OUTCOMES.to_owned())
            }
            Action::Command(Command::Help) => self.helping = true,
            Action::Command(Command::Setup) => return Next::Setup,
            Action::Command(Command::Quit) => return Next::Quit,
        }
        if let Err(refusal) = done {
            self.complaint = Some(refusal.to_string());
        }
        Next::Stay
    }
}
