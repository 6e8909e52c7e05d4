//! A local game: the board, with its controls and history around it.

use maud::{Markup, html};
use noughts_play::Session;
use noughts_rules::Mark;

use super::{Host, board::Board, parts, review, settings, words};
use crate::{Page, fields::key, task::Kind};

pub(crate) fn render(page: &Page, host: Host<'_>) -> Markup {
    let session = &page.session;
    let (game, link) = (session.game(), page.link());
    let state = page.state();
    let target = format!("./{state}");
    let mistake = page
        .review
        .as_ref()
        .and_then(|review| review.mistake(session.cursor()));
    let remark = mistake
        .as_ref()
        .map(|mistake| mistake.explain(|cell| words::place(game.size(), cell)));
    let has_side = !matches!(host, Host::Component(_));
    let board = Board {
        game,
        id: if let Host::Component(id) = host {
            id
        } else {
            "n"
        },
        open: !session.is_computers_turn(),
        hinted: page.hinted.or(mistake.map(|mistake| mistake.better)),
        outlooks: page.outlooks.as_deref(),
    };
    html! {
        div.noughts data-link=(link) data-state=(state) {
            div.layout.alone[!has_side] {
                header {
                    (parts::heading("Noughts"))
                    p.rule { (game.rules()) }
                }
                form.table method="post" action=(target) {
                    (parts::score(Mark::BOTH.map(|mark| session.name(mark)), session.score(), game.status().active()))
                    div.turn {
                        (parts::status(&game.status().to_string(), game.status().active()))
                        (next_step(page))
                    }
                    (board.render())
                    (parts::messages(page.notice.as_deref().or(remark.as_deref()), &page.news))
                    (controls(session))
                }
                @if has_side {
                    div.side {
                        (settings::render(page, &target))
                        @if host == Host::Server { (settings::online(session)) }
                        form.card method="post" action=(target) { (history(page)) }
                        form.reviewer method="post" action=(target) { (review::render(page)) }
                    }
                }
            }
        }
    }
}

/// The way on when there is no cell to play. The script presses a `data-auto` button by itself.
fn next_step(page: &Page) -> Markup {
    let session = &page.session;
    html! {
        @if session.game().status().is_over() {
            button.primary name="do" value="rematch" { "Play again" }
        } @else if let Some(task) = page.pending().filter(|task| task.0 != Kind::Review) {
            @let is_turn = task.0 == Kind::Move;
            button.primary name="do" value="continue" data-auto=(if is_turn { "turn" } else { "extra" }) { "Continue" }
            span.thinking { "Thinking…" }
        } @else if session.is_computers_turn() {
            button.primary name="do" value="resume" { "Play on" }
        }
    }
}

/// A button with nothing to do only looks idle. Disabling it would drop the focus, and would lose
/// a click made while the move before it is still on its way.
fn controls(session: &Session) -> Markup {
    html! {
        div.controls {
            button.idle[!session.can_undo()] name="do" value="undo" { "Undo" }
            button.idle[!session.can_redo()] name="do" value="redo" { "Redo" }
            button name="do" value="hint" { "Hint" }
            button name="do" value="reset" { "Reset" }
        }
    }
}

fn history(page: &Page) -> Markup {
    let session = &page.session;
    let (size, cursor) = (session.game().size(), session.cursor());
    let entry = |index: usize, label: Markup| {
        html! {
            li { button.undone[index > cursor] name="travel" value=(index) aria-current=[(index == cursor).then_some("step")] {
                span.unseen { "Go to " } (label)
            } }
        }
    };
    html! {
        p.label aria-hidden="true" { "Moves" }
        ol.moves aria-label="Moves" {
            (entry(0, html! { "Start" }))
            @for (played, &cell) in session.history().iter().enumerate() {
                @let mark = Mark::after(played);
                (entry(played + 1, html! {
                    span.unseen { "move " }
                    small { (played + 1) "." } " "
                    span class=(key(mark)) { (mark) " " (words::place(size, cell)) }
                    @if let Some(mistake) = page.review.as_ref().and_then(|review| review.mistake(played + 1)) {
                        " " b aria-hidden="true" { (mistake.sign()) } span.unseen { ", " (mistake) }
                    }
                }))
            }
        }
    }
}
