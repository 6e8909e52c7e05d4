//! Renju and the openings in words.

use noughts_rules::{Game, Mark, Rules};

use super::Voice;
use crate::{
    Opening,
    local::{Command, Local, Swap2Step},
};

/// What the line for renju's rules leaves out.
pub const RENJU: &str = "X may not make six in a row, two fours or two open threes, unless the move \
    makes exactly five. O may make anything. If X has no allowed move, O wins if it has room for five, \
    and otherwise it is a draw.";

/// The same in a line.
pub const RENJU_IN_SHORT: &str = "X may not make six, two fours or two open threes.";

/// A kind of rule, as a menu names it.
pub fn kind(rules: Rules) -> &'static str {
    if rules.is_renju() {
        "Renju"
    } else if rules.exact() {
        "Exactly five"
    } else {
        "Five or more"
    }
}

/// An opening's name in a menu, and what it is.
pub fn opening_choice(opening: Opening) -> (&'static str, &'static str) {
    match opening {
        Opening::Free => ("Free", "The board starts empty, which favours X."),
        Opening::Balanced => (
            "Balanced",
            "A few marks are given, so that neither side starts ahead.",
        ),
        Opening::Swap2 => (
            "Swap2",
            "One player places three marks, and the other chooses a side.",
        ),
    }
}

/// What to do in a swap2, or how the game began, until each player has seen it.
pub fn opening(local: &Local) -> Option<String> {
    let (given, played) = (local.tree().given(), local.cursor());
    let is_running = local.is_live() && local.ending().is_none();
    let names = Mark::BOTH.map(|mark| local.name(mark));
    opening_guide(local.opening(), local.swap2_step(), given, played, names).filter(|_| is_running)
}

/// The same for a running game with `played` marks on its board, and the names of X and O.
pub(crate) fn opening_guide(
    opening: Opening,
    step: Option<Swap2Step>,
    given: usize,
    played: usize,
    names: [&str; 2],
) -> Option<String> {
    let [x, o] = names.map(noughts_rules::typed::isolated);
    let (next, is_fresh) = (Mark::after(played), given > 0 && played <= given + 1);
    Some(match (step, opening) {
        (Some(Swap2Step::Open), _) => {
            format!(
                "Swap2: {x} places X, O and X, now {next}. Keep it even, as {o} then chooses a mark."
            )
        }
        (Some(Swap2Step::Choose), _) => {
            format!("Swap2: {o} takes X, takes O and moves, or adds O and X and lets {x} choose.")
        }
        (Some(Swap2Step::Add), _) => {
            format!(
                "Swap2: {o} adds O and X, now {next}. Keep it even, as {x} then chooses a mark."
            )
        }
        (Some(Swap2Step::ChooseAgain), _) => format!("Swap2: {x} takes X, or takes O and moves."),
        (None, Opening::Swap2) if is_fresh => {
            format!("The marks are chosen: {x} is X and {o} is O.")
        }
        (None, Opening::Balanced) if is_fresh => {
            format!(
                "Balanced opening: the first {given} marks are given, so that neither side starts ahead."
            )
        }
        _ => return None,
    })
}

/// The cells that X may not play, each with its reason.
pub fn forbidden(game: &Game) -> Option<String> {
    let cells: Vec<_> = game
        .forbidden()
        .map(|(cell, foul)| format!("{cell} ({foul})"))
        .collect();
    (!cells.is_empty()).then(|| format!("Forbidden for X: {}.", cells.join(", ")))
}

impl Voice {
    /// The hint for a step of a swap2.
    pub(super) fn tip(self, local: &Local) -> Option<String> {
        Some(match *local.tip()? {
            Command::Play(cell) => {
                let place = self.place(local.game().size(), cell);
                format!("Try {place}: it keeps the opening near even. This is a guess.")
            }
            Command::Take(mark) => format!("Try taking {mark}: it stands better. This is a guess."),
            _ => "Try adding two: neither mark seems to stand better.".to_owned(),
        })
    }

    /// The given marks, for those who can't see them.
    pub(super) fn dealt(self, local: &Local) -> Option<String> {
        let (game, given) = (local.game(), local.tree().given());
        let marks = game.moves().iter().take(given).enumerate();
        let marks: Vec<_> = marks
            .map(|(played, &cell)| {
                format!("{} {}", Mark::after(played), self.place(game.size(), cell))
            })
            .collect();
        (given > 0).then(|| format!("The opening is {}.", marks.join(", ")))
    }
}
