//! A review that runs behind a page.

use std::time::Duration;

use anyhow::Result;
use noughts_engine::Review;
use noughts_rules::Game;

use crate::{
    text,
    thinker::{Job, Thinker},
};

pub(super) struct Reviewer {
    thinker: Thinker,
    pub(super) review: Option<Review>,
    job: Option<Job<Review>>,
}

impl Reviewer {
    pub(super) fn new() -> Self {
        Self {
            thinker: Thinker::for_reviews(1),
            review: None,
            job: None,
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Starts a review of `game`, or ends the one that there is.
    pub(super) fn toggle(&mut self, game: &Game) {
        self.review = self
            .review
            .is_none()
            .then(|| Review::new(game.clone(), Vec::new()));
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
        self.job = (!review.is_done()).then(|| self.thinker.review(review.clone()));
        Ok(())
    }

    /// What to say while the board shows the position after `cursor` moves.
    pub(super) fn message(&self, cursor: usize) -> Option<String> {
        let review = self.review.as_ref()?;
        Some(match review.mistake(cursor) {
            Some(mistake) => mistake.explain(|cell| review.game().size().label(cell)),
            None if !review.is_done() => {
                format!("{} Press w to stop.", text::review_progress(review))
            }
            None if review.mistakes().is_empty() => review.summary(),
            None => format!(
                "{} ?? is proven and ? is estimated. Go to one with [ and ] to read why.",
                review.summary()
            ),
        })
    }
}
