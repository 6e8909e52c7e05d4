//! State to HTML.

mod board;
pub(crate) mod document;
pub(crate) mod local;
mod parts;
mod settings;
pub(crate) mod words;
