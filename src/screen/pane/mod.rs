//! A board with its panel, status and keys, whoever's game it shows: what each input asks for.

mod art;
mod board;
mod geometry;
mod panel;
mod scene;
mod typing;
mod view;

use noughts_play::{actions::Actions, local::Branch};
use noughts_rules::{Cell, Size};
use ratatui::{crossterm::event::KeyCode, text::Text};

use super::{input::Input, targets::Targets};
use geometry::Geometry;
pub(super) use scene::{Player, Scene};
use typing::{Typed, Typing};
pub(super) use view::HelpPage;

const FOREIGN: &str = "That letter is no column and no key. Press Esc, then use Latin letters.";

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture<E> {
    Play(Cell),
    /// Enter with nothing typed: answer the prompt if there is one, or else play the focus.
    Confirm,
    Travel(usize),
    TravelBy(isize),
    Enter(Branch),
    /// Step through the variation of this move of the analysis.
    Candidate(Cell),
    /// What a row of the table of actions does.
    Action(E),
}

pub(super) struct Pane<E> {
    pub(super) focus: Cell,
    /// Why the last input did nothing.
    pub(super) complaint: Option<String>,
    /// A title and a text laid over everything, until the next input.
    pub(super) overlay: Option<(String, Text<'static>)>,
    size: Size,
    typing: Typing,
    geometry: Geometry,
    targets: Targets<Gesture<E>>,
}

impl<E: Clone> Pane<E> {
    pub(super) fn new(size: Size) -> Self {
        Self {
            focus: size.centre(),
            complaint: None,
            overlay: None,
            size,
            typing: Typing::default(),
            geometry: Geometry::default(),
            targets: Targets::new(),
        }
    }

    /// Scrolls to `cell` if it is out of view.
    pub(super) fn reveal(&mut self, cell: Cell) {
        if self.geometry.place(cell).is_none() {
            self.focus = cell;
        }
    }

    pub(super) fn handle(&mut self, input: Input, actions: &Actions<E>) -> Option<Gesture<E>> {
        self.complaint = None;
        if self.overlay.take().is_some() {
            return None;
        }
        let gesture = match input {
            Input::Key(key) => self.press(key, actions),
            Input::Click(place) => self.targets.at(place),
            Input::Wheel(place, up) => match self.targets.at(place) {
                Some(Gesture::Travel(_) | Gesture::Enter(_)) => Some(Gesture::TravelBy(-up)),
                _ => self.step(0, up),
            },
            Input::Interrupt | Input::Suspend => None,
        }?;
        self.typing = Typing::default();
        if let Gesture::Play(cell) = gesture {
            self.focus = cell;
        }
        Some(gesture)
    }

    fn press(&mut self, key: KeyCode, actions: &Actions<E>) -> Option<Gesture<E>> {
        match key {
            KeyCode::Left => return self.step(-1, 0),
            KeyCode::Right => return self.step(1, 0),
            KeyCode::Up => return self.step(0, 1),
            KeyCode::Down => return self.step(0, -1),
            KeyCode::PageUp | KeyCode::Char('[') => return Some(Gesture::TravelBy(-1)),
            KeyCode::PageDown | KeyCode::Char(']') => return Some(Gesture::TravelBy(1)),
            KeyCode::Home => return Some(Gesture::Travel(0)),
            KeyCode::End => return Some(Gesture::Travel(usize::MAX)),
            KeyCode::Tab => return action_of("\t", actions),
            KeyCode::Enter if let Some(column) = self.typing.take_lone_column() => {
                let (row, focus) = (self.focus.row() + 1, self.focus);
                self.complaint = Some(format!(
                    "{column} moves, and is also a column. Type a cell like {column}{row}, or press Enter again to play {focus}."
                ));
            }
            KeyCode::Enter => return self.submit(actions),
            KeyCode::Esc => self.typing = Typing::default(),
            KeyCode::Backspace => self.typing.backspace(),
            KeyCode::Char(c) => match self.typing.press(c, self.size, actions) {
                Typed::Submit => return self.submit(actions),
                Typed::Step(right, up) => self.move_focus(right, up),
                Typed::Foreign => self.complaint = Some(FOREIGN.to_owned()),
                Typed::Kept => {}
            },
            _ => {}
        }
        if let Ok(cell) = self.size.parse_cell(self.typing.entry()) {
            self.focus = cell;
        }
        None
    }

    fn submit(&mut self, actions: &Actions<E>) -> Option<Gesture<E>> {
        let entry = self.typing.take(actions);
        match self.size.parse_cell(&entry) {
            _ if let Some(gesture) = action_of(&entry, actions) => Some(gesture),
            Ok(cell) => Some(Gesture::Play(cell)),
            Err(_) if entry.is_empty() => Some(Gesture::Confirm),
            Err(error) => {
                self.complaint = Some(error.to_string());
                None
            }
        }
    }

    /// Moves the focus, giving up any half-typed entry.
    fn step(&mut self, right: isize, up: isize) -> Option<Gesture<E>> {
        self.typing = Typing::default();
        self.move_focus(right, up);
        None
    }

    fn move_focus(&mut self, right: isize, up: isize) {
        self.focus = self.size.step(self.focus, right, up).unwrap_or(self.focus);
    }
}

fn action_of<E: Clone>(entry: &str, actions: &Actions<E>) -> Option<Gesture<E>> {
    let action = actions.by_key_or_word(entry)?;
    Some(Gesture::Action(action.effect.clone()))
}
