//! A room's link, to copy or to scan.

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

pub(crate) fn render(link: &str, is_local: bool, is_full: bool) -> Markup {
    html! {
        div.card.share {
            label.label for="link" { @if is_full { "Link for watchers" } @else { "Send this link to your friend" } }
            div.controls {
                input #link readonly value=(link);
                button type="button" data-copy=(link) { "Copy link" }
            }
            @if is_local {
                p.warning {
                    "This link works on this computer only. To play from another, start the server with "
                    code { "--listen 0.0.0.0:3000" } "."
                }
            }
            details open[!is_full] { summary { "QR code" } (qr_code(link)) }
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
