//! What a state holds besides its link. Devices keep these, so a new field needs a default, and any
//! other change needs a new [`VERSION`] with a reader for the old one.
//!
//! A board or a game is held as its link, and moves as a list like `h8i9`. So no text needs an
//! escape, which the reader wouldn't undo. Unknown fields are refused, because it would skip them by
//! recursion, however deep they are nested.

use serde::{Deserialize, Serialize};

/// The first format had no number.
pub(super) const VERSION: u32 = 2;

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Stored {
    pub(super) version: u32,
    /// Of the game on the board.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) place: Place,
    /// What undo does: it goes back to the earlier game with this number, or restores this one.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) reopen: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) restore: Option<Game>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) earlier: Vec<Game>,
    /// Whether the clock is running.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ticking: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) ranks: String,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) exercise: Option<Exercise>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) draft: Option<Draft>,
    /// The link of a puzzle that has been asked for.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) puzzle: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) hint: Option<Hint>,
    /// The move that a warning has stopped.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) stopped: String,
    /// The cells that win, draw and lose.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) outcomes: Option<Vec<String>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) analysis: Analysis,
    /// For each position of the review, if it has been looked at.
    #[serde(skip_serializing_if = "is_default")]
    pub(super) review: Vec<Option<Variation>>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) practice: Option<Practice>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) order: Option<Order>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) survey: Option<Survey>,
}

/// Its set's state and how many games that left out, the task on the board, the outcomes' digits,
/// and whether it is over, shows its worksheet, and is for a class.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Practice(
    pub(super) String,
    pub(super) usize,
    pub(super) usize,
    pub(super) String,
    pub(super) [bool; 3],
);

/// A set that is being made: its board, idea, length or 0, count, misses and tasks.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Order(
    pub(super) String,
    pub(super) String,
    pub(super) [usize; 3],
    pub(super) Vec<String>,
);

/// Its waiting games and its findings, each as words with spaces between them. Then the evaluations
/// of the game under review, and how many games are done and left out.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Survey(
    pub(super) Vec<String>,
    pub(super) Vec<String>,
    pub(super) Vec<Option<Variation>>,
    pub(super) usize,
    pub(super) usize,
);

/// A game's link, and its place in the match.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Game(pub(super) String, pub(super) Place);

/// A game's number, its series' number, and the streak before it unless its score tells that.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Place(pub(super) u32, pub(super) u32, pub(super) Option<i32>);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Exercise {
    /// Of its board. A puzzle's has the length of its win too, and any other task's its goal.
    pub(super) link: String,
    pub(super) listed: String,
    pub(super) start: usize,
    pub(super) cursor: usize,
    pub(super) passed: usize,
    /// Places in the lists of [`super::convert`].
    pub(super) soundness: usize,
    pub(super) grade: Option<usize>,
    /// After how many moves it was made, and its verdict.
    pub(super) forecast: Option<(usize, Variation)>,
    pub(super) retry: bool,
    pub(super) daily: bool,
    pub(super) test: bool,
    pub(super) waiting: bool,
    pub(super) spoiled: bool,
}

/// Its board's link, its pen, and its edits: `xh8` puts an X down, `-h8` takes it off, `-` clears,
/// and `~0` moves all marks by that place in `Transform::ALL`.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Draft(pub(super) String, pub(super) String, pub(super) Vec<String>);

/// The move, whether it is the only one, and whether it is shown.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Hint(pub(super) Variation, pub(super) bool, pub(super) bool);

/// The best moves, the rounds so far, and whether the last has been.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Analysis(pub(super) Vec<Variation>, pub(super) u32, pub(super) bool);

/// X's chances, whether they are proven, the moves to a win, the moves, a review's effort,
/// and whether no win is faster.
#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Variation(
    pub(super) u8,
    pub(super) bool,
    pub(super) Option<u16>,
    pub(super) String,
    pub(super) usize,
    #[serde(default)] pub(super) bool,
);

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
