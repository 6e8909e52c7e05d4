//! The links that a player passes on: to a friend, or to their own other device.

use noughts_words::{Text, ToText, t};
use qrcode::{EcLevel, QrCode, render::unicode::Dense1x2};
use url::Url;

use super::Link;

pub(crate) struct Share {
    link: Url,
    /// What to do with it.
    pub(crate) heading: Text,
    /// The link, and what else its sender should know.
    pub(crate) body: Text,
}

impl Share {
    pub(super) fn invitation(link: &Link, code: Option<&str>) -> Self {
        let (server, _) = link.url.as_str().rsplit_once("/rooms/").unwrap_or_default();
        let server = server.trim_start_matches("http://");
        let by_code = code
            .map(super::http::printable)
            .map(|code| t!("share-code", server, code));
        Self::new(link.url.clone(), t!("share-invitation"), by_code)
    }

    pub(super) fn seat(link: &Link, secret: &str) -> Self {
        let mut link = link.url.clone();
        let secret: String = url::form_urlencoded::byte_serialize(secret.as_bytes()).collect();
        link.set_fragment(Some(&format!("seat={secret}")));
        let warning = t!("share-secret");
        Self::new(link, t!("share-seat"), Some(warning))
    }

    fn new(link: Url, heading: Text, remark: Option<Text>) -> Self {
        let reach = noughts_server::is_local_link(&link).then(|| t!("share-is-local"));
        let body = Text::lines([link.as_str().text(), remark.text(), reach.text()]);
        Self {
            link,
            heading,
            body,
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

impl ToText for Share {
    fn text(&self) -> Text {
        Text::lines([
            t!("share-heading", heading = self.heading),
            self.body.clone(),
        ])
    }
}
