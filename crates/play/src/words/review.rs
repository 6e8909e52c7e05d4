//! A review in words, and as a file.

use noughts_engine::{Candidate, Cost, Idea, Mistake, MistakeKind, Motif, Outlook, Review};
use noughts_rules::{Ending, Size, record::Record};
use noughts_words::{Text, sentences, t};

use super::{Voice, advice::proof, status::renju_ending};
use crate::local::{forced_finish, stops};

/// How far the review has got, or in the end what it found.
pub fn review_progress(review: &Review) -> Text {
    let (judged, moves) = (review.judged(), review.chosen());
    if review.is_done() {
        review.summary()
    } else if review.is_cut_short() && judged == moves {
        t!("review-cut-late")
    } else if review.is_cut_short() {
        t!("review-cut-early", judged, moves)
    } else if judged < moves {
        t!("review-progress", judged, moves)
    } else {
        t!("review-closer")
    }
}

impl Voice {
    /// All that `review` has to say after `played` moves.
    pub fn finding(self, review: &Review, played: usize) -> Option<Text> {
        let better = review.mistake(played).map(|mistake| {
            t!(
                "mistake-better",
                place = self.place(review.game().size(), mistake.better),
                sure = mistake.instead.verdict.is_proven() || mistake.kind != MistakeKind::GaveAway,
                idea = mistake.idea
            )
        });
        Some(sentences![self.cause(review, played)?, better])
    }

    /// The same without the better move, which the player may want to look for.
    pub(super) fn cause(self, review: &Review, played: usize) -> Option<Text> {
        let (game, is_turning_point) = (review.game(), review.turning_point() == Some(played));
        if let Some(mistake) = review.mistake(played) {
            let sequel = match &mistake.answer {
                Some((idea, answer)) => Some(self.sequel(game.size(), &mistake, idea, answer)),
                None => renju_ending(&game.rewound(played)),
            };
            let lead = is_turning_point.then(|| t!("turning-point"));
            return Some(sentences![self.cost(game.size(), &mistake), sequel, lead]);
        } else if is_turning_point {
            let place = self.place(game.size(), *game.moves().get(played - 1)?);
            let nearest = t!(
                "turning-point-nearest",
                number = played,
                mark = review.game().mover_after(played - 1),
                place
            );
            return Some(sentences![Self::excuse(review, played)?, nearest]);
        }
        let best = review.best(forced_finish(review).filter(|&finish| finish == played)?)?;
        let proof = proof(best.verdict, best.wins_in)?;
        Some(t!("forced-finish", played, proof))
    }

    fn cost(self, size: Size, mistake: &Mistake) -> Text {
        let (number, mark, proven) = (mistake.number, mistake.mark, mistake.is_proven);
        let place = self.place(size, mistake.played);
        match mistake.cost() {
            Cost::MissedWin => t!("mistake-missed-win", number, mark, place),
            Cost::MissedBlock => t!("mistake-missed-block", number, mark, place),
            Cost::AllowedProvenWin => t!("mistake-allowed-proven-win", number, mark, place),
            Cost::SlippedWin => t!("mistake-slipped-win", proven, number, mark, place),
            Cost::WinToLoss => t!("mistake-win-to-loss", proven, number, mark, place),
            Cost::GaveAwayWin => t!("mistake-gave-away-win", proven, number, mark, place),
            Cost::Lost => t!("mistake-lost", proven, number, mark, place),
            Cost::AllowedWin => t!("mistake-allowed-win", number, mark, place),
            Cost::FellBehind => t!("mistake-fell-behind", number, mark, place),
        }
    }

    /// What the opponent's best `answer` to a mistake comes to.
    fn sequel(self, size: Size, mistake: &Mistake, idea: &Idea, answer: &Candidate) -> Text {
        let mark = mistake.mark;
        let lets = t!("idea-told", idea = self.lets(size, idea, answer.cell));
        if idea.motif == Motif::Wins {
            lets
        } else if answer.verdict.winner() == Some(mark.other()) {
            sentences![lets, proof(answer.verdict, answer.wins_in)]
        } else if !answer.verdict.is_proven() {
            let [from, to] = [&mistake.instead, answer].map(|one| one.verdict.chances(mark));
            let fall = t!("mistake-fall", mark, from, to);
            sentences![idea.is_attack().then_some(lets), fall]
        } else if mistake.has == Outlook::Win {
            t!("mistake-still-wins", mark)
        } else {
            t!("mistake-only-draws", mark)
        }
    }

    /// Why the turning point at move `number` is no mistake.
    pub(super) fn excuse(review: &Review, number: usize) -> Option<Text> {
        let mark = review.game().mover_after(number - 1);
        Some(if !review.is_lost_in_the_end() {
            match review.ending()? {
                Ending::Time(_) => t!("blameless-time", mark),
                Ending::Resignation(_) => t!("blameless-resigned", mark),
                _ => t!("blameless-awarded", mark),
            }
        } else if review.verdict(number - 1)?.winner() == Some(mark.other()) {
            t!("blameless-from-start", mark = mark.other())
        } else {
            t!("blameless-slowly", mark)
        })
    }
}

/// `record` with the findings as comments, and with their better moves and answers as variations.
pub fn annotated(record: &Record, review: &Review) -> Record {
    let (mut tree, game) = (record.tree.clone(), review.game());
    for played in stops(review) {
        if let Some(finding) = Voice::Terminal.finding(review, played) {
            tree.add_comment(&game.moves()[..played], &finding.to_string());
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
                tree.add_comment(start, &proof.to_string());
            }
        }
    }
    let last_word = if review.is_done() {
        review.summary()
    } else {
        t!("review-unfinished")
    };
    tree.add_comment(game.moves(), &last_word.to_string());
    record.with_tree(tree)
}
