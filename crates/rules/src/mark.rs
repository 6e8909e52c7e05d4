//! The two marks.

use std::{fmt, str::FromStr};

use noughts_words::{Text, ToText, t};

use crate::typed;

/// What a player puts in a cell.
///
/// ```
/// use noughts_rules::Mark;
///
/// assert_eq!("x".parse(), Ok(Mark::X));
/// assert_eq!(" O ".parse(), Ok(Mark::O));
/// assert_eq!(Mark::X.other().to_string(), "O");
/// assert!("xo".parse::<Mark>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Mark {
    /// Moves first.
    X,
    /// Moves second.
    O,
}

/// The text names no [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct MarkError(String);

impl Mark {
    /// Both marks, in playing order.
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    /// The opponent's mark.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// Who moves once `played` moves have been made, if X began.
    pub const fn after(played: usize) -> Self {
        Self::BOTH[played % 2]
    }

    /// 0 for X and 1 for O, for arrays that hold one value a mark.
    pub const fn index(self) -> usize {
        self as usize
    }
}

/// Reads `X` or `O`, in either case and with any space around it.
impl FromStr for Mark {
    type Err = MarkError;

    fn from_str(text: &str) -> Result<Self, MarkError> {
        match typed::fold(text).as_str() {
            "x" => Ok(Self::X),
            "o" => Ok(Self::O),
            _ => Err(MarkError(text.to_owned())),
        }
    }
}

impl Mark {
    const fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.letter())
    }
}

impl ToText for Mark {
    fn text(&self) -> Text {
        Text::fixed(self.letter())
    }
}

impl ToText for MarkError {
    fn text(&self) -> Text {
        t!("unknown-mark", typed = typed::quote(&self.0))
    }
}
