//! What a web page shows besides: its messages and its buttons.

mod local;
mod local_buttons;
mod room;

use noughts_rules::{Cell, Ending, Game, Mark};
use noughts_words::Text;
use serde::Serialize;

use super::{Buttons, View};
use crate::{
    local::{Grade, Happening},
    practice::Outcome,
    words::Speech,
};
pub use local::{ROOM_FOR_WORDS, Reply, local, menu, switches, transforms};
pub use room::{Visitor, room, room_tab};

pub type PageView<'a> = View<'a, Page>;

pub struct Page {
    /// For the browser's tab.
    pub title: Text,
    /// Who has won, in the largest words.
    pub verdict: Text,
    /// A remark for everyone, beside the board. If it is the coach's, there may be more behind it.
    pub notice: Speech,
    /// What only a screen reader needs, because everyone else sees it on the board.
    pub news: Text,
    /// What the help says about this kind of game.
    pub guide: Text,
    pub buttons: Buttons,
    /// How each task of a lesson or a set has gone, and which is on the board.
    pub steps: Option<(Vec<Outcome>, usize)>,
    pub shows_moves: bool,
    /// Whether they wait until someone asks for them.
    pub folds_moves: bool,
    /// Whether the script looks back and explains a forbidden cell by itself, from what the page brings.
    pub is_self_contained: bool,
    /// Whether the heading has the page's link beside it.
    pub shows_link: bool,
    /// Whether there is confetti.
    pub celebrates: bool,
    pub cues: Vec<Cue>,
}

/// Something that a script acts on, with a sound or with a component's callback.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub kind: CueKind,
    /// Who has moved, or won.
    pub mark: Option<Mark>,
    pub cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CueKind {
    Move,
    End,
    /// A move in an exercise, or a mark of a swap2.
    Try,
    Solve,
}

impl Cue {
    /// Those among the `happenings`, where they have left `game` on the board.
    pub fn among(happenings: &[Happening], game: &Game) -> Vec<Self> {
        let cue = |happening: &Happening| {
            let (kind, mark, cell) = match *happening {
                Happening::Moved(mark, cell) => (CueKind::Move, Some(mark), Some(cell)),
                Happening::Ended(ending) => (CueKind::End, ending.winner(), None),
                // A finished variation that becomes the game has finished the game.
                Happening::Promoted if game.status().is_over() => {
                    (CueKind::End, game.status().winner(), None)
                }
                Happening::Tried(mark, cell) | Happening::Placed(mark, cell) => {
                    (CueKind::Try, Some(mark), Some(cell))
                }
                Happening::Graded(Grade::Solved) => {
                    let solver = game.mover().other();
                    (CueKind::Solve, Some(solver), None)
                }
                _ => return None,
            };
            Some(Self { kind, mark, cell })
        };
        happenings.iter().filter_map(cue).collect()
    }
}

/// The mark that has just made a line.
fn fresh_winner(happenings: &[Happening]) -> Option<Mark> {
    happenings.iter().find_map(|happening| match happening {
        Happening::Ended(Ending::Line(mark)) => Some(*mark),
        _ => None,
    })
}
