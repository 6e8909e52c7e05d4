//! Downloading or copying a game, opening one, and correcting the rules that it was opened under.

use maud::{Markup, html};
use noughts_rules::{
    Rules, Size,
    record::{Record, draw},
};

use super::{context::View, setup};
use crate::page::Games;

pub(super) fn download(record: &Record) -> Markup {
    download_as(record, "noughts.sgf", "Download game")
}

/// The file is in the link itself, so it needs neither a server nor a script.
pub(super) fn download_as(record: &Record, name: &str, label: &str) -> Markup {
    let encoded: String = form_urlencoded::byte_serialize(record.to_sgf().as_bytes()).collect();
    html! {
        a.button download=(name) href={ "data:application/x-go-sgf," (encoded.replace('+', "%20")) } { (label) }
    }
}

pub(super) fn render(view: &View<'_>) -> Markup {
    let (reply, rules) = (&view.page.reply, view.local.tree().main().rules());
    let judge = html! {
        p.label { "Rules of this game" }
        (setup::number("To win", "k", rules.k()))
        label.check.rest { input type="checkbox" name="exact" checked[rules.exact()]; "Longer rows don’t count" }
        @if Rules::renju(rules.size()).is_ok() {
            label.check { input type="checkbox" name="renju" checked[rules.is_renju()]; "Renju: five, with forbidden moves for X" }
        }
        button name="do" value="judge" data-closes { "Apply to these moves" }
    };
    html! {
        details open[reply.has_file_news()] {
            summary { "Save or open a game" }
            form.fields.opener method=(view.method()) action={ "open" (view.query()) } enctype="multipart/form-data" {
                // It comes first, so that it arrives even if the file is cut short.
                div hidden { (view.state_field()) }
                (download(&view.local.record()))
                (copying(view))
                label { "A game or move list file" input type="file" name="file"; }
                label { "Or paste one, a diagram or a link" textarea name="text" rows="2" {} }
                button name="do" value="open" data-closes { "Open" }
                (games(reply.file_games.as_ref()))
                p.error { (reply.file_notes.join(" ")) }
            }
            @if !view.local.is_blank() && rules.size() != Size::CLASSIC { (view.form("fields", &judge)) }
        }
    }
}

/// The script copies each button's text. Without one, the address bar and the download remain.
fn copying(view: &View<'_>) -> Markup {
    let game = view.local.game();
    let forms = [
        ("Link", format!("./{}", view.page.link())),
        ("Moves", game.move_list()),
        ("Diagram", draw(game, |cell| game.mark_at(cell))),
    ];
    html! {
        div.fields role="group" aria-label="Copy" {
            @if !game.moves().is_empty() {
                p.label aria-hidden="true" { "Copy it as" }
                @for (label, text) in forms {
                    button.third type="button" data-text=(text) aria-label={ "Copy " (label.to_ascii_lowercase()) } { (label) }
                }
            }
        }
    }
}

/// Each button sends the file again, with its number. The list stays until another file is opened.
fn games(games: Option<&Games>) -> Markup {
    let titles = games.map_or(&[][..], |games| &games.titles);
    let chosen = games.map_or(0, |games| games.chosen);
    html! {
        div.games data-kept[games.is_none()] {
            @if !titles.is_empty() {
                noscript { "Choose the file again first." }
                ol aria-label="Games in the file" {
                    @for (number, title) in (1..).zip(titles) {
                        li { button name="game" value=(number) aria-current=[(number == chosen.max(1)).then_some("true")] data-closes { (number) ". " (title) } }
                    }
                }
            }
        }
    }
}
