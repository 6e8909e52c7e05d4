//! A review of a room's game that runs behind its page, and what any page says of a review.

use std::time::Duration;

use anyhow::Result;
use noughts_engine::Review;
use noughts_play::words::{self, Voice};
use noughts_rules::{Game, Tree};

use crate::thinker::{Thinker, Work, cores};

pub(super) struct Reviewer {
    thinker: Thinker,
    pub(super) review: Option<Review>,
    job: Option<Work<Review>>,
}

impl Reviewer {
    pub(super) fn new() -> Self {
        Self {
            thinker: Thinker::for_reviews(),
            review: None,
            job: None,
        }
    }

    /// Starts a review of `tree`, or ends the one that there is.
    pub(super) fn toggle(&mut self, tree: &Tree) {
        self.review = self.review.is_none().then(|| Review::of(tree));
    }

    /// Takes the review further, or ends it if `game` is no longer its game.
    pub(super) fn update(&mut self, game: &Game) -> Result<()> {
        self.review.take_if(|review| review.game() != game);
        let Some(review) = &mut self.review else {
            self.job = None;
            return Ok(());
        };
        if let Some(job) = &self.job {
            let Some(further) = job.poll(Duration::ZERO)? else {
                return Ok(());
            };
            *review = further;
        }
        self.job = (!review.is_done()).then(|| self.thinker.review(review.clone(), cores()));
        Ok(())
    }

    /// What to say while the board shows the position after `cursor` moves.
    pub(super) fn message(&self, cursor: usize) -> Option<String> {
        let review = self.review.as_ref()?;
        let lead = words::stops(review).first().copied();
        let way = lead.map(|lead| format!("Go to move {lead} with [ and ] to read why."));
        let summary = || words::join([Some(summary(review)), way]);
        Some(
            Voice::Terminal
                .finding(review, cursor)
                .unwrap_or_else(summary),
        )
    }
}

pub(super) fn summary(review: &Review) -> String {
    let progress = words::review_progress(review);
    if !review.is_done() {
        format!("{progress} Press w to stop.")
    } else if review.marked().is_empty() {
        progress
    } else {
        format!("{progress} ?? is proven and ? is estimated.")
    }
}
