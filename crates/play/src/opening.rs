//! How games start.

use noughts_rules::Rules;
use noughts_words::{Text, ToText, t};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// How games start. On a large board X wins from a free opening, and the others make up for that.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownOpening, parse_err_fn = unknown)]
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
#[error("{}", self.text())]
pub struct UnknownOpening;

impl ToText for UnknownOpening {
    fn text(&self) -> Text {
        t!("unknown-opening")
    }
}

fn unknown(_text: &str) -> UnknownOpening {
    UnknownOpening
}

impl Opening {
    /// Every choice, in the order that menus offer them.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Whether games under `rules` can start this way. With fewer than 36 cells or with three in a
    /// row, a few moves decide the game.
    pub fn suits(self, rules: Rules) -> bool {
        self == Self::Free || (rules.size().area() >= 36 && rules.k() >= 4)
    }
}
