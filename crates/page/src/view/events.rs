//! What has just happened, as data for the script: its sounds, and the component's callbacks.

use maud::{Markup, html};
use noughts_play::local::{Event, Grade};
use noughts_rules::{Cell, Ending, Game, Mark};
use serde::Serialize;

pub(crate) struct Happening {
    pub(crate) kind: Kind,
    /// Who has moved, or won.
    pub(crate) mark: Option<Mark>,
    pub(crate) cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    Move,
    End,
    /// A move in a lesson, or a mark of a swap2.
    Try,
    Solve,
}

impl Happening {
    /// Those of the `events` that a script cares about, where they have left `game` on the board.
    pub(crate) fn among(events: &[Event], game: &Game) -> impl Iterator<Item = Self> {
        events.iter().filter_map(|&event| {
            let (kind, mark, cell) = match event {
                Event::Moved(mark, cell) => (Kind::Move, Some(mark), Some(cell)),
                Event::Ended(ending) => (Kind::End, ending.winner(), None),
                // A finished variation that becomes the game has finished the game.
                Event::Promoted if game.status().is_over() => {
                    (Kind::End, game.status().winner(), None)
                }
                Event::Tried(mark, cell) | Event::Placed(mark, cell) => {
                    (Kind::Try, Some(mark), Some(cell))
                }
                Event::Graded(Grade::Solved) => {
                    let solver = Mark::after(game.moves().len()).other();
                    (Kind::Solve, Some(solver), None)
                }
                _ => return None,
            };
            Some(Self { kind, mark, cell })
        })
    }
}

/// The script plays a sound for each.
pub(super) fn render(events: &[Event], game: &Game) -> Markup {
    html! {
        div.events hidden {
            @for happening in Happening::among(events, game) {
                i data-event=(happening.kind) data-mark=[happening.mark] {}
            }
        }
    }
}

/// The mark that has just made a line.
pub(super) fn fresh_winner(events: &[Event]) -> Option<Mark> {
    events.iter().find_map(|event| match event {
        Event::Ended(Ending::Line(mark)) => Some(*mark),
        _ => None,
    })
}
