//! The buttons around a page's board, as data.

use noughts_rules::{Mark, Transform};
use noughts_words::Text;

use crate::actions::{Actions, Effect};

/// What each place on the page holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Buttons {
    /// Beside the status. There is room for three, and the one that most people want comes last.
    pub next: Vec<Control>,
    /// Under the notice, about what that says: a review's finding, or an offer.
    pub replies: Vec<Control>,
    /// With the answer to Why?.
    pub reasons: Vec<Control>,
    /// Under the board.
    pub controls: Vec<Control>,
    /// With the moves, for want of room elsewhere.
    pub overflow: Vec<Control>,
    /// In place of the moves, while a position is set up.
    pub tools: Vec<Control>,
    /// For work that goes on behind the page.
    pub background: Vec<Control>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Button(Button),
    /// A place of its own, so that nothing that arrives can put another button under the pointer.
    Slot(Option<Button>),
    /// A few words in a button's place.
    Remark(Text),
    /// Shows that the engine is at work.
    Thinking,
    /// Where a visitor types their name, and takes the free seat.
    Join,
    /// The room's link, to copy.
    Invitation,
    /// A link to the review of a room's game with this number.
    ReviewGame(u32),
    /// A link to the event with this id.
    BackToEvent(String),
    /// The review as a download.
    SaveReview,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Button {
    /// What the form sends.
    pub name: &'static str,
    pub value: String,
    pub label: Text,
    /// What is shown in the label's place. A screen reader still gets the label.
    pub short: Option<Text>,
    /// Small print before the label, and after it.
    pub count: Option<Text>,
    pub detail: Option<Text>,
    pub icon: Option<Icon>,
    pub shape: Shape,
    pub is_primary: bool,
    /// It has nothing to do. Disabling it would drop the focus, and lose a click on its way.
    pub is_idle: bool,
    pub is_pressed: Option<bool>,
    /// It gets the focus when whatever had that has gone.
    pub takes_focus: bool,
    /// The script presses it by itself: for the computer's `turn`, or for something `extra`.
    pub automatic: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Reset,
    Back,
    Forward,
    Bin,
    Swap,
    Mark(Mark),
    Transform(Transform),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    #[default]
    Plain,
    Wide,
    /// Only its icon.
    Bare,
    Pen,
    Switch,
    /// One of a swap2's choices.
    Choice,
}

impl Button {
    pub(super) fn new(name: &'static str, value: impl ToString, label: Text) -> Self {
        Self {
            name,
            value: value.to_string(),
            label,
            ..Self::default()
        }
    }

    pub(super) fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(super) fn short(mut self, short: Text) -> Self {
        self.short = Some(short);
        self
    }

    pub(super) fn shape(mut self, shape: Shape) -> Self {
        self.shape = shape;
        self
    }

    pub fn primary(mut self, is_primary: bool) -> Self {
        self.is_primary = is_primary;
        self
    }

    pub(super) fn idle(mut self, is_idle: bool) -> Self {
        self.is_idle = is_idle;
        self
    }

    pub(super) fn pressed(mut self, is_pressed: bool) -> Self {
        self.is_pressed = Some(is_pressed);
        self
    }

    pub(super) fn taking_focus(mut self) -> Self {
        self.takes_focus = true;
        self
    }

    pub(super) fn automatic(mut self, reason: &'static str) -> Self {
        self.automatic = Some(reason);
        self
    }

    /// The button of the row that does `effect`.
    pub fn of(actions: &Actions, effect: impl Into<Effect>) -> Self {
        Self::find(actions, &effect.into())
    }

    fn find(actions: &Actions, effect: &Effect) -> Self {
        let mut rows = actions.iter().filter(|action| action.effect == *effect);
        let button = rows.find_map(|action| {
            let (name, value) = action.field?;
            Some(Self::new(name, value, action.button.clone()).idle(action.is_idle))
        });
        debug_assert!(button.is_some(), "no row has a button for {effect:?}");
        button.unwrap_or_default()
    }
}

impl From<Button> for Control {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}
