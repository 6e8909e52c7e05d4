//! Small pieces that every kind of page is made of.

use maud::{Markup, html};
use noughts_play::Score;
use noughts_rules::Mark;

use crate::fields::key;

/// A mark as a picture. Each stroke has length 1, so one animation draws them all.
pub(super) fn mark(mark: Mark) -> Markup {
    html! {
        svg class={ "mark " (key(mark)) } viewBox="0 0 20 20" aria-hidden="true" {
            @match mark {
                Mark::X => {
                    path pathLength="1" d="M5.5 5.5l9 9" {}
                    path pathLength="1" d="M14.5 5.5l-9 9" {}
                }
                Mark::O => path pathLength="1" d="M10 4.7a5.3 5.3 0 0 0 0 10.6a5.3 5.3 0 0 0 0-10.6" {},
            }
        }
    }
}

pub(super) fn heading(text: &str) -> Markup {
    html! { h1 { span.logo { (mark(Mark::O)) (mark(Mark::X)) } (text) } }
}

pub(super) fn status(status: &str, active: Option<Mark>) -> Markup {
    html! { p role="status" class=[active.map(key)] { (status) } }
}

/// The players and their wins, with the one who moves or has won picked out.
pub(super) fn score(names: [&str; 2], score: Score, active: Option<Mark>) -> Markup {
    let player = |holder: Mark| {
        html! {
            li.(key(holder)).active[active == Some(holder)] {
                (mark(holder))
                bdi { (names[holder.index()]) }
                span.unseen { " as " (holder) ", wins: " }
                b { (score.wins(holder)) }
            }
        }
    };
    html! {
        ul.score aria-label="Score" {
            (player(Mark::X))
            li.ties { span { "Ties" } " " b { (score.draws()) } }
            (player(Mark::O))
        }
    }
}

/// A remark for everyone, and news that only a screen reader needs.
pub(super) fn messages(notice: Option<&str>, news: &str) -> Markup {
    html! {
        p.notice aria-live="polite" { (notice.unwrap_or_default()) }
        p.unseen.news aria-live="polite" aria-atomic="true" { (news) }
    }
}
