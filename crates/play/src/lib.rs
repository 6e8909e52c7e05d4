//! The pure state machines behind every Noughts interface. Nothing here does I/O.
//!
//! ```
//! use noughts_play::Session;
//! use noughts_rules::{Game, Mark, Rules};
//!
//! let mut session = Session::new(Game::from_move_list(Rules::CLASSIC, "1 4 2 5 3")?);
//! assert_eq!(session.score().wins(Mark::X), 1);
//! session.undo()?;
//! assert_eq!(session.score().wins(Mark::X), 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod computer;
mod name;
pub mod room;
mod score;
mod session;

pub use computer::{Computer, UnknownComputer};
pub use name::{Name, NameError};
pub use score::Score;
pub use session::{Refusal, Session};
