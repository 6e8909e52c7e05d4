//! Where a game stands.

use noughts_words::{Text, ToText, t};

use crate::{Cell, Foul, Mark};

/// Whose turn it is, or how the game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game goes on, and this mark moves.
    Next(Mark),
    /// Somebody made a line, or under renju X lost without one.
    Won(Win),
    /// Nobody made a line, and the board is full or under renju neither player can go on to one.
    Draw,
}

/// A winner and the line that won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub(crate) winner: Mark,
    pub(crate) line: Vec<Cell>,
    /// What was wrong with the last move, if that is how X lost.
    pub(crate) foul: Option<Foul>,
}

impl Win {
    /// Who won.
    pub fn winner(&self) -> Mark {
        self.winner
    }

    /// The whole run, in the order of cell numbers.
    ///
    /// If the last move made several, this is the first of row, column, `\` and `/`. It is empty
    /// only under renju, where [`Ending::of`](crate::Ending::of) says how X lost.
    pub fn line(&self) -> &[Cell] {
        &self.line
    }
}

impl Status {
    /// Who moves, unless the game is over.
    pub fn next(&self) -> Option<Mark> {
        match self {
            Self::Next(mark) => Some(*mark),
            _ => None,
        }
    }

    /// Whether the game has been won or drawn.
    pub fn is_over(&self) -> bool {
        self.next().is_none()
    }

    /// Who won, if anybody has.
    pub fn winner(&self) -> Option<Mark> {
        match self {
            Self::Won(win) => Some(win.winner),
            _ => None,
        }
    }

    /// The mark that moves or has won.
    pub fn active(&self) -> Option<Mark> {
        self.next().or(self.winner())
    }

    /// The winning line, which is empty until somebody makes one.
    pub fn line(&self) -> &[Cell] {
        match self {
            Self::Won(win) => &win.line,
            _ => &[],
        }
    }
}

/// Writes `Next: X`, `Winner: O` or `Draw`. Programs read these words in every interface.
impl ToText for Status {
    fn text(&self) -> Text {
        match self {
            Self::Next(mark) => t!("status-next", mark),
            Self::Won(_) | Self::Draw => result(self.winner()),
        }
    }
}

pub(crate) fn result(winner: Option<Mark>) -> Text {
    match winner {
        Some(mark) => t!("status-winner", mark),
        None => t!("status-draw"),
    }
}
