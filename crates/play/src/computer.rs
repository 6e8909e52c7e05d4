//! Which marks the computer plays.

use std::{fmt, str::FromStr};

use noughts_rules::Mark;
use noughts_words::{Text, ToText, t};

/// The marks that the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Computer {
    /// Two people play.
    #[default]
    Neither,
    /// A person plays the other mark.
    Plays(Mark),
    /// It plays itself.
    Both,
}

/// The text names no [`Computer`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct UnknownComputer;

impl ToText for UnknownComputer {
    fn text(&self) -> Text {
        t!("unknown-computer")
    }
}

impl Computer {
    /// Every choice, in the order that menus offer them.
    pub const ALL: [Self; 4] = [
        Self::Neither,
        Self::Plays(Mark::O),
        Self::Plays(Mark::X),
        Self::Both,
    ];

    /// The choice in which it has just the marks that it `plays`.
    pub(crate) fn playing(plays: impl Fn(Mark) -> bool) -> Self {
        match Mark::BOTH.map(plays) {
            [false, false] => Self::Neither,
            [true, false] => Self::Plays(Mark::X),
            [false, true] => Self::Plays(Mark::O),
            [true, true] => Self::Both,
        }
    }

    /// Whether it plays `mark`.
    pub fn plays(self, mark: Mark) -> bool {
        self == Self::Both || self == Self::Plays(mark)
    }

    /// The same players with their marks swapped.
    #[must_use]
    pub fn swapped(self) -> Self {
        match self {
            Self::Plays(mark) => Self::Plays(mark.other()),
            same => same,
        }
    }
}

impl FromStr for Computer {
    type Err = UnknownComputer;

    fn from_str(text: &str) -> Result<Self, UnknownComputer> {
        let named = |computer: &Self| computer.to_string().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(named).ok_or(UnknownComputer)
    }
}

/// Its name in flags and links.
impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Neither => "none",
            Self::Plays(Mark::X) => "x",
            Self::Plays(Mark::O) => "o",
            Self::Both => "both",
        })
    }
}
