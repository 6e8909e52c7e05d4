//! The terminal's side of an online room, shared by both modes.

mod clock;
mod connection;
mod games;
mod http;
mod last_room;
mod link;
mod outbox;
mod own_server;
mod plan;
mod seat;
mod share;
mod table;

pub(crate) use games::save_games;
pub(crate) use http::web_address;
pub(crate) use last_room::LastRoom;
pub(crate) use link::Link;
pub(crate) use own_server::OwnServer;
pub(crate) use plan::{NewRoom, Plan};
pub(crate) use share::Share;
pub(crate) use table::{Heard, Table};
