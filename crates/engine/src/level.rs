//! How well the computer plays.

use std::{fmt, str::FromStr};

/// How well the computer plays. All but `Best` do a fixed amount of work, so a seed repeats them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win that is in front of it, and often misses a block.
    Easy,
    /// Blocks and makes simple threats, but doesn't look ahead.
    #[default]
    Medium,
    /// Looks a few moves ahead, and now and then doesn't.
    Hard,
    /// Perfect where it can prove the result, and otherwise as strong as its budget allows.
    Best,
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("The level must be easy, medium, hard or best.")]
#[non_exhaustive]
pub struct UnknownLevel;

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// Its name in flags and links.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let mut levels = Self::ALL.iter().copied();
        levels
            .find(|level| level.name().eq_ignore_ascii_case(text))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
