//! The game page: what each input does.

use noughts_play::Session;
use noughts_rules::Cell;
use ratatui::crossterm::event::KeyCode;

use super::{
    Next,
    geometry::Geometry,
    input::Input,
    targets::Targets,
    typing::{Typed, Typing},
};
use crate::entry::{Command, Entry};

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Play(Cell),
    Travel(usize),
    Command(Command),
    Rematch,
}

pub(super) struct GamePage {
    pub(super) session: Session,
    pub(super) focus: Cell,
    pub(super) typing: Typing,
    /// Why the last input did nothing.
    pub(super) complaint: Option<String>,
    pub(super) helping: bool,
    pub(super) geometry: Geometry,
    pub(super) targets: Targets<Action>,
}

impl GamePage {
    pub(super) fn new(session: Session) -> Self {
        Self {
            focus: session.game().size().centre(),
            session,
            typing: Typing::default(),
            complaint: None,
            helping: false,
            geometry: Geometry::default(),
            targets: Targets::new(),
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
            Err(_) if game.status().is_over() => return Some(Action::Rematch),
            Err(_) => return Some(Action::Play(self.focus)),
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
            Action::Command(Command::Help) => self.helping = true,
            Action::Command(Command::Setup) => return Next::Setup,
            Action::Command(Command::Quit) => return Next::Quit,
        }
        self.complaint = done.err().map(|refusal| refusal.to_string());
        Next::Stay
    }
}
