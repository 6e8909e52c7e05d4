//! The rules of Noughts: K in a row on any board from 3×3 to 26×26.
//!
//! ```
//! use noughts_rules::{Game, Mark, Rules};
//! use noughts_words::ToText;
//!
//! let game = Game::from_move_list(Rules::CLASSIC, "1 4 2 5 3")?;
//! assert_eq!(game.status().winner(), Some(Mark::X));
//! assert_eq!(game.status().text().to_string(), "Winner: X");
//! # Ok::<(), noughts_rules::MoveListError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Choose a board, and what wins on it | [`Rules::CLASSIC`], [`Rules::new`], [`Rules::renju`] |
//! | Play | [`Game::new`], [`Game::legal_moves`], [`Game::play`], [`Game::undo`], [`Game::status`] |
//! | Start from any marks | [`Setup`], [`Game::at`] |
//! | Read or write moves | [`Game::from_move_list`], [`Game::move_list`] |
//! | Parse a mark or a size | `"x".parse::<`[`Mark`]`>()`, `"7x6".parse::<`[`Size`]`>()` |
//! | Read or write a game file | [`record::Record`] |
//! | Store [`Rules`], a [`Game`] or a [`Mark`] | The `serde` feature |

mod cell;
mod ending;
mod game;
mod mark;
mod notation;
mod position;
pub mod record;
mod renju;
mod rules;
#[cfg(feature = "serde")]
mod serial;
mod setup;
mod size;
mod status;
mod transform;
mod tree;
pub mod typed;

pub use cell::Cell;
pub use ending::Ending;
pub use game::{Game, PlayError};
pub use mark::{Mark, MarkError};
pub use notation::{CellError, MoveListError};
pub use renju::Foul;
pub use rules::{Rules, RulesError};
#[cfg(feature = "serde")]
pub use serial::PlainSetup;
pub use setup::{Setup, SetupError};
pub use size::{Size, SizeError};
pub use status::{Status, Win};
pub use transform::Transform;
pub use tree::Tree;
