//! What a task asks for. Links, files and lessons spell it like `win-2`, so those spellings must stay.

use std::fmt;

use noughts_engine::Puzzle;
use noughts_rules::{Cell, Mark, Size, typed};

use crate::fields::key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The engine is yet to find out.
    Unknown,
    /// Win in this many moves, which is the fewest possible.
    Win(usize),
    /// Win by force, however slowly. The shortest way that is known takes this many moves.
    Force(usize),
    /// Make a move after which the opponent can't win in this many.
    Hold(usize),
    /// Make a move that is as good as the engine's.
    Match(Standard),
    /// Play a whole game with this mark against the best level, and don't lose it.
    Draw(Mark),
}

/// The engine's move, which a drill's answer must match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standard {
    pub best: Cell,
    /// The mover's, out of 100.
    pub chances: u8,
    /// If it is proven to win.
    pub wins_in: Option<usize>,
    /// What was played in the game, which is never right.
    pub mistake: Option<Cell>,
}

impl Goal {
    /// A longer danger can't be ruled out while a player waits.
    const LONGEST_HOLD: usize = 4;

    pub(crate) fn read(text: &str, size: Size) -> Option<Self> {
        let moves = |text, most| typed::number(text).filter(|moves| (1..=most).contains(moves));
        Some(match Vec::from_iter(text.split('-'))[..] {
            [""] => Self::Unknown,
            ["win", count] => Self::Win(moves(count, Puzzle::LONGEST)?),
            ["force", count] => Self::Force(moves(count, size.area())?),
            ["hold", count] => Self::Hold(moves(count, Self::LONGEST_HOLD)?),
            ["draw", mark] => Self::Draw(mark.parse().ok()?),
            ["match", best, chances, wins_in, ref mistake @ ..] => Self::Match(Standard {
                best: size.parse_cell(best).ok()?,
                chances: typed::number(chances)?.min(100) as u8,
                wins_in: moves(wins_in, size.area()),
                mistake: mistake.first().and_then(|cell| size.parse_cell(cell).ok()),
            }),
            _ => return None,
        })
    }

    /// The moves to the win, if it is about a forced one.
    pub fn wins_in(self) -> Option<usize> {
        match self {
            Self::Win(moves) | Self::Force(moves) => Some(moves),
            Self::Match(standard) => standard.wins_in,
            Self::Unknown | Self::Hold(_) | Self::Draw(_) => None,
        }
    }

    /// What a link or a file may say of it. Wins are proven afresh wherever a set is opened.
    pub(super) fn shared(self) -> Self {
        match self {
            Self::Win(_) | Self::Force(_) => Self::Unknown,
            Self::Unknown | Self::Hold(_) | Self::Match(_) | Self::Draw(_) => self,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unknown => Ok(()),
            Self::Win(moves) => write!(f, "win-{moves}"),
            Self::Force(moves) => write!(f, "force-{moves}"),
            Self::Hold(moves) => write!(f, "hold-{moves}"),
            Self::Draw(mark) => write!(f, "draw-{}", key(mark)),
            Self::Match(one) => {
                let wins_in = one.wins_in.unwrap_or(0);
                write!(f, "match-{}-{}-{wins_in}", one.best, one.chances)?;
                one.mistake.map_or(Ok(()), |cell| write!(f, "-{cell}"))
            }
        }
    }
}
