//! A room's link, to copy or to scan.

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

pub(crate) struct Invitation {
    pub(crate) link: String,
    /// The link works on this computer only.
    pub(crate) is_local: bool,
}

impl Invitation {
    pub(super) fn link(&self) -> Markup {
        html! {
            div.link {
                input #link readonly value=(self.link) aria-label="The link to this game";
                button.primary type="button" data-copy=(self.link) { "Copy link" }
            }
        }
    }

    /// While a seat is free, its host has the link beside the board.
    pub(super) fn render(&self, is_full: bool) -> Markup {
        html! {
            @if is_full {
                p.label { "Others can watch" }
                (self.link())
                details { summary { "QR code" } (qr_code(&self.link)) }
            } @else {
                p.label { "Your friend can scan this" }
                (qr_code(&self.link))
            }
            @if self.is_local {
                p.warning {
                    "This link works on this computer only. To play from another, start the server with "
                    code { "--listen 0.0.0.0:3000" } "."
                }
            }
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
