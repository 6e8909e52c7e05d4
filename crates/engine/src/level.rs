//! How well the computer plays.

use std::{fmt, str::FromStr};

use noughts_rules::{Rules, Size};
use noughts_words::{Text, ToText, t};

/// How well the computer plays: one of twelve steps, four of which have names. All but `Best` do a
/// fixed amount of work, so a seed repeats them.
///
/// ```
/// use noughts_engine::Level;
///
/// assert_eq!("8".parse(), Ok(Level::Hard));
/// assert!(Level::numbered(7).is_some_and(|level| level < Level::Hard));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Takes a win that is in front of it, and often misses a block.
    Easy = 1,
    Two,
    Three,
    /// Blocks and makes simple threats, but hardly looks ahead.
    #[default]
    Medium,
    Five,
    Six,
    Seven,
    /// Looks several moves ahead, and misses longer sequences.
    Hard,
    Nine,
    Ten,
    Eleven,
    /// Perfect where it can prove the result, and otherwise as strong as its budget allows.
    Best,
}

/// The text names no [`Level`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.text())]
pub struct UnknownLevel;

impl Level {
    /// The levels that have names, weakest first.
    pub const NAMED: &[Self] = &[Self::Easy, Self::Medium, Self::Hard, Self::Best];

    /// Levels 1 to 12.
    pub const LADDER: &[Self] = {
        use Level::*;
        &[
            Easy, Two, Three, Medium, Five, Six, Seven, Hard, Nine, Ten, Eleven, Best,
        ]
    };

    /// The levels to offer on a board: each takes at least 60% of the points from the one before.
    /// On a small board the higher ones tie, because they all win as X, or all draw.
    pub fn listed(rules: Rules) -> &'static [Self] {
        use Level::*;
        match rules.size().area() {
            _ if rules.size() == Size::CLASSIC => Self::NAMED,
            ..=56 => &[Easy, Two, Medium, Best],
            57..=120 => &[Easy, Two, Medium, Six, Best],
            _ => Self::LADDER,
        }
    }

    /// The level with this number, if that is from 1 to 12.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::LADDER.get(number.checked_sub(1)?).copied()
    }

    /// Its place on the ladder, from 1 to 12.
    pub fn number(self) -> usize {
        self as usize
    }

    /// Its name in flags and links, which is its number if it has no other.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Two => "2",
            Self::Three => "3",
            Self::Medium => "medium",
            Self::Five => "5",
            Self::Six => "6",
            Self::Seven => "7",
            Self::Hard => "hard",
            Self::Nine => "9",
            Self::Ten => "10",
            Self::Eleven => "11",
            Self::Best => "best",
        }
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        let mut levels = Self::NAMED.iter().copied();
        let named = levels.find(|level| level.name().eq_ignore_ascii_case(text));
        named
            .or_else(|| Self::numbered(noughts_rules::typed::number(text)?))
            .ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Its name for a player, or its number.
impl ToText for Level {
    fn text(&self) -> Text {
        match self {
            Self::Easy => t!("level-easy"),
            Self::Medium => t!("level-medium"),
            Self::Hard => t!("level-hard"),
            Self::Best => t!("level-best"),
            _ => self.number().text(),
        }
    }
}

impl ToText for UnknownLevel {
    fn text(&self) -> Text {
        t!("unknown-level")
    }
}
