//! One row of the table of actions, and the steps that build it.

use noughts_rules::Size;
use noughts_words::Text;

use super::Effect;

/// Reads what follows an action's word in a line, or gives `None` if that isn't for this action.
pub type Reader = fn(&str, Size) -> Option<Result<Effect, Text>>;

/// One thing that a player can ask for. An empty text is shown nowhere.
#[derive(Clone, Debug)]
pub struct Action {
    pub effect: Effect,
    /// What can be typed for it, in both terminal modes. Help shows the first.
    pub words: &'static [&'static str],
    /// What line mode also takes for it just now, before any row's words.
    pub answers: &'static [&'static str],
    /// How line mode reads anything after one of its words.
    pub reader: Option<Reader>,
    /// Its key in full screen.
    pub key: Option<char>,
    /// What stands beside the key at the foot of the screen.
    pub label: Text,
    /// Whether its key waits for Enter, because one stray press must not end the game.
    pub needs_enter: bool,
    /// Whether line mode takes it at once while the engine is thinking. Other lines wait their turn.
    pub interrupts: bool,
    /// How much it matters now, if it does.
    pub priority: Option<Priority>,
    /// How line mode suggests it, after the word "Type".
    pub prompt: Text,
    /// The name and the value of its button in the page's form.
    pub field: Option<(&'static str, &'static str)>,
    /// The words on the page's button.
    pub button: Text,
    /// Whether the page lists that button under More.
    pub is_in_menu: bool,
    /// Whether it has nothing to do now. Its button then looks idle, and keeps its place.
    pub is_idle: bool,
    pub section: Section,
    /// Its line in the help of line mode.
    pub word_help: Text,
    /// Its line in the help of full screen.
    pub key_help: Text,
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

/// It is boxed, since copying a whole row at each step would take much code.
pub(super) type Row = Box<Action>;

impl Action {
    pub(super) fn of(effect: impl Into<Effect>) -> Row {
        Self::doing(effect.into())
    }

    fn doing(effect: Effect) -> Row {
        Box::new(Self {
            effect,
            words: &[],
            answers: &[],
            reader: None,
            key: None,
            label: Text::default(),
            needs_enter: false,
            interrupts: false,
            priority: None,
            prompt: Text::default(),
            field: None,
            button: Text::default(),
            is_in_menu: false,
            is_idle: false,
            section: Section::Game,
            word_help: Text::default(),
            key_help: Text::default(),
            is_featured: false,
        })
    }

    pub(super) fn words(mut self: Row, words: &'static [&'static str]) -> Row {
        self.words = words;
        self
    }

    pub(super) fn answers(mut self: Row, answers: &'static [&'static str]) -> Row {
        self.answers = answers;
        self
    }

    pub(super) fn reading(mut self: Row, reader: Reader) -> Row {
        self.reader = Some(reader);
        self
    }

    pub(super) fn key(mut self: Row, key: char, label: Text) -> Row {
        (self.key, self.label) = (Some(key), label);
        self
    }

    pub(super) fn needing_enter(mut self: Row) -> Row {
        self.needs_enter = true;
        self
    }

    pub(super) fn interrupting(mut self: Row) -> Row {
        self.interrupts = true;
        self
    }

    pub(super) fn offered(mut self: Row, priority: Priority, is_offered: bool) -> Row {
        self.priority = self.priority.or(is_offered.then_some(priority));
        self
    }

    pub(super) fn prompt(mut self: Row, prompt: Text) -> Row {
        self.prompt = prompt;
        self
    }

    /// A button that the page's form sends as `do=value`.
    pub(super) fn button(self: Row, value: &'static str, button: Text) -> Row {
        self.field("do", value, button)
    }

    pub(super) fn field(
        mut self: Row,
        name: &'static str,
        value: &'static str,
        button: Text,
    ) -> Row {
        (self.field, self.button) = (Some((name, value)), button);
        self
    }

    pub(super) fn in_menu(mut self: Row, is_in_menu: bool) -> Row {
        self.is_in_menu = is_in_menu;
        self
    }

    pub(super) fn idle(mut self: Row, is_idle: bool) -> Row {
        self.is_idle = is_idle;
        self
    }

    /// Its line in both terminal modes.
    pub(super) fn help(self: Row, help: Text) -> Row {
        self.word_help(help.clone()).key_help(help)
    }

    pub(super) fn word_help(mut self: Row, word_help: Text) -> Row {
        self.word_help = word_help;
        self
    }

    pub(super) fn key_help(mut self: Row, key_help: Text) -> Row {
        self.key_help = key_help;
        self
    }

    pub(super) fn featured(mut self: Row) -> Row {
        self.is_featured = true;
        self
    }
}
