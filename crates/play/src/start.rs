//! How one game started and how far that has got, and the same as text for links and files.

use noughts_rules::{Mark, Rules};
use serde::{Deserialize, Serialize};

use crate::{
    Opening, Refusal,
    fields::{Expected, FieldError, Fields, Query, key},
};

/// Its serde form is its text in a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) enum Start {
    #[default]
    Free,
    Balanced {
        /// The game before had the same opening, so the next gets another.
        is_rematch: bool,
    },
    Swap2 {
        /// The second player chose to add two marks.
        has_added: bool,
        /// The mark that the opener ended with. Until then the opener holds X.
        opener: Option<Mark>,
    },
}

/// What a swap2 is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Swap2Step {
    /// The opener places X, O and X.
    Open,
    /// The other player takes a mark, or chooses to add two.
    Choose,
    /// That player places O and X.
    Add,
    /// The opener takes a mark.
    ChooseAgain,
}

/// The marks on the board at the first choice, and at the second.
pub(crate) const fn swap2_length(has_added: bool) -> usize {
    if has_added { 5 } else { 3 }
}

impl Swap2Step {
    /// Whether it is for taking a mark, and not for placing marks.
    pub fn is_choice(self) -> bool {
        matches!(self, Self::Choose | Self::ChooseAgain)
    }

    /// The mark that is held, for now, by whoever takes this step.
    pub(crate) fn taker(self) -> Mark {
        match self {
            Self::Open | Self::ChooseAgain => Mark::X,
            Self::Choose | Self::Add => Mark::O,
        }
    }

    /// The swap2 once this step's taker has chosen `mark`.
    pub(crate) fn taking(self, mark: Mark) -> Start {
        Start::Swap2 {
            has_added: self == Self::ChooseAgain,
            opener: Some(if mark == self.taker() {
                Mark::X
            } else {
                Mark::O
            }),
        }
    }
}

/// SGF's colours for X and O.
const COLOURS: [&str; 2] = ["B", "W"];

impl Start {
    /// A swap2 whose second player has chosen to add two marks.
    pub(crate) const ADDING: Self = Self::Swap2 {
        has_added: true,
        opener: None,
    };

    pub(crate) fn new(opening: Opening) -> Self {
        match opening {
            Opening::Free => Self::Free,
            Opening::Balanced => Self::Balanced { is_rematch: false },
            Opening::Swap2 => Self::Swap2 {
                has_added: false,
                opener: None,
            },
        }
    }

    pub(crate) fn opening(self) -> Opening {
        match self {
            Self::Free => Opening::Free,
            Self::Balanced { .. } => Opening::Balanced,
            Self::Swap2 { .. } => Opening::Swap2,
        }
    }

    /// The mark that is now held by whoever began the game as X.
    pub(crate) fn opener(self) -> Mark {
        match self {
            Self::Swap2 {
                opener: Some(mark), ..
            } => mark,
            _ => Mark::X,
        }
    }

    /// What a swap2 that is under way waits for, with `played` marks on the board.
    pub(crate) fn swap2_step(self, played: usize) -> Option<Swap2Step> {
        let Self::Swap2 {
            has_added,
            opener: None,
        } = self
        else {
            return None;
        };
        Some(match (has_added, played < swap2_length(has_added)) {
            (false, true) => Swap2Step::Open,
            (false, false) => Swap2Step::Choose,
            (true, true) => Swap2Step::Add,
            (true, false) => Swap2Step::ChooseAgain,
        })
    }

    /// Who placed the last of `played` marks, unless a choice has followed it.
    pub(crate) fn placer(self, played: usize) -> Option<Mark> {
        let (placer, before) = match self.swap2_step(played)? {
            Swap2Step::Open | Swap2Step::Choose => (Mark::X, 0),
            Swap2Step::Add | Swap2Step::ChooseAgain => (Mark::O, swap2_length(false)),
        };
        (played > before).then_some(placer)
    }

    pub(crate) fn from_link(fields: &Fields, rules: Rules) -> Result<Self, FieldError> {
        let opening: Opening = fields.parsed("opening")?.unwrap_or_default();
        if !opening.suits(rules) {
            return Err(FieldError::new(Refusal::NoSuchOpening));
        }
        let mark = |text: &str| Mark::BOTH.into_iter().find(|&mark| key(mark) == text);
        Ok(match opening {
            Opening::Free => Self::Free,
            Opening::Balanced => Self::Balanced {
                is_rematch: fields.flag("rematch")?,
            },
            Opening::Swap2 => Self::Swap2 {
                has_added: fields.flag("added")?,
                opener: fields.read("opener", Expected::Mark, mark)?,
            },
        })
    }

    pub(crate) fn add_to_link(self, query: &mut Query) {
        query.unless_default("opening", self.opening());
        match self {
            Self::Free => {}
            Self::Balanced { is_rematch } => query.flag("rematch", is_rematch),
            Self::Swap2 { has_added, opener } => {
                query.flag("added", has_added);
                query.add("opener", opener.map_or("", key));
            }
        }
    }

    /// Reads SGF's `XO`, such as `swap2 added W`. One that this release doesn't know is free.
    pub(crate) fn from_file(text: &str) -> Self {
        let has = |word: &str| {
            text.split_whitespace()
                .any(|own| own.eq_ignore_ascii_case(word))
        };
        let name = text.split_whitespace().next().unwrap_or_default();
        match name.parse().unwrap_or_default() {
            Opening::Swap2 => Self::Swap2 {
                has_added: has("added"),
                opener: Mark::BOTH
                    .into_iter()
                    .find(|mark| has(COLOURS[mark.index()])),
            },
            opening => Self::new(opening),
        }
    }

    pub(crate) fn for_file(self) -> String {
        let opening = (self != Self::Free).then(|| self.opening().to_string());
        let Self::Swap2 { has_added, opener } = self else {
            return opening.unwrap_or_default();
        };
        let colour = opener.map(|mark| COLOURS[mark.index()].to_owned());
        let words = [opening, has_added.then(|| "added".to_owned()), colour];
        Vec::from_iter(words.into_iter().flatten()).join(" ")
    }
}

impl From<String> for Start {
    fn from(text: String) -> Self {
        Self::from_file(&text)
    }
}

impl From<Start> for String {
    fn from(start: Start) -> Self {
        start.for_file()
    }
}
