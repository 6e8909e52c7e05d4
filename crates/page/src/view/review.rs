//! A review: its progress, its graph and its mistakes.

use maud::{Markup, html};
use noughts_engine::{Review, Verdict};
use noughts_play::words::{self, Voice};
use noughts_rules::Mark;

use super::art;

/// Larger boards have enough moves, and enough guesses, for a graph to help.
const LARGEST_WITHOUT_GRAPH: usize = 16;

pub(super) fn summary(review: &Review) -> String {
    let has_findings = review.is_done() && !review.mistakes().is_empty();
    let advice = has_findings.then(|| "Press Mistake to see what was better.".to_owned());
    words::join([Some(words::review_progress(review)), advice])
}

/// The buttons that go with the status while a review is on.
pub(super) fn steps(review: &Review, cursor: usize) -> Markup {
    let mistakes = review.mistakes();
    let later = mistakes.iter().find(|mistake| mistake.number > cursor);
    let label = if review.is_done() {
        "Close review"
    } else {
        "Cancel review"
    };
    html! {
        button.close name="do" value="review" aria-label=(label) title=(label) { (art::icon(art::CLOSE)) }
        span { @if let Some(next) = later.or(mistakes.first()) {
            button name="travel" value=(next.number) aria-label="Next mistake" { "Mistake" (art::icon(art::FORWARD)) }
        } }
    }
}

pub(super) fn findings(review: &Review, cursor: usize) -> Markup {
    let (size, moves, mistakes) = (
        review.game().size(),
        review.game().moves().len(),
        review.mistakes(),
    );
    html! {
        div.coach.review {
            div {
                @if !review.is_done() {
                    progress value=(review.judged()) max=(moves) aria-label="Moves reviewed" {}
                    button name="do" value="continue" data-auto="extra" { "Go on with the review" }
                }
            }
            div { @if size.area() > LARGEST_WITHOUT_GRAPH { (graph(review, cursor)) } }
            @for mistake in &mistakes {
                button.mistake.proven[mistake.is_proven] name="travel" value=(mistake.number) {
                    (Voice::Page.mistake(size, mistake))
                }
            }
        }
    }
}

/// X's chances after each move, solid where proven and dashed where estimated. The move list does
/// the same jumps for keyboards and screen readers.
fn graph(review: &Review, cursor: usize) -> Markup {
    let positions = review.game().moves().len() + 1;
    let verdicts: Vec<_> = review
        .assessments()
        .iter()
        .map(|&(verdict, _)| verdict)
        .collect();
    let point = |index: usize| format!("{index}.5 {}", verdicts[index].chances(Mark::O));
    let line = |proven: bool| -> String {
        let steps = (1..verdicts.len())
            .filter(|&index| matches!(verdicts[index], Verdict::Proven(_)) == proven);
        steps
            .map(|index| format!("M{}L{}", point(index - 1), point(index)))
            .collect()
    };
    html! {
        div.graph aria-hidden="true" {
            svg viewBox={ "0 -4 " (positions) " 108" } preserveAspectRatio="none" {
                path.guess d=(line(false)) {}
                path d=(line(true)) {}
            }
            @for index in 0..positions {
                button.shown[index == cursor] name="travel" value=(index) tabindex="-1" title={ "Move " (index) } {}
            }
        }
        small { "High is good for X, low for O. Solid is proven, dashed is estimated." }
    }
}
