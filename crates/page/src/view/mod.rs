//! State to HTML.

mod board;
pub(crate) mod document;
pub(crate) mod local;
mod parts;
pub(crate) mod room;
mod settings;
pub(crate) mod share;
pub(crate) mod words;
