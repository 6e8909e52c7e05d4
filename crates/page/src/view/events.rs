//! What has just happened, as data for the script: its sounds, and the component's callbacks.

use maud::{Markup, html};
use noughts_play::local::{Event, Grade, Local};
use noughts_rules::{Ending, Game, Mark};

use super::parts;

/// `local` names the players and lists the moves, where there is one.
pub(super) fn render(events: &[Event], game: &Game, local: Option<&Local>) -> Markup {
    let size = game.size();
    let moves = local.map(|_| parts::numbers(game));
    let event = |kind: &str, mark: Option<Mark>, cell: Option<usize>| {
        let player = local.zip(mark);
        html! {
            i data-event=(kind) data-mark=[mark] data-cell=[cell] data-moves=[&moves]
                data-name=[player.map(|(local, mark)| local.name(mark))]
                data-computer[player.is_some_and(|(local, mark)| local.computer().plays(mark))] {}
        }
    };
    html! {
        div.events hidden {
            @for &happened in events {
                @match happened {
                    Event::Moved(mark, cell) => (event("move", Some(mark), size.number(cell))),
                    Event::Ended(ending) => (event("end", ending.winner(), None)),
                    // A finished variation that becomes the game has finished the game.
                    Event::Promoted if game.status().is_over() => (event("end", game.status().winner(), None)),
                    Event::Tried(mark, cell) | Event::Placed(mark, cell) => (event("try", Some(mark), size.number(cell))),
                    Event::Graded(Grade::Solved) => (event("solve", Some(Mark::after(game.moves().len()).other()), None)),
                    _ => {},
                }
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
