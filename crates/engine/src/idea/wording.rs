//! An idea in words that a child knows.

use std::fmt;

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

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let other = self.mover.other();
        let line = ["row", "column", "diagonal", "diagonal"][self.direction];
        match (self.motif, self.is_gomoku) {
            (Motif::Wins, _) => write!(f, "completes your {line} and wins"),
            (Motif::Strands, _) => f.write_str("leaves X no allowed move, and wins"),
            (Motif::Trap, _) => {
                f.write_str("makes a four that X may not block, as that cell is forbidden")
            }
            (Motif::BlockingFork, _) => {
                write!(f, "blocks {other}'s {line} and makes two threats at once")
            }
            (Motif::Blocks, _) => write!(f, "blocks {other}'s {line}"),
            (Motif::Overlooks, _) => write!(f, "doesn't stop {other} from winning"),
            (Motif::Fork, _) => f.write_str("makes two threats at once"),
            (Motif::FourThree, true) => f.write_str("makes a four and an open three at once"),
            (Motif::FourThree, false) => {
                f.write_str("threatens to win and builds an open line too")
            }
            (Motif::DoubleThree, true) => f.write_str("makes two open threes at once"),
            (Motif::DoubleThree, false) => f.write_str("builds two open lines at once"),
            (Motif::Run, _) => write!(f, "starts a run of threats that {other} must answer"),
            (Motif::Threat, true) => write!(f, "makes a four, so {other} must block it"),
            (Motif::Threat, false) => write!(f, "threatens to win, so {other} must block"),
            (Motif::StopsFork, true) => {
                write!(f, "stops {other} from making two fours or an open four")
            }
            (Motif::StopsFork, false) => write!(f, "stops {other} from making two threats at once"),
            (Motif::OpenThree, true) => f.write_str("makes an open three"),
            (Motif::OpenThree, false) => write!(f, "builds a {line} that is open at both ends"),
            (Motif::Prepares, _) => write!(f, "sets up threats that {other} can't stop"),
            (Motif::OnlyMove, _) => f.write_str("is the only move that doesn't lose"),
            (Motif::Hinders, _) => write!(f, "gets in the way of {other}'s {line}"),
            (Motif::Builds, _) => write!(f, "makes a {line} longer"),
            (Motif::Spreads, _) => f.write_str("leaves room to make a line"),
            (Motif::Waits, _) => f.write_str("fills a cell that no line needs"),
        }
    }
}
