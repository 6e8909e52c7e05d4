//! Going through a review's findings, one at a time.

use noughts_engine::{Mistake, Review};
use noughts_rules::Mark;

use crate::{
    Refusal,
    local::{CommandResult, Happening, Local},
};

/// A forced finish of fewer moves is plain to see.
const SHORTEST_FINISH: usize = 3;

/// Where a review has something to say, by the moves on the board: the turning point first, then
/// the other mistakes, then the start of the forced finish.
pub fn stops(review: &Review) -> Vec<usize> {
    let first = review.turning_point();
    let mut stops = Vec::from_iter(first);
    stops.extend(
        review
            .marked()
            .into_iter()
            .filter(|&number| Some(number) != first),
    );
    let finish = forced_finish(review).filter(|finish| !stops.contains(finish));
    stops.extend(finish);
    stops
}

/// Where the forced finish starts, once that is final, if it is worth showing.
pub(crate) fn forced_finish(review: &Review) -> Option<usize> {
    let played = review
        .forced_finish()
        .filter(|&played| played > 0 && review.is_done())?;
    (review.best(played)?.wins_in? >= SHORTEST_FINISH).then_some(played)
}

impl Local {
    /// The review of the main variation, which may be under way.
    pub fn review(&self) -> Option<&Review> {
        self.advice.review.as_ref()
    }

    /// The review, if the board shows one of its positions.
    pub(crate) fn review_here(&self) -> Option<&Review> {
        self.review()
            .filter(|_| self.is_playing() && !self.is_in_variation())
    }

    /// What the review says against the last move on the board.
    pub fn mistake(&self) -> Option<Mistake> {
        self.review_here()?.mistake(self.cursor())
    }

    /// Whose mistake a move on the board would replace. At the end of a running game there is none,
    /// because a move there is meant.
    pub(crate) fn retrying(&self) -> Option<Mark> {
        let is_running = self.is_live() && self.ending().is_none();
        self.review_here()?.sign(self.cursor())?;
        (!is_running && self.hint().is_none()).then(|| self.game().mover().other())
    }

    pub(super) fn toggle_review(&mut self) -> CommandResult {
        self.games.check_not_in_swap2()?;
        if self.advice.review.take().is_some() {
            let is_looking_back = !self.is_live() && !self.is_in_variation();
            return if is_looking_back {
                self.games.back_to_game()
            } else {
                Ok(Vec::new())
            };
        }
        let review = Review::of(self.games.tree());
        if review.chosen() == 0 {
            return Err(Refusal::NothingToReview);
        }
        self.advice.review = Some(review);
        Ok(Vec::new())
    }

    /// A finished game goes to its first finding as soon as that is known, unless the player has
    /// gone elsewhere.
    pub(super) fn take_review(&mut self, review: Review) -> Vec<Happening> {
        let lead = |review: &Review| {
            let is_known = review.turning_point().is_some() || review.is_done();
            stops(review).first().copied().filter(|_| is_known)
        };
        let is_news = self.review().and_then(lead).is_none();
        let is_waiting = self.is_live() && review.ending().is_some();
        let first = lead(&review).filter(|_| is_news && is_waiting);
        self.advice.review = Some(review);
        let mut happenings = vec![Happening::Reviewed];
        happenings.extend(first.map(|played| self.show_finding(played)));
        happenings
    }

    pub(super) fn next_finding(&mut self) -> CommandResult {
        let stops = stops(self.review().ok_or(Refusal::NoReview)?);
        let here = Some(self.cursor()).filter(|_| !self.is_in_variation());
        let mut later = stops.iter().skip_while(|&&stop| Some(stop) != here);
        let next = later
            .nth(1)
            .or(stops.first())
            .filter(|&&next| Some(next) != here);
        let &next = next.ok_or(Refusal::NoFindings)?;
        self.games.takeback = None;
        Ok(vec![self.show_finding(next)])
    }

    pub(super) fn show_finding(&mut self, played: usize) -> Happening {
        self.games.round.moves.show_main();
        self.games.round.moves.travel(played);
        Happening::FindingShown
    }
}
