//! The real binary, driven through pipes and through a pseudo-terminal.
#![cfg(test)]

#[cfg(unix)]
mod bots;
mod coach;
mod commands;
mod computer;
mod files;
#[cfg(unix)]
mod full_screen;
mod gomocup;
mod gomoku;
#[cfg(target_os = "linux")]
mod job_control;
mod keeping;
mod language;
mod line_mode;
#[cfg(unix)]
mod losses;
#[cfg(unix)]
mod online;
mod positions;
mod practice;
mod released;
mod support;
