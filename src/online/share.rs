//! The links that a player passes on: to a friend, or to their own other device.

use std::fmt;

use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use url::Url;

use super::Link;

pub(crate) struct Share {
    link: Url,
    /// What to do with it.
    pub(crate) heading: &'static str,
    /// The link, and what else its sender should know.
    pub(crate) text: String,
}

impl Share {
    pub(super) fn invitation(link: &Link, code: Option<&str>) -> Self {
        let mut text = link.url.to_string();
        if let Some(code) = code.map(super::http::printable) {
            let (server, _) = link.url.as_str().rsplit_once("/rooms/").unwrap_or_default();
            let server = server.trim_start_matches("http://");
            text += &format!("\nOr tell them the address {server} and the code {code}.");
        }
        Self::new(link.url.clone(), "Send this link to your friend", text)
    }

    pub(super) fn seat(link: &Link, secret: &str) -> Self {
        let mut link = link.url.clone();
        let secret: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        link.set_fragment(Some(&format!("seat={secret}")));
        let text = format!("{link}\nKeep it to yourself: whoever has it can play as you.");
        Self::new(link, "Open this on your other device", text)
    }

    fn new(link: Url, heading: &'static str, mut text: String) -> Self {
        if noughts_server::is_local_link(&link) {
            text +=
                "\nIt works on this computer only. For others, host with --listen 0.0.0.0:3000.";
        }
        Self {
            link,
            heading,
            text,
        }
    }

    /// The rows of the link's QR code, with blocks for its light squares. It has half the usual
    /// margin above and below, so that it fits 24 rows.
    pub(crate) fn qr_code(&self) -> Vec<String> {
        let code = QrCode::with_error_correction_level(self.link.as_str(), EcLevel::L);
        let draw = |code: QrCode| {
            code.render()
                .dark_color(Dense1x2::Light)
                .light_color(Dense1x2::Dark)
                .build()
        };
        let picture = code.map(draw).unwrap_or_default();
        let mut rows = Vec::from_iter(picture.lines().skip(1).map(str::to_owned));
        rows.pop();
        rows
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:\n{}", self.heading, self.text)
    }
}
