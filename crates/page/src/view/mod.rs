//! State to HTML.

pub(crate) mod art;
mod board;
mod button;
mod coach;
pub(crate) mod context;
mod controls;
pub(crate) mod document;
pub(crate) mod events;
mod files;
mod help;
mod local;
mod more;
mod moves;
mod next;
pub(crate) mod online;
mod parts;
mod review;
pub(crate) mod room;
mod setup;

/// Where a local game is shown, which decides what is around the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host<'a> {
    /// The page from the server, whose assets have this version. Only [`Host::server`] looks that up,
    /// which keeps the assets out of the WebAssembly build.
    Server(&'a str),
    /// The static site, which has no online play.
    Site,
    /// A component in someone else's page, whose props take the place of the settings. Its ids
    /// start with this text.
    Component(&'a str),
}

impl Host<'_> {
    /// The page from this program's own server.
    pub fn server() -> Self {
        Self::Server(crate::assets::version())
    }
}
