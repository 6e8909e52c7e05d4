//! What a player in a room can ask for by name, and the act that each stands for.

use noughts_play::room::{Act, Offer, State};
use noughts_rules::Mark;

use crate::entry::Commands;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Takeback,
    Draw,
    Resign,
    Rematch,
    Yes,
    No,
    /// A mark's letter, which takes that mark in a swap2. Otherwise X resigns.
    Letter(Mark),
    AddTwo,
    Review,
    /// Save the games that have ended.
    Save,
    Rename,
    /// Show the link that opens this seat on another device.
    Seat,
    Share,
    Help,
    Quit,
}

impl Commands for Command {
    fn named(word: &str) -> Option<Self> {
        Some(match word {
            "takeback" | "undo" | "u" => Self::Takeback,
            "draw" | "d" => Self::Draw,
            "resign" => Self::Resign,
            "rematch" => Self::Rematch,
            "yes" | "accept" | "y" => Self::Yes,
            "no" | "decline" | "n" => Self::No,
            "x" => Self::Letter(Mark::X),
            "add" => Self::AddTwo,
            "review" | "w" => Self::Review,
            "save" | "games" => Self::Save,
            "name" | "rename" => Self::Rename,
            "seat" => Self::Seat,
            "share" | "link" | "code" | "s" => Self::Share,
            "help" | "?" => Self::Help,
            "quit" | "exit" | "q" => Self::Quit,
            _ => return None,
        })
    }

    fn keyed(word: &str) -> Option<Self> {
        Self::named(match word {
            "o" => return Some(Self::Letter(Mark::O)),
            "+" => "add",
            ">" => "save",
            "r" => "rename",
            "m" => "seat",
            word => word,
        })
    }

    fn is_final(self) -> bool {
        matches!(self, Self::Resign | Self::Letter(Mark::X))
    }
}

impl Command {
    /// What it stands for in `state`. Taking X twice must not resign.
    pub(crate) fn resolved(self, state: &State) -> Self {
        match self {
            Self::Letter(Mark::X) if !state.is_in_swap2() => Self::Resign,
            _ => self,
        }
    }

    /// What it asks of the server, where the opponent has made `offer`.
    pub(super) fn act(self, state: &State, offer: Option<Offer>) -> Option<Act> {
        let offering = |offer| Act::Offer { offer };
        let own = || {
            let mut offers = Offer::ALL.into_iter();
            offers.find(|&offer| state.offered_by(offer).is_some())
        };
        let turn = state.turn();
        Some(match (self.resolved(state), offer) {
            (Self::Yes, Some(offer)) => Act::Accept { offer },
            (Self::Yes | Self::Rematch, _) => offering(Offer::Rematch),
            (Self::No, offer) => Act::Decline {
                offer: offer.or_else(own).unwrap_or(Offer::Draw),
            },
            (Self::Takeback, _) => offering(Offer::Takeback),
            (Self::Draw, _) => offering(Offer::Draw),
            (Self::Resign, _) => Act::Resign,
            (Self::Letter(mark), _) => Act::Take { mark, turn },
            (Self::AddTwo, _) => Act::AddTwo { turn },
            _ => return None,
        })
    }
}
