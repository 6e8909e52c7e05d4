//! A room's link and code, and the link to a seat: to copy, to scan or to read aloud.

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

use super::RoomView;

pub(crate) struct Invitation {
    pub(crate) link: String,
    /// The link works on this computer only.
    pub(crate) is_local: bool,
}

impl Invitation {
    pub(super) fn link(&self) -> Markup {
        copyable("link", "The link to this game", &self.link)
    }

    /// It is apart from the rest, which changes, because it is large and doesn't.
    pub(super) fn picture(&self) -> Markup {
        html! { div.picture { (qr_code(&self.link)) @if self.is_local { (warning()) } } }
    }
}

impl RoomView<'_> {
    /// While a seat is free, its host has the link beside the board.
    pub(super) fn invitation_text(&self) -> Markup {
        html! {
            div.invitation {
                @if self.state.is_full() {
                    p.label { "Others can watch" }
                    (self.invitation.link())
                    details { summary { "QR code" } }
                } @else if let Some(code) = self.state.code() {
                    p.label { "Your friend can scan this, or type the code under New game" }
                    p.code { (code) }
                } @else {
                    p.label { "Your friend can scan this" }
                }
            }
        }
    }
}

/// The `link` that opens a seat on another device.
pub fn handover(link: &str, is_local: bool) -> String {
    let section = html! {
        p.label { "Open this on your other device. Keep it to yourself: whoever has it can play as you." }
        (copyable("seat-link", "The link to your seat", link))
        (qr_code(link))
        @if is_local { (warning()) }
    };
    section.into_string()
}

fn copyable(id: &str, label: &str, link: &str) -> Markup {
    html! {
        div.link {
            input id=(id) readonly value=(link) aria-label=(label);
            button.primary type="button" data-copy=(link) { "Copy link" }
        }
    }
}

fn warning() -> Markup {
    html! {
        p.warning {
            "This link works on this computer only. To play from another, start the server with "
            code { "--listen 0.0.0.0:3000" } "."
        }
    }
}

fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return html! { "The link is too long for a QR code." };
    };
    let (side, colors) = (code.width(), code.to_colors());
    let dark = (0..colors.len()).filter(|&index| colors[index] == Color::Dark);
    html! {
        // Scanners need a light margin four squares wide.
        svg.qr role="img" aria-label="QR code of the link" viewBox={ "-4 -4 " (side + 8) " " (side + 8) } {
            path d={ @for index in dark { "M" (index % side) " " (index / side) "h1v1h-1z" } } {}
        }
    }
}
