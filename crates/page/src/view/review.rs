//! A review: its progress, its graph and its mistakes.

use maud::{Markup, html};
use noughts_engine::{Review, Verdict};
use noughts_rules::Mark;

use super::words;
use crate::Page;

/// Larger boards have enough moves, and enough guesses, for a graph to help.
const LARGEST_WITHOUT_GRAPH: usize = 16;

pub(super) fn render(page: &Page) -> Markup {
    let label = match &page.review {
        None => "Review",
        Some(review) if review.is_done() => "Close review",
        Some(_) => "Cancel review",
    };
    html! {
        button.idle[page.session.history().is_empty()] name="do" value="review" { (label) }
        @if let Some(review) = &page.review { div.review.card { (findings(review, page.session.cursor())) } }
    }
}

fn findings(review: &Review, cursor: usize) -> Markup {
    let (size, moves, mistakes) = (
        review.game().size(),
        review.game().moves().len(),
        review.mistakes(),
    );
    html! {
        div {
            @if !review.is_done() {
                progress value=(review.judged()) max=(moves) aria-label="Moves reviewed" {}
                button name="do" value="continue" data-auto="extra" { "Go on with the review" }
            } @else if mistakes.is_empty() {
                (review.summary())
            }
        }
        div { @if size.area() > LARGEST_WITHOUT_GRAPH { (graph(review, cursor)) } }
        @for mistake in &mistakes {
            button.mistake.proven[mistake.is_proven] name="travel" value=(mistake.number) {
                (mistake.explain(|cell| words::place(size, cell)))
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
