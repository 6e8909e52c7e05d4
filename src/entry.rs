//! What a typed entry means, in both terminal modes.

use noughts_rules::{Cell, CellError, Size, typed};

/// The commands of one kind of game.
pub(crate) trait Commands: Copy {
    /// Reads a word that [`typed::fold`] has been over.
    fn named(word: &str) -> Option<Self>;

    /// Whether it can't be undone, so that one stray key must not do it.
    fn is_final(self) -> bool;
}

/// Something that a player of a local game can ask for by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Undo,
    Redo,
    Reset,
    Hint,
    Outcomes,
    Review,
    Setup,
    Help,
    Quit,
}

impl Commands for Command {
    fn is_final(self) -> bool {
        self == Self::Reset
    }

    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "undo" | "u" => Self::Undo,
            "redo" | "r" => Self::Redo,
            "reset" | "restart" | "new" | "n" => Self::Reset,
            "hint" | "t" => Self::Hint,
            "outcomes" | "v" => Self::Outcomes,
            "review" | "w" => Self::Review,
            "setup" | "s" => Self::Setup,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry<C> {
    Cell(Cell),
    Command(C),
}

impl<C: Commands> Entry<C> {
    pub(crate) fn parse(text: &str, size: Size) -> Result<Self, CellError> {
        match C::named(&typed::fold(text)) {
            Some(command) => Ok(Self::Command(command)),
            None => size.parse_cell(text).map(Self::Cell),
        }
    }
}
