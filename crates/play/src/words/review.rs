//! A review in words, and as a file.

use noughts_engine::{Mistake, MistakeKind, Motif, Outlook, Review};
use noughts_rules::{Ending, Mark, record::Record};

use super::{Voice, advice::proof, is_sharp, join};
use crate::local::reviewing::finish;
pub use crate::local::reviewing::stops;

/// How far the review has got, or in the end what it found.
pub fn review_progress(review: &Review) -> String {
    if review.is_done() {
        review.summary()
    } else if review.judged() < review.chosen() {
        format!("Reviewed {} of {} moves.", review.judged(), review.chosen())
    } else {
        "Looking closer at the moves that mattered.".to_owned()
    }
}

impl Voice {
    /// What `review` has to say after `played` moves.
    pub fn finding(self, review: &Review, played: usize) -> Option<String> {
        let is_turning_point = review.turning_point() == Some(played);
        if let Some(mistake) = review.mistake(played) {
            let lead = is_turning_point.then(|| "That was the turning point.".to_owned());
            return Some(join([Some(self.mistake(review, &mistake)), lead]));
        } else if is_turning_point {
            return self.blameless(review, played);
        }
        let best = review.best(finish(review).filter(|&finish| finish == played)?)?;
        let proof = proof(best.verdict, best.wins_in)?;
        Some(format!("After move {played} the finish is forced: {proof}"))
    }

    fn mistake(self, review: &Review, mistake: &Mistake) -> String {
        let place = |cell| self.place(review.game().size(), cell);
        let other = mistake.mark.other();
        let sequel = mistake.answer.as_ref().and_then(|(idea, answer)| {
            let (cell, is_won) = (place(answer.cell), answer.verdict.winner() == Some(other));
            if idea.motif == Motif::Wins {
                return Some(format!("Now {other} can win on {cell}."));
            } else if mistake.kind == MistakeKind::MissedWin && mistake.has == Outlook::Win {
                return Some(format!("{} can still win.", mistake.mark));
            }
            let what = if is_sharp(idea) {
                format!(", which {idea}")
            } else {
                String::new()
            };
            let reply = (is_won || is_sharp(idea))
                .then(|| format!("Now {other} can play {cell}{what}."))?;
            Some(join([
                Some(reply),
                proof(answer.verdict, answer.wins_in).filter(|_| is_won),
            ]))
        });
        join([Some(mistake.explain(place)), sequel])
    }

    /// A turning point that is no mistake.
    fn blameless(self, review: &Review, number: usize) -> Option<String> {
        let game = review.game();
        let (loser, &cell) = (Mark::after(number - 1), game.moves().get(number - 1)?);
        let named = format!(
            "move {number}, {loser} on {}",
            self.place(game.size(), cell)
        );
        Some(if !review.is_lost_in_the_end() {
            let how = match review.ending()? {
                Ending::Time(_) => "ran out of time",
                Ending::Resignation(_) => "resigned",
                _ => "was given the loss",
            };
            format!(
                "{loser} {how} in a game that wasn't lost. The nearest thing to a turning point is {named}."
            )
        } else if review.verdict(number - 1)?.winner() == Some(loser.other()) {
            format!(
                "{} could force a win from the start. The nearest thing to a turning point is {named}.",
                loser.other()
            )
        } else {
            format!(
                "{loser} fell behind little by little. The nearest thing to a turning point is {named}."
            )
        })
    }
}

/// `record` with each finding as a comment, and with the better move and the answer as variations.
pub fn annotated(record: &Record, review: &Review) -> Record {
    let (mut tree, game) = (record.tree(), review.game());
    for played in stops(review) {
        if let Some(finding) = Voice::Terminal.finding(review, played) {
            tree.add_comment(&game.moves()[..played], &finding);
        }
        let better = review
            .mistake(played)
            .map(|mistake| (played - 1, mistake.instead));
        let answer = review.best(played).map(|answer| (played, answer));
        for (played, candidate) in better.into_iter().chain(answer) {
            let Ok(end) = game.rewound(played).after(&candidate.variation) else {
                continue;
            };
            tree.add(&end);
            let start = &end.moves()[..=played];
            if let Some(proof) = proof(candidate.verdict, candidate.wins_in)
                .filter(|_| !game.moves().starts_with(start))
            {
                tree.add_comment(start, &proof);
            }
        }
    }
    tree.add_comment(game.moves(), &review_progress(review));
    let mut annotated = Record::from(tree);
    (annotated.names, annotated.levels) = (record.names.clone(), record.levels.clone());
    annotated
}
