//! A review in words, and as a file.

use noughts_engine::{Mistake, MistakeKind, Motif, Outlook, Review};
use noughts_rules::{Ending, Mark, record::Record};

use super::{Voice, advice::proof, is_attack, join};
use crate::local::reviewing::finish;
pub use crate::local::reviewing::stops;

/// How far the review has got, or in the end what it found.
pub fn review_progress(review: &Review) -> String {
    if review.is_done() {
        review.summary()
    } else if review.is_cut_short() && review.judged() == review.chosen() {
        "The review was cut short before its closer look at the moves that mattered, so it may have missed or misjudged some.".to_owned()
    } else if review.is_cut_short() {
        let (judged, moves) = (review.judged(), review.chosen());
        format!(
            "The review was cut short with {judged} of {moves} moves seen, so it may have missed or misjudged some."
        )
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
            let lead = is_turning_point.then(|| "This was the turning point.".to_owned());
            return Some(join([Some(self.mistake(review, &mistake)), lead]));
        } else if is_turning_point {
            return self.blameless(review, played);
        }
        let best = review.best(finish(review).filter(|&finish| finish == played)?)?;
        let proof = proof(best.verdict, best.wins_in)?;
        Some(format!("After move {played} the finish is forced: {proof}"))
    }

    /// What the move was, what it allowed, and then what was better.
    fn mistake(self, review: &Review, mistake: &Mistake) -> String {
        let (size, mark) = (review.game().size(), mistake.mark);
        let [played, better] = [mistake.played, mistake.better].map(|cell| self.place(size, cell));
        let sequel = mistake.answer.as_ref().map(|(idea, answer)| {
            let lets = format!("It {}.", self.lets(size, idea, answer.cell));
            let is_lost = answer.verdict.winner() == Some(mark.other());
            let [from, to] = [&mistake.instead, answer].map(|one| one.verdict.chances(mark));
            if idea.motif == Motif::Wins {
                lets
            } else if is_lost {
                join([Some(lets), proof(answer.verdict, answer.wins_in)])
            } else if answer.verdict.is_proven() {
                let result = if mistake.has == Outlook::Win {
                    "still win"
                } else {
                    "now only draw"
                };
                format!("{mark} can {result}.")
            } else {
                let fall = format!("{mark}'s chances went from {from}% to {to}%.");
                join([is_attack(idea).then_some(lets), Some(fall)])
            }
        });
        let is_sure = mistake.instead.verdict.is_proven() || mistake.kind != MistakeKind::GaveAway;
        let instead = if is_sure {
            "Better was"
        } else {
            "Probably better was"
        };
        join([
            Some(format!(
                "Move {}, {mark} on {played}, {mistake}.",
                mistake.number
            )),
            sequel.or_else(|| super::renju_ending(&review.game().rewound(mistake.number))),
            Some(format!("{instead} {better}: it {}.", mistake.idea)),
        ])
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

/// `record` with the findings as comments, and with their better moves and answers as variations.
pub fn annotated(record: &Record, review: &Review) -> Record {
    let (mut tree, game) = (record.tree.clone(), review.game());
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
    let last_word = if review.is_done() {
        review.summary()
    } else {
        "This review is unfinished.".to_owned()
    };
    tree.add_comment(game.moves(), &last_word);
    record.with_tree(tree)
}
