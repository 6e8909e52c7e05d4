//! A review's graph.

use maud::{Markup, html};
use noughts_engine::Review;
use noughts_rules::Mark;
use noughts_words::t;

/// Larger boards have enough moves, and enough guesses, for a graph to help.
const LARGEST_WITHOUT_GRAPH: usize = 16;

/// X's chances after each move. It has no tab stop, because the move list does the same jumps.
pub(super) fn render(review: &Review, cursor: usize) -> Markup {
    let positions = review.game().moves().len() + 1;
    let point = |played: usize| {
        Some(format!(
            "{played}.5 {}",
            review.verdict(played)?.chances(Mark::O)
        ))
    };
    let line = |proven: bool| -> String {
        let is_wanted = |&played: &usize| {
            review
                .verdict(played)
                .is_some_and(|one| one.is_proven() == proven)
        };
        let step = |played: usize| Some(format!("M{}L{}", point(played - 1)?, point(played)?));
        (1..positions).filter(is_wanted).filter_map(step).collect()
    };
    let title = |played: usize| match review.verdict(played) {
        Some(verdict) => t!("graph-point", chances = verdict.chances(Mark::X), played),
        None => t!("graph-gap", played),
    };
    let (marked, turning_point) = (review.marked(), review.turning_point());
    html! {
        @if review.game().size().area() > LARGEST_WITHOUT_GRAPH {
            div.chart {
                div.graph role="group" aria-label=(t!("graph")) {
                    svg viewBox={ "0 -6 " (positions) " 112" } preserveAspectRatio="none" aria-hidden="true" {
                        path.guess d=(line(false)) {}
                        path d=(line(true)) {}
                    }
                    @for played in 0..positions {
                        button.shown[played == cursor].marked[marked.contains(&played)].turning[turning_point == Some(played)]
                            name="travel" value=(played) tabindex="-1" title=(title(played)) {}
                    }
                }
                @if !review.is_done() { progress value=(review.judged()) max=(review.chosen() + 1) aria-label=(t!("graph-progress")) {} }
                small { (t!("graph-legend")) }
            }
        }
    }
}
