//! Opening a game that a visitor uploads or pastes.

use std::sync::Arc;

use axum::{
    extract::{Multipart, State, multipart::MultipartError},
    http::{StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};
use noughts_page::{Host, Page};
use noughts_rules::{record::Record, typed};
use noughts_words::t;

use super::{
    App,
    game::{bad_link, whole_page},
};
use crate::searches::Busy;

/// A file at the limit, with room for the form around it.
pub(super) const MAX_BYTES: usize = Record::MAX_BYTES + (64 << 10);

#[derive(Default)]
struct Upload {
    bytes: Vec<u8>,
    game: usize,
    /// The page's state, if the query doesn't have it.
    state: Option<String>,
    /// The script wants only the game's own element.
    fragment: bool,
}

impl Upload {
    async fn read(&mut self, mut form: Multipart) -> Result<(), MultipartError> {
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("fragment") => self.fragment = true,
                Some("state") => self.state = Some(field.text().await?),
                Some("game") => self.game = typed::number(&field.text().await?).unwrap_or(0),
                Some("file") if self.bytes.is_empty() => self.bytes = field.bytes().await?.into(),
                // The mark says that it is UTF-8, whatever charset the text itself names.
                Some("text") if self.bytes.is_empty() => {
                    self.bytes = format!("\u{feff}{}", field.text().await?).into()
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// `read` is how reading it went.
    fn answer(self, read: Result<(), MultipartError>, uri: &Uri) -> Response {
        let state = self.state.as_deref().or(uri.query());
        let mut page = match Page::resume(state.unwrap_or_default()) {
            Ok(page) => page,
            Err(error) => return bad_link(uri, &error),
        };
        match read.map_err(|error| error.status()) {
            Ok(()) => page.open_file(&self.bytes, self.game),
            Err(StatusCode::PAYLOAD_TOO_LARGE) => {
                page.refuse_file(t!("file-too-large", mib = Record::MAX_BYTES >> 20));
            }
            Err(_) => page.refuse_file(t!("upload-cut-short")),
        }
        if self.fragment {
            Html(page.fragment(Host::server())).into_response()
        } else {
            whole_page(&page)
        }
    }
}

pub(super) async fn open(State(app): State<Arc<App>>, uri: Uri, form: Multipart) -> Response {
    let mut upload = Upload::default();
    let read = upload.read(form).await;
    let answer = app.searches.read(move || upload.answer(read, &uri)).await;
    answer.unwrap_or_else(Busy::into_response)
}
