//! `noughts review`.

use std::{
    io::{self, Write},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::{ArgGroup, Args, value_parser};
use noughts_engine::{MistakeKind, Review};
use noughts_play::words;
use noughts_words::{ToText, sentences, t};
use serde_json::json;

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
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameArgs,
}

impl ReviewGame {
    pub(super) fn run(self) -> Result<()> {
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

        let (mut thinker, threads) = (
            Thinker::for_reviews(),
            self.threads.map_or_else(cores, usize::from),
        );
        let deadline = self.time.and_then(|time| Instant::now().checked_add(time));
        let mut progress = Progress::new()?;
        let mut is_last = false;
        while !is_last {
            let line = sentences![words::review_progress(&review), t!("interrupt-stops")];
            match progress.wait_until(&thinker.review(review.clone(), threads), deadline, &line)? {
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
            writeln!(out, "{}", to_json(&review))?;
        }
        file.map_or(Ok(()), |file| file.write(&review).map(drop))
    }
}

fn to_json(review: &Review) -> serde_json::Value {
    let size = review.game().size();
    let mistakes = review.mistakes().into_iter().map(|mistake| {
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
            "kind": match mistake.kind {
                MistakeKind::MissedWin => "missed_win",
                MistakeKind::MissedBlock => "missed_block",
                MistakeKind::GaveAway => "gave_away",
            },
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
