//! Downloading a game, opening one, and correcting the rules that it was opened under.

use maud::{Markup, html};
use noughts_rules::{Rules, Size, record::Record};

use super::{local::View, setup};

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
        details open[!reply.file_notes.is_empty()] {
            summary { "Save or open a game" }
            form.fields method="post" action={ "open" (view.query()) } enctype="multipart/form-data" {
                // It comes first, so that it arrives even if the file is cut short.
                div hidden { (view.state_field()) }
                (download(&view.local.record()))
                label { "An SGF, PSQ or move list file" input type="file" name="file"; }
                label { "Or paste one" textarea name="text" rows="2" {} }
                div { @if reply.file_games > 1 {
                    label { "Game number" input type="number" name="game" min="1" value="1"; }
                } }
                button name="do" value="open" data-closes { "Open" }
                p.error { (reply.file_notes.join(" ")) }
            }
            @if !view.local.is_blank() && rules.size() != Size::CLASSIC { (view.form("fields", &judge)) }
        }
    }
}
