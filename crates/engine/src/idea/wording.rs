//! An idea in words that a child knows.

use noughts_words::{Text, ToText, t};

use super::{Idea, Motif};

impl Motif {
    /// Its name in JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Strands => "strands",
            Self::Trap => "trap",
            Self::BlockingFork => "blocking_fork",
            Self::Blocks => "blocks",
            Self::Overlooks => "overlooks",
            Self::Fork => "fork",
            Self::FourThree => "four_three",
            Self::DoubleThree => "double_three",
            Self::Run => "run",
            Self::Threat => "threat",
            Self::StopsFork => "stops_fork",
            Self::OpenThree => "open_three",
            Self::Prepares => "prepares",
            Self::OnlyMove => "only_move",
            Self::Hinders => "hinders",
            Self::Builds => "builds",
            Self::Spreads => "spreads",
            Self::Waits => "waits",
        }
    }
}

/// What the move does, as a phrase whose subject is the move: "blocks O's row".
impl ToText for Idea {
    fn text(&self) -> Text {
        let (other, gomoku) = (self.mover.other(), self.is_gomoku);
        let line = Text::fixed(["row", "column", "diagonal", "diagonal"][self.direction]);
        match self.motif {
            Motif::Wins => t!("idea-wins", line),
            Motif::Strands => t!("idea-strands"),
            Motif::Trap => t!("idea-trap"),
            Motif::BlockingFork => t!("idea-blocking-fork", line, other),
            Motif::Blocks => t!("idea-blocks", line, other),
            Motif::Overlooks => t!("idea-overlooks", other),
            Motif::Fork => t!("idea-fork"),
            Motif::FourThree => t!("idea-four-three", gomoku),
            Motif::DoubleThree => t!("idea-double-three", gomoku),
            Motif::Run => t!("idea-run", other),
            Motif::Threat => t!("idea-threat", gomoku, other),
            Motif::StopsFork => t!("idea-stops-fork", gomoku, other),
            Motif::OpenThree if gomoku => t!("idea-open-three"),
            Motif::OpenThree => t!("idea-open-line", line),
            Motif::Prepares => t!("idea-prepares", other),
            Motif::OnlyMove => t!("idea-only-move"),
            Motif::Hinders => t!("idea-hinders", line, other),
            Motif::Builds => t!("idea-builds", line),
            Motif::Spreads => t!("idea-spreads"),
            Motif::Waits => t!("idea-waits"),
        }
    }
}
