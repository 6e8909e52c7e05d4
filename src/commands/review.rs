//! `noughts review`.

use std::io::{self, Write};

use anyhow::Result;
use clap::{ArgGroup, Args};
use noughts_engine::Review;
use noughts_play::words;
use serde_json::json;

use crate::{
    args::{GameArgs, ThreadsArg},
    progress::Progress,
    text,
    thinker::Thinker,
};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("source").required(true))]
pub(super) struct ReviewGame {
    #[command(flatten)]
    threads: ThreadsArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl ReviewGame {
    pub(super) fn run(self) -> Result<()> {
        let mut review = Review::new(self.game.read()?.game, Vec::new());
        let mut thinker = Thinker::for_reviews(self.threads.count);
        let mut progress = Progress::new()?;
        while !review.is_done() && !progress.is_interrupted() {
            let line = format!("{} Ctrl-C stops.", words::review_progress(&review));
            review = progress.wait(&thinker.review(review), || line.clone())?;
        }
        drop(progress);
        let (game, mut out) = (review.game(), io::stdout());
        if self.json {
            writeln!(out, "{}", to_json(&review))?;
        } else {
            writeln!(
                out,
                "{}\n{}\n\n{}",
                text::board(game),
                text::status(game),
                text::review(&review)
            )?;
        }
        Ok(())
    }
}

fn to_json(review: &Review) -> serde_json::Value {
    let size = review.game().size();
    let mistakes = review.mistakes().into_iter().map(|mistake| {
        json!({
            "move": mistake.number,
            "mark": mistake.mark,
            "cell": size.number(mistake.played),
            "had": mistake.had.to_string(),
            "has": mistake.has.to_string(),
            "proven": mistake.is_proven,
            "better": size.number(mistake.better),
            "reason": mistake.reason,
        })
    });
    json!({"complete": review.is_done(), "mistakes": mistakes.collect::<Vec<_>>()})
}
