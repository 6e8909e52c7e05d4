//! The real binary, driven through pipes and through a pseudo-terminal.
#![cfg(test)]

mod commands;
mod computer;
mod files;
#[cfg(unix)]
mod full_screen;
mod gomocup;
mod line_mode;
#[cfg(unix)]
mod online;
mod support;
