//! State to HTML.

mod board;
pub(crate) mod document;
mod files;
pub(crate) mod local;
mod parts;
mod review;
pub(crate) mod room;
mod settings;
pub(crate) mod share;
pub(crate) mod words;
