//! The button for a row of the table of actions.
//!
//! A button with nothing to do only looks idle. Disabling it would drop the focus, and would lose a
//! click made while the move before it is still on its way.

use maud::{Markup, Render, html};
use noughts_play::actions::{Action, Effect};

use super::art;

#[derive(Default)]
pub(super) struct Button {
    form: &'static str,
    label: &'static str,
    is_idle: bool,
    class: &'static str,
    icon: Option<&'static str>,
    /// What is shown in the label's place. A screen reader still gets the label.
    short: Option<Markup>,
    is_pressed: Option<bool>,
    closes_sheet: bool,
}

impl Button {
    pub(super) fn new(action: &Action<Effect>) -> Self {
        Self {
            form: action.form.unwrap_or_default(),
            label: action.button,
            is_idle: action.is_idle,
            ..Self::default()
        }
    }

    pub(super) fn idle(self, is_idle: bool) -> Self {
        Self { is_idle, ..self }
    }

    pub(super) fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub(super) fn icon(mut self, icon: &'static str) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(super) fn short(mut self, short: impl Render) -> Self {
        self.short = Some(short.render());
        self
    }

    pub(super) fn switch(mut self, is_on: bool) -> Self {
        self.is_pressed = Some(is_on);
        self.class("switch")
    }

    pub(super) fn closing_sheet(mut self) -> Self {
        self.closes_sheet = true;
        self
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        let unseen_label = self.short.as_ref().map(|_| self.label);
        html! {
            button.(self.class).idle[self.is_idle] name="do" value=(self.form) aria-label=[unseen_label]
                title=[unseen_label.filter(|_| self.icon.is_some())]
                aria-pressed=[self.is_pressed] data-closes[self.closes_sheet] {
                @if let Some(icon) = self.icon { (art::icon(icon)) }
                @if let Some(short) = &self.short { (short) } @else { (self.label) }
            }
        }
    }
}
