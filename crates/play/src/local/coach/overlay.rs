//! What the coach draws on the board, besides the marks.

use noughts_engine::{Candidate, Idea, MistakeKind, Outlook, Review};
use noughts_rules::{Cell, Game, Mark};

use crate::local::{Draft, Exercise, Local, Swap2Move};

#[derive(Clone, Debug, Default)]
pub struct Overlay<'a> {
    /// The cells of the idea that is being told.
    pub lit: Vec<Cell>,
    pub hinted: Option<Cell>,
    /// A cell that takes the last mover's mark, in place of their move.
    pub better: Option<Cell>,
    /// Whether the last move is a mistake.
    pub is_blamed: bool,
    /// The moves of a variation, to be numbered from 1.
    pub numbered: &'a [Cell],
    pub outlooks: Option<&'a [(Cell, Outlook)]>,
    /// The best moves, best first.
    pub candidates: &'a [Candidate],
    /// Its marks are drawn in place of the game's.
    pub draft: Option<&'a Draft>,
}

impl Overlay<'_> {
    /// The mark to draw in a cell of `game`.
    pub fn mark_at(&self, game: &Game, cell: Cell) -> Option<Mark> {
        self.draft
            .map_or(game.mark_at(cell), |draft| draft.mark_at(cell))
    }
}

/// The cells of what a mistake allowed, or else of what was better.
fn lit_by(review: &Review, played: usize) -> Option<Vec<Cell>> {
    let mistake = review.mistake(played)?;
    Some(match mistake.answer {
        Some((idea, _)) if mistake.kind != MistakeKind::MissedWin && idea.is_attack() => idea.cells,
        _ => mistake.idea.cells,
    })
}

impl Local {
    pub fn overlay(&self) -> Overlay<'_> {
        let (game, exercise) = (self.game(), self.exercise());
        Overlay {
            lit: self.lit(),
            hinted: match self.tip() {
                Some(Swap2Move::Play(cell)) => Some(cell),
                _ => self.hinted(),
            },
            better: self.better_move(),
            is_blamed: self
                .review_here()
                .is_some_and(|review| review.sign(self.cursor()).is_some()),
            numbered: exercise.map_or(&[], |exercise| &game.moves()[exercise.start..]),
            outlooks: self.outcomes(),
            candidates: self.candidates(),
            draft: self.draft(),
        }
    }

    /// A nudge lights marks only, because a free cell would give the move away.
    pub(crate) fn lit(&self) -> Vec<Cell> {
        if let Some(hint) = self.hint() {
            return match self.hinted() {
                Some(_) => hint.idea.cells.clone(),
                None => hint.idea.clues.clone(),
            };
        }
        let taught = self
            .exercise()
            .and_then(Exercise::idea)
            .filter(Idea::is_sharp);
        let reviewed = || lit_by(self.review_here()?, self.cursor());
        taught
            .map(|idea| idea.cells)
            .or_else(reviewed)
            .unwrap_or_default()
    }
}
