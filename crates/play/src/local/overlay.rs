//! What the coach draws on the board, besides the marks.

use noughts_engine::{Idea, MistakeKind, Outlook, Review};
use noughts_rules::{Cell, Game, Mark};

use super::{Command, Draft, Grade, Lesson, Local};
use crate::words;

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
    /// The best moves, best first, each with its value in three characters and in words.
    pub candidates: Vec<(Cell, String, String)>,
    /// Its marks are drawn in place of the game's.
    pub draft: Option<&'a Draft>,
}

impl Overlay<'_> {
    /// The mark to draw in a cell of `game`.
    pub fn mark_at(&self, game: &Game, cell: Cell) -> Option<Mark> {
        self.draft
            .map_or(game.mark_at(cell), |draft| draft.mark_at(cell))
    }

    /// What `review` lights after `played` moves.
    pub fn of_review(review: &Review, played: usize) -> Self {
        let lit = review.mistake(played).map(|mistake| match mistake.answer {
            Some((idea, _))
                if mistake.kind != MistakeKind::MissedWin && words::is_attack(&idea) =>
            {
                idea.cells
            }
            _ => mistake.idea.cells,
        });
        Self {
            lit: lit.unwrap_or_default(),
            ..Self::default()
        }
    }
}

impl Lesson {
    /// What the lesson's last move on the board does, unless that is being worked out.
    pub(crate) fn idea(&self) -> Option<Idea> {
        let &cell = self.shown.moves()[self.start..].last()?;
        let is_told = !self.is_waiting && self.grade != Some(Grade::Right);
        is_told.then(|| Idea::of(&self.shown.rewound(self.cursor() - 1), cell))
    }
}

impl Local {
    pub fn overlay(&self) -> Overlay<'_> {
        let (game, lesson) = (self.game(), self.lesson());
        let values = self.candidates().iter().map(|candidate| {
            let value = words::value(game, candidate);
            (candidate.cell, words::short_value(game, candidate), value)
        });
        Overlay {
            lit: self.lit(),
            hinted: match self.tip() {
                Some(&Command::Play(cell)) => Some(cell),
                _ => self.hinted(),
            },
            better: self.better_move(),
            is_blamed: self
                .review_here()
                .is_some_and(|review| review.sign(self.cursor()).is_some()),
            numbered: lesson.map_or(&[], |lesson| &game.moves()[lesson.start..]),
            outlooks: self.outcomes(),
            candidates: values.collect(),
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
        let taught = self.lesson().and_then(Lesson::idea).filter(words::is_sharp);
        let reviewed = || Some(Overlay::of_review(self.review_here()?, self.cursor()).lit);
        taught
            .map(|idea| idea.cells)
            .or_else(reviewed)
            .unwrap_or_default()
    }
}
