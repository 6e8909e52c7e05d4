//! Which message tells of a move, a hint, a finding or an offer. The catalogue has their wording.
//!
//! No sentence for a terminal starts with a name or a comment, so neither can pass for a status.

mod advice;
mod board;
mod exercise;
mod local;
mod opening;
mod review;
mod room;
mod status;

pub use advice::{outcomes, short_value, value};
pub use board::Voice;
pub(crate) use exercise::heading;
pub use local::{comment, level, resign, summary, title};
pub(crate) use local::{suggestion, whereabouts};
pub(crate) use opening::opening;
pub use opening::{forbidden, kind, opening_choice, renju};
pub use review::{annotated, review_progress};
pub(crate) use room::room_remark;
pub use room::{
    last_move_in_room, lost_connection, offer_made, room_ending, room_label, room_news,
    room_outcome, room_title,
};
pub(crate) use status::tab;
pub use status::{named_status, renju_ending, result, rules, score};
