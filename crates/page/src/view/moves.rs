//! The list of moves, with the variations that leave it.

use maud::{Markup, html};
use noughts_engine::Review;
use noughts_play::{fields::key, local::Branch, words::Voice};
use noughts_rules::{Cell, Mark, Size};

use super::art;

pub(super) struct MoveList<'a> {
    pub(super) size: Size,
    pub(super) listed: &'a [Cell],
    pub(super) cursor: usize,
    /// How many of the listed moves come before the list, and how many its numbers leave out.
    pub(super) first: usize,
    pub(super) uncounted: usize,
    /// How many of the listed moves are in the main variation.
    pub(super) shared: usize,
    pub(super) branches: &'a [Branch],
    pub(super) review: Option<&'a Review>,
    /// A button that has no room elsewhere.
    pub(super) extra: Markup,
}

impl MoveList<'_> {
    pub(super) fn render(&self) -> Markup {
        let (length, cursor) = (self.listed.len(), self.cursor);
        html! {
            div.history {
                button.step.idle[cursor == self.first] name="step" value="-1" aria-label="One move back" { (art::icon(art::BACK)) }
                ol.moves aria-label="Moves" {
                    (self.entry(self.first, &html! { "Start" }))
                    @for played in self.first..=length {
                        @if let Some(&cell) = self.listed.get(played) { (self.listed_move(played, cell)) }
                        @for &branch in self.branches.iter().filter(|branch| branch.played == played) { (self.branch(branch)) }
                    }
                }
                button.step.idle[cursor == length] name="step" value="1" aria-label="One move ahead" { (art::icon(art::FORWARD)) }
                div.extra { (self.extra) }
            }
        }
    }

    /// The entries for the listed moves after the first `played`.
    pub(super) fn entries_after(&self, played: usize) -> Markup {
        html! {
            @for (played, &cell) in self.listed.iter().enumerate().skip(played) { (self.listed_move(played, cell)) }
        }
    }

    fn entry(&self, number: usize, label: &Markup) -> Markup {
        html! {
            li { button.later[number > self.cursor].aside[number > self.shared] name="travel" value=(number)
                aria-current=[(number == self.cursor).then_some("step")] {
                span.unseen { "Go to " } (label)
            } }
        }
    }

    fn listed_move(&self, played: usize, cell: Cell) -> Markup {
        let (number, is_main) = (played + 1, played < self.shared);
        let review = self.review.filter(|_| is_main);
        let label = html! {
            span.unseen { "move " }
            small { (number - self.uncounted) "." } " " (self.place(played, cell))
            @if let Some(sign) = review.and_then(|review| review.sign(number)) {
                " " b aria-hidden="true" { (sign) } span.unseen { ", a mistake" }
            }
            @if !is_main { span.unseen { ", not in the game" } }
        };
        self.entry(number, &label)
    }

    fn branch(&self, Branch { played, cell }: Branch) -> Markup {
        html! {
            li { button.branch name="variation" value={ (played) "-" (cell) } {
                span.unseen { "Variation at " (played + 1) ": " }
                small { "or" } " " (self.place(played, cell))
            } }
        }
    }

    fn place(&self, played: usize, cell: Cell) -> Markup {
        let mark = Mark::after(played);
        html! { span class=(key(mark)) { (mark) " " (Voice::Page.place(self.size, cell)) } }
    }
}
