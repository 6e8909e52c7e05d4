//! Renju and the openings in words.

use noughts_rules::{Game, Mark, Rules};
use noughts_words::{Text, t};

use super::Voice;
use crate::{
    Opening,
    local::{Local, Swap2Move, Swap2Step},
};

/// What the line for renju's rules leaves out, if `rules` are renju's.
pub fn renju(rules: Rules) -> Option<Text> {
    rules.is_renju().then(|| t!("renju"))
}

/// A kind of rule, as a menu names it.
pub fn kind(rules: Rules) -> Text {
    if rules.is_renju() {
        t!("kind-renju")
    } else if rules.exact() {
        t!("kind-exact")
    } else {
        t!("kind-free")
    }
}

/// An opening's name in a menu, and what it is.
pub fn opening_choice(opening: Opening) -> (Text, Text) {
    match opening {
        Opening::Free => (t!("opening-free"), t!("opening-free-is")),
        Opening::Balanced => (t!("opening-balanced"), t!("opening-balanced-is")),
        Opening::Swap2 => (t!("opening-swap2"), t!("opening-swap2-is")),
    }
}

/// What to do in a swap2, or how the game began, until each player has seen it.
pub(crate) fn opening(local: &Local) -> Option<Text> {
    let games = local.games();
    let (given, played) = (games.tree().given(), local.cursor());
    let is_running = local.is_live() && local.ending().is_none();
    let names = Mark::BOTH.map(|mark| games.name(mark));
    guide(games.opening(), local.swap2_step(), given, played, names).filter(|_| is_running)
}

/// The same for a running game with `played` marks on its board, and the names of X and O.
pub(super) fn guide(
    opening: Opening,
    step: Option<Swap2Step>,
    given: usize,
    played: usize,
    [x, o]: [Text; 2],
) -> Option<Text> {
    let (next, is_fresh) = (Mark::after(played), given > 0 && played <= given + 1);
    Some(match (step, opening) {
        (Some(Swap2Step::Open), _) => t!("swap2-open", x, next, o),
        (Some(Swap2Step::Choose), _) => t!("swap2-choose", o, x),
        (Some(Swap2Step::Add), _) => t!("swap2-add", o, next, x),
        (Some(Swap2Step::ChooseAgain), _) => t!("swap2-choose-again", x),
        (None, Opening::Swap2) if is_fresh => t!("swap2-chosen", x, o),
        (None, Opening::Balanced) if is_fresh => t!("balanced-given", given),
        (None, _) => return None,
    })
}

/// The cells that X may not play, each with its reason.
pub fn forbidden(game: &Game) -> Option<Text> {
    let cells = game
        .forbidden()
        .map(|(cell, foul)| t!("forbidden-cell", cell, foul));
    let cells = Text::list(cells).filled()?;
    Some(t!("forbidden-cells", cells))
}

impl Voice {
    /// The hint for a step of a swap2.
    pub(super) fn tip(self, local: &Local) -> Option<Text> {
        Some(match local.tip()? {
            Swap2Move::Play(cell) => t!("tip-place", place = self.place(local.game().size(), cell)),
            Swap2Move::Take(mark) => t!("tip-take", mark),
            Swap2Move::AddTwo => t!("tip-add"),
        })
    }

    /// The given marks, for those who can't see them.
    pub(super) fn dealt(self, local: &Local) -> Option<Text> {
        let (game, given) = (local.game(), local.games().tree().given());
        let marks = game.moves().iter().take(given).enumerate();
        let marks = marks.map(|(played, &cell)| {
            t!(
                "mark-at",
                mark = Mark::after(played),
                place = self.place(game.size(), cell)
            )
        });
        let marks = Text::list(marks).filled()?;
        Some(t!("opening-dealt", marks))
    }
}
