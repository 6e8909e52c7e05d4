//! `noughts review`.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{ArgGroup, Args, value_parser};
use noughts_engine::Review;
use noughts_play::{practice::Lesson, words};
use noughts_rules::Mark;
use noughts_words::{ToText, sentences, t};
use serde_json::json;

use super::review_all::ReviewAll;
use crate::{
    args::seconds,
    keep::ReviewFile,
    progress::Progress,
    source::GameArgs,
    text::{self, Report},
    thinker::{Thinker, cores},
};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("source").required(true))]
pub(super) struct ReviewGame {
    /// Stop after this long, with what has been found [default: no limit, and always the same review]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    /// How many threads the engine may use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Write the game to this SGF file, with the findings as comments and variations
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Review every game of the file, and say which mistakes are the commonest
    #[arg(long, conflicts_with_all = ["save", "number"])]
    all: bool,
    /// With --all, only this player's moves
    #[arg(long, value_name = "NAME", requires = "all")]
    player: Option<String>,
    /// With --all, write the mistakes to this SGF file as drills, for `noughts puzzle`
    #[arg(long, value_name = "FILE", requires = "all")]
    drills: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl ReviewGame {
    pub(super) fn run(self) -> Result<()> {
        let threads = self.threads.map_or_else(cores, usize::from);
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        if self.all {
            let all = ReviewAll {
                player: self.player.as_deref().unwrap_or_default(),
                drills: self.drills.as_deref(),
                is_json: self.json,
                threads,
                deadline,
            };
            return all.run(&self.game);
        }
        let record = self.game.read()?;
        let file = self
            .save
            .as_deref()
            .map(|path| ReviewFile::at(path, &record))
            .transpose()?;
        let (mut review, mut out) = (Review::of(&record.tree), io::stdout());
        let mut report = (!self.json).then(Report::default);
        if !self.json {
            let status = text::recorded_status(&record);
            writeln!(out, "{}\n{status}\n", text::board(record.game()))?;
        }

        let mut thinker = Thinker::for_fixed_work(0);
        let mut progress = Progress::new()?;
        let mut is_last = false;
        while !is_last {
            let line = sentences![words::review_progress(&review), t!("interrupt-stops")];
            match progress.wait_until(
                &thinker.review(review.clone(), threads),
                deadline,
                &|| line.clone(),
            )? {
                Some(further) => (is_last, review) = (further.is_done(), further),
                None => {
                    review.wrap_up();
                    is_last = true;
                }
            }
            for line in report
                .iter_mut()
                .flat_map(|report| report.news(&review, is_last))
            {
                progress.clear();
                writeln!(out, "{line}")?;
            }
        }
        drop(progress);
        if self.json {
            writeln!(out, "{}", to_json(&review, &Mark::BOTH))?;
        }
        file.map_or(Ok(()), |file| file.write(&review).map(drop))
    }
}

/// With the mistakes of these `marks`.
pub(super) fn to_json(review: &Review, marks: &[Mark]) -> serde_json::Value {
    let size = review.game().size();
    let mistakes = review
        .mistakes()
        .into_iter()
        .filter(|mistake| marks.contains(&mistake.mark));
    let mistakes = mistakes.map(|mistake| {
        let answer = mistake.answer.as_ref();
        let variation = answer.map(|(_, answer)| size.numbers(&answer.variation));
        let lost_in =
            answer.filter(|(_, answer)| answer.verdict.winner() == Some(mistake.mark.other()));
        json!({
            "move": mistake.number,
            "mark": mistake.mark,
            "cell": size.number(mistake.played),
            "had": mistake.had.to_string(),
            "has": mistake.has.to_string(),
            "proven": mistake.is_proven,
            "better": size.number(mistake.better),
            "reason": mistake.idea.text().to_string(),
            "kind": mistake.kind.name(),
            "lesson": Lesson::about(review.game(), &mistake).id(),
            "variation": variation.unwrap_or_default(),
            "better_variation": size.numbers(&mistake.instead.variation),
            "loses_in": lost_in.and_then(|(_, answer)| answer.wins_in),
            "idea": text::idea(size, &mistake.idea),
            "reply_idea": answer.map(|(idea, _)| text::idea(size, idea)),
        })
    });
    let finish = review.forced_finish().and_then(|played| {
        let best = review.best(played)?;
        Some(json!({"after": played, "wins_in": best.wins_in, "variation": size.numbers(&best.variation)}))
    });
    json!({
        "complete": review.is_done(),
        "turning_point": review.turning_point(),
        "mistakes": mistakes.collect::<Vec<_>>(),
        "result": review.ending().map(text::result),
        "forced_finish": finish,
    })
}
