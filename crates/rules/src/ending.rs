//! How a game ended.

use noughts_words::{Text, ToText};

use crate::{Foul, Mark, Status, status::result};

/// How a game ended, on the board or off it. A variant's mark is the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// This mark won because the other resigned.
    Resignation(Mark),
    /// This mark won on time.
    Time(Mark),
    /// This mark won in some other way, which a file doesn't name.
    Awarded(Mark),
    /// The players agreed to a draw.
    Agreement,
    /// This mark made a line.
    Line(Mark),
    /// The board filled up without a line, but for any cells that renju forbids X and O can't use.
    FullBoard,
    /// O won under renju, because X made this forbidden move. Only a recorded game ends so.
    Foul(Foul),
    /// O won under renju, because every free cell is forbidden to X and O has room for five.
    Stranded,
}

impl Ending {
    /// The ending that a board shows, if it shows one.
    pub fn of(status: &Status) -> Option<Self> {
        match status {
            Status::Next(_) => None,
            Status::Won(win) if win.line.is_empty() => {
                Some(win.foul.map_or(Self::Stranded, Self::Foul))
            }
            Status::Won(win) => Some(Self::Line(win.winner())),
            Status::Draw => Some(Self::FullBoard),
        }
    }

    /// Who won, unless it is a draw.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Resignation(mark) | Self::Time(mark) | Self::Awarded(mark) | Self::Line(mark) => {
                Some(mark)
            }
            Self::Foul(_) | Self::Stranded => Some(Mark::O),
            Self::Agreement | Self::FullBoard => None,
        }
    }

    /// Whether the board shows it.
    pub fn is_on_board(self) -> bool {
        matches!(
            self,
            Self::Line(_) | Self::FullBoard | Self::Foul(_) | Self::Stranded
        )
    }
}

/// Writes `Winner: O` or `Draw`. Programs read these words in every interface.
impl ToText for Ending {
    fn text(&self) -> Text {
        result(self.winner())
    }
}
