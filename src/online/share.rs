//! The links that a player passes on: to a friend, or to their own other device.

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use url::Url;

use super::Link;

pub(crate) struct Share {
    link: Url,
    /// The link, and what its sender should know.
    pub(crate) text: String,
}

impl Share {
    pub(super) fn invitation(link: &Link, code: Option<&str>) -> Self {
        let mut text = format!("Send this link to your friend:\n{}", link.url);
        if let Some(code) = code.map(super::http::printable) {
            let server = link
                .url
                .as_str()
                .rsplit_once("/rooms/")
                .unwrap_or_default()
                .0;
            text += &format!("\nOr tell them the code {code}, to type at {server}/join");
        }
        Self::new(link.url.clone(), text)
    }

    pub(super) fn seat(link: &Link, secret: &str) -> Self {
        let mut link = link.url.clone();
        let secret: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        link.set_fragment(Some(&format!("seat={secret}")));
        let text =
            format!("Open this on your other device. Whoever has it can play as you.\n{link}");
        Self::new(link, text)
    }

    fn new(link: Url, mut text: String) -> Self {
        if noughts_server::is_local_link(&link) {
            text += "\nIt works on this computer only. For others, use --listen 0.0.0.0:3000.";
        }
        Self { link, text }
    }

    /// The link as a QR code, with blocks for its light squares.
    pub(crate) fn qr_code(&self) -> String {
        let code = QrCode::with_error_correction_level(self.link.as_str(), EcLevel::L);
        let draw = |code: QrCode| {
            code.render()
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark)
                .build()
        };
        code.map(draw).unwrap_or_default()
    }
}
