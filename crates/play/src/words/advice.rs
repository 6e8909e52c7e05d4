//! Hints, outcomes and reviews in words.

use noughts_engine::{Hint, Mistake, Outlook, Review};
use noughts_rules::{Cell, Game, Size};

use super::Voice;

impl Voice {
    pub fn hint(self, size: Size, hint: &Hint) -> String {
        format!("Try {}: {hint}", self.place(size, hint.cell))
    }

    pub fn mistake(self, size: Size, mistake: &Mistake) -> String {
        mistake.explain(|cell| self.place(size, cell))
    }
}

/// The free cells by what they lead to: `Outcomes: win 1 3; loss 2.`
pub fn outcomes(game: &Game, known: &[(Cell, Outlook)]) -> String {
    let outlook = |cell| Some(known.iter().find(|(other, _)| *other == cell)?.1);
    let kinds = [Outlook::Win, Outlook::Draw, Outlook::Loss].map(Some);
    let mut groups = Vec::new();
    for kind in kinds.into_iter().chain([None]) {
        let cells: Vec<_> = (game.free_cells().filter(|&cell| outlook(cell) == kind)).collect();
        let name = kind.map_or("not proven".to_owned(), |kind| kind.to_string());
        if !cells.is_empty() {
            let places = Voice::Terminal.places(game.size(), &cells);
            groups.push(format!("{name} {places}"));
        }
    }
    format!("Outcomes: {}.", groups.join("; "))
}

/// How far the review has got, or in the end what it found.
pub fn review_progress(review: &Review) -> String {
    if review.is_done() {
        return review.summary();
    }
    let moves = review.game().moves().len();
    format!("Reviewed {} of {moves} moves.", review.judged())
}
