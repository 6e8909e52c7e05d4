//! Which message tells of a move, a hint, a finding or an offer. The catalogue has their wording.
//!
//! No sentence for a terminal starts with a name or a comment, so neither can pass for a status.

mod advice;
mod board;
#[cfg(not(target_family = "wasm"))]
pub mod event;
mod exercise;
mod local;
mod opening;
mod practice;
mod review;
mod room;
mod speech;
mod status;

#[cfg(not(target_family = "wasm"))]
pub(crate) use advice::sureness;
pub use advice::{outcomes, short_value, value, values};
pub use board::Voice;
pub(crate) use exercise::heading;
#[cfg(not(target_family = "wasm"))]
pub(crate) use local::clock;
pub use local::{comment, level, resign, summary, title};
pub(crate) use local::{new_marks, suggestion, verdict, whereabouts};
pub(crate) use opening::opening;
pub use opening::{forbidden, kind, opening_choice, renju};
pub use practice::{example, findings, goal, outcome, survey_progress};
pub use review::{annotated, review_progress};
pub use room::{
    last_move_in_room, lost_connection, offer_made, room_details, room_ending, room_label,
    room_news, room_outcome, room_title,
};
pub(crate) use room::{room_remark, room_terms, room_verdict, void_status};
pub use speech::Speech;
pub(crate) use status::tab;
pub use status::{file_name, named_status, renju_ending, result, rules, safe_file_name, score};
