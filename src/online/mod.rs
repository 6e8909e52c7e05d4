//! The terminal's side of an online room, shared by both modes.

mod command;
mod connection;
mod link;
mod seat;
mod table;

pub(crate) use command::Command;
pub(crate) use link::{Link, web_address};
pub(crate) use table::{Event, Table};
