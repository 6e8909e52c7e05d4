//! The setup page's clock, which is chosen from the usual ones or typed.

use noughts_play::room::{TimeControl, TimeControlError};
use noughts_rules::typed;
use noughts_words::{Text, ToText, t};
use ratatui::crossterm::event::KeyCode;

const LONGEST: usize = 12;

/// As it is written, like `3+2`. It is empty for no clock.
pub(super) struct ClockField {
    text: String,
    /// Whether a key adds to the text, and doesn't replace it.
    is_typed: bool,
}

impl ClockField {
    pub(super) fn new(control: Option<TimeControl>) -> Self {
        Self {
            text: control
                .map(|control| control.to_string())
                .unwrap_or_default(),
            is_typed: false,
        }
    }

    pub(super) fn is_set(&self) -> bool {
        !self.text.is_empty()
    }

    pub(super) fn read(&self) -> Result<Option<TimeControl>, TimeControlError> {
        self.is_set().then(|| self.text.parse()).transpose()
    }

    pub(super) fn adjust(&mut self, steps: isize) {
        if steps != 0 {
            let usual = TimeControl::usual();
            let written = Vec::from_iter(usual.iter().map(|(written, _)| written.as_str()));
            self.text = super::cycle(&written, &self.text, steps).to_owned();
            self.is_typed = false;
        }
    }

    /// Returns whether the key was one for typing a clock.
    pub(super) fn press(&mut self, key: KeyCode) -> bool {
        let typed = match key {
            KeyCode::Backspace => String::new(),
            KeyCode::Char(c) => typed::fold(&c.to_string()),
            _ => return false,
        };
        if key == KeyCode::Backspace {
            self.text.pop();
        } else if !typed.starts_with(|c: char| c.is_ascii_digit() || "+.,".contains(c)) {
            return false;
        } else if !self.is_typed {
            self.text = typed;
        } else if self.text.len() < LONGEST {
            self.text += &typed;
        }
        self.is_typed = true;
        true
    }

    pub(super) fn label(&self) -> Text {
        let usual = TimeControl::usual()
            .into_iter()
            .find(|(written, _)| *written == self.text);
        match usual {
            _ if self.text.is_empty() => t!("setup-no-clock"),
            Some((_, label)) if !self.is_typed => label,
            _ => self.text.text(),
        }
    }
}
