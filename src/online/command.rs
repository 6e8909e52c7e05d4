//! What a player in a room can ask for by name.

use crate::entry::Commands;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Takeback,
    Draw,
    Resign,
    Rematch,
    Yes,
    No,
    Review,
    Share,
    Help,
    Quit,
}

impl Commands for Command {
    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "takeback" | "undo" | "u" => Self::Takeback,
            "draw" | "d" => Self::Draw,
            "resign" | "x" => Self::Resign,
            "rematch" => Self::Rematch,
            "yes" | "accept" | "y" => Self::Yes,
            "no" | "decline" | "n" => Self::No,
            "review" | "w" => Self::Review,
            "share" | "link" | "s" => Self::Share,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => return None,
        })
    }

    fn is_final(self) -> bool {
        self == Self::Resign
    }
}
