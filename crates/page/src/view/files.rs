//! Downloading a game and opening one.

use maud::{Markup, html};
use noughts_rules::record::Record;

use crate::Page;

/// The file is in the link itself, so it needs neither a server nor a script.
pub(super) fn download(record: &Record) -> Markup {
    let encoded: String = form_urlencoded::byte_serialize(record.to_sgf().as_bytes()).collect();
    html! {
        a.button download="noughts.sgf" href={ "data:application/x-go-sgf," (encoded.replace('+', "%20")) } { "Download game" }
    }
}

pub(super) fn render(page: &Page) -> Markup {
    html! {
        details open[!page.file_notes.is_empty()] {
            summary { "Save or open a game" }
            form.fields method="post" action={ "open" (page.link()) } enctype="multipart/form-data" {
                (download(&page.session.record(page.session.game())))
                label { "An SGF, PSQ or move list file" input type="file" name="file"; }
                label { "Or paste one" textarea name="text" rows="2" {} }
                label.half { "Game number" input type="number" name="game" min="1" value="1"; }
                button.half name="do" value="open" { "Open" }
                p.error { (page.file_notes.join(" ")) }
            }
        }
    }
}
