//! One row of the table of actions, and the steps that build it.

/// One thing that a player can ask for. An empty text is shown nowhere.
#[derive(Clone, Debug)]
pub struct Action<E> {
    pub effect: E,
    /// What can be typed for it, in both terminal modes. Help shows the first.
    pub words: &'static [&'static str],
    /// Its key in full screen.
    pub key: Option<char>,
    /// What stands beside the key at the foot of the screen.
    pub label: &'static str,
    /// Whether its key waits for Enter, because one stray press must not end the game.
    pub needs_enter: bool,
    /// Whether line mode takes it at once while the engine is thinking. Other lines wait their turn.
    pub interrupts: bool,
    /// How much it matters now, if it does.
    pub priority: Option<Priority>,
    /// How line mode suggests it, after the word "Type".
    pub prompt: &'static str,
    /// The value of `do` in the page's form.
    pub form: Option<&'static str>,
    /// The words on the page's button.
    pub button: &'static str,
    /// Whether the page lists that button under More.
    pub is_in_menu: bool,
    /// Whether it has nothing to do now. Its button then looks idle, and keeps its place.
    pub is_idle: bool,
    pub section: Section,
    /// Its line in the help of line mode.
    pub word_help: &'static str,
    /// Its line in the help of full screen.
    pub key_help: &'static str,
    /// Whether full screen's first page of help has it, whatever its section.
    pub is_featured: bool,
}

/// How much an action matters now, from most to least. A narrow screen drops the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// The coach suggests it, after this many others.
    Suggested(usize),
    /// What has the board is waiting for it.
    Wanted,
    /// It is on every screen.
    Always,
    Useful,
    Spare,
}

/// A part of the help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Game,
    LookingBack,
    Learning,
}

impl<E> Action<E> {
    pub(super) fn new(effect: impl Into<E>) -> Self {
        Self {
            effect: effect.into(),
            words: &[],
            key: None,
            label: "",
            needs_enter: false,
            interrupts: false,
            priority: None,
            prompt: "",
            form: None,
            button: "",
            is_in_menu: false,
            is_idle: false,
            section: Section::Game,
            word_help: "",
            key_help: "",
            is_featured: false,
        }
    }

    pub(super) fn words(self, words: &'static [&'static str]) -> Self {
        Self { words, ..self }
    }

    pub(super) fn key(self, key: char, label: &'static str) -> Self {
        let key = Some(key);
        Self { key, label, ..self }
    }

    pub(super) fn needing_enter(mut self) -> Self {
        self.needs_enter = true;
        self
    }

    pub(super) fn interrupting(mut self) -> Self {
        self.interrupts = true;
        self
    }

    pub(super) fn offered(self, priority: Priority, is_offered: bool) -> Self {
        let priority = self.priority.or(is_offered.then_some(priority));
        Self { priority, ..self }
    }

    pub(super) fn prompt(self, prompt: &'static str) -> Self {
        Self { prompt, ..self }
    }

    pub(super) fn button(mut self, form: &'static str, button: &'static str) -> Self {
        (self.form, self.button) = (Some(form), button);
        self
    }

    pub(super) fn in_menu(self, is_in_menu: bool) -> Self {
        Self { is_in_menu, ..self }
    }

    pub(super) fn idle(self, is_idle: bool) -> Self {
        Self { is_idle, ..self }
    }

    /// Its line in both terminal modes.
    pub(super) fn help(self, help: &'static str) -> Self {
        self.word_help(help).key_help(help)
    }

    pub(super) fn word_help(self, word_help: &'static str) -> Self {
        Self { word_help, ..self }
    }

    pub(super) fn key_help(self, key_help: &'static str) -> Self {
        Self { key_help, ..self }
    }

    pub(super) fn featured(mut self) -> Self {
        self.is_featured = true;
        self
    }
}
