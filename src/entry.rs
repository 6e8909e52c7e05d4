//! What a typed entry means, in both terminal modes.

use noughts_rules::{Cell, CellError, Size, typed};

/// Something that a player can ask for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    Outcomes,
    Setup,
    Help,
    Quit,
}

impl Command {
    /// Reads a word that [`typed::fold`] has been over.
    pub(crate) fn named(word: &str) -> Option<Self> {
        Some(match word {
            "undo" | "u" => Self::Undo,
            "redo" | "r" => Self::Redo,
            "reset" | "restart" | "new" | "n" => Self::Reset,
            "hint" | "t" => Self::Hint,
            "outcomes" | "v" => Self::Outcomes,
            "setup" | "s" => Self::Setup,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Cell(Cell),
    Command(Command),
}

impl Entry {
    pub(crate) fn parse(text: &str, size: Size) -> Result<Self, CellError> {
        match Command::named(&typed::fold(text)) {
            Some(command) => Ok(Self::Command(command)),
            None => size.parse_cell(text).map(Self::Cell),
        }
    }
}
