//! The rules of Noughts: K in a row on any board from 3×3 to 26×26.
//!
//! ```
//! use noughts_rules::{Game, Mark, Rules};
//!
//! let game = Game::from_move_list(Rules::CLASSIC, "1 4 2 5 3")?;
//! assert_eq!(game.status().winner(), Some(Mark::X));
//! assert_eq!(game.status().to_string(), "Winner: X");
//! # Ok::<(), noughts_rules::MoveListError>(())
//! ```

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
mod size;
mod status;
mod tree;
pub mod typed;

pub use cell::Cell;
pub use ending::Ending;
pub use game::{Game, PlayError};
pub use mark::Mark;
pub use notation::{CellError, MoveListError};
pub use position::PositionError;
pub use renju::Foul;
pub use rules::{Rules, RulesError};
pub use size::{Size, SizeError};
pub use status::{Status, Win};
pub use tree::Tree;
