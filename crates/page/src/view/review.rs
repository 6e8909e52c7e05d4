//! A review: its buttons, its progress and its graph. Its findings are told one at a time.

use maud::{Markup, html};
use noughts_engine::Review;
use noughts_play::{local::Local, words};
use noughts_rules::Mark;

use super::{art, context::View, files};

/// Larger boards have enough moves, and enough guesses, for a graph to help.
const LARGEST_WITHOUT_GRAPH: usize = 16;
const LEGEND: &str = "High is good for X, low for O. Solid is proven, dashed is estimated.";

pub(super) fn summary(review: &Review) -> String {
    let has_findings = review.is_done() && !words::stops(review).is_empty();
    let advice = has_findings.then(|| "Press Next to see each finding.".to_owned());
    words::join([Some(words::review_progress(review)), advice])
}

/// The buttons that go with the status while a review is on.
pub(super) fn steps(review: &Review, view: &View<'_>) -> Markup {
    let local = view.local;
    let (label, short) = if review.is_done() {
        ("Close review", "Close")
    } else {
        ("Cancel review", "Cancel")
    };
    let has_next = view.suggests("finding");
    let stops = words::stops(review);
    let place = stops.iter().position(|&stop| stop == local.cursor());
    let next = html! {
        @if let (Some(place), 2..) = (place, stops.len()) { small { (place + 1) "/" (stops.len()) "\u{a0}" } }
        "Next" (art::icon(art::FORWARD))
    };
    html! {
        button name="do" value="close" aria-label=(label) { (short) }
        span { (view.button("finding").idle(!has_next).short(next)) }
    }
}

pub(super) fn download(review: &Review, local: &Local) -> Markup {
    let record = words::annotated(&local.record(), review);
    files::download_as(&record, "noughts-review.sgf", "Save review")
}

/// X's chances after each move. It has no tab stop, because the move list does the same jumps.
pub(super) fn graph(review: &Review, cursor: usize) -> Markup {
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
    let (marked, turning_point) = (review.marked(), review.turning_point());
    html! {
        @if review.game().size().area() > LARGEST_WITHOUT_GRAPH {
            div.chart {
                div.graph role="group" aria-label="X's chances" {
                    svg viewBox={ "0 -6 " (positions) " 112" } preserveAspectRatio="none" aria-hidden="true" {
                        path.guess d=(line(false)) {}
                        path d=(line(true)) {}
                    }
                    @for played in 0..positions {
                        button.shown[played == cursor].marked[marked.contains(&played)].turning[turning_point == Some(played)]
                            name="travel" value=(played) tabindex="-1" title={
                                "Position " (played) @if let Some(verdict) = review.verdict(played) { ": X " (verdict.chances(Mark::X)) "%" }
                            } {}
                    }
                }
                @if !review.is_done() { progress value=(review.judged()) max=(review.chosen() + 1) aria-label="Moves reviewed" {} }
                small { (LEGEND) }
            }
        }
    }
}
