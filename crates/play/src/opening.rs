//! How games start.

use std::{fmt, str::FromStr};

use noughts_rules::Rules;
use serde::{Deserialize, Serialize};

/// How games start. On a large board X wins from a free opening, and the others make up for that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    /// On an empty board.
    #[default]
    Free,
    /// From a few given moves that the engine rates as even.
    Balanced,
    /// One player places X, O and X. The other chooses a mark, or adds O and X and hands the
    /// choice back.
    Swap2,
}

/// The text names no [`Opening`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The opening must be free, balanced or swap2.")]
pub struct UnknownOpening;

impl Opening {
    /// Every choice, in the order that menus offer them.
    pub const ALL: &[Self] = &[Self::Free, Self::Balanced, Self::Swap2];

    /// Whether games under `rules` can start this way. With fewer than 36 cells or with three in a
    /// row, a few moves decide the game.
    pub fn suits(self, rules: Rules) -> bool {
        self == Self::Free || (rules.size().area() >= 36 && rules.k() >= 4)
    }
}

impl FromStr for Opening {
    type Err = UnknownOpening;

    fn from_str(text: &str) -> Result<Self, UnknownOpening> {
        let named = |opening: &Self| opening.to_string().eq_ignore_ascii_case(text);
        Self::ALL.iter().copied().find(named).ok_or(UnknownOpening)
    }
}

/// Its name in flags, links and files.
impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Free => "free",
            Self::Balanced => "balanced",
            Self::Swap2 => "swap2",
        })
    }
}
