//! Opening a game that a visitor uploads or pastes.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{
        Multipart, State,
        multipart::{Field, MultipartError},
    },
    http::{StatusCode, Uri},
    response::{Html, IntoResponse, Response},
};
use noughts_page::{Host, Page, Submission};
use noughts_play::fields::Fields;
use noughts_rules::record::{Record, source::Source};
use noughts_words::t;

use super::{
    App, MAX_STATE_BYTES,
    game::{bad_link, whole_page},
};
use crate::{searches::Busy, time::now};

/// The largest file, with room for the form around it.
pub(super) const MAX_BYTES: usize = Record::MAX_DATABASE_BYTES + (64 << 10);

/// In bytes.
const LONGEST_FIELD: usize = 16 << 10;
const MOST_FIELDS: usize = 8;

#[derive(Default)]
struct Upload {
    bytes: Vec<u8>,
    /// Its short fields, which say what to do with the file.
    fields: Vec<(String, String)>,
    /// The page's state, if the query doesn't have it.
    state: Option<String>,
    /// The script wants only the game's own element.
    fragment: bool,
}

/// Keeps the field's bytes until they are past their `limit`, and passes over the rest.
async fn bytes(
    mut field: Field<'_>,
    limit: impl Fn(&[u8]) -> usize,
) -> Result<Vec<u8>, MultipartError> {
    let mut bytes = Vec::new();
    while let Some(chunk) = field.chunk().await? {
        if bytes.len() <= limit(&bytes) {
            bytes.extend_from_slice(&chunk);
        }
    }
    Ok(bytes)
}

async fn file(field: Field<'_>) -> Result<Vec<u8>, MultipartError> {
    bytes(field, Source::limit).await
}

async fn text(field: Field<'_>, limit: usize) -> Result<String, MultipartError> {
    let bytes = bytes(field, |_| limit).await?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Upload {
    async fn read(&mut self, mut form: Multipart) -> Result<(), MultipartError> {
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("fragment") => self.fragment = true,
                Some("state") => self.state = Some(text(field, MAX_STATE_BYTES).await?),
                Some(name @ ("game" | "player" | "use" | "progress"))
                    if self.fields.len() < MOST_FIELDS =>
                {
                    self.fields
                        .push((name.to_owned(), text(field, LONGEST_FIELD).await?));
                }
                Some("file") if self.bytes.is_empty() => self.bytes = file(field).await?,
                // The mark says that it is UTF-8, whatever charset the text itself names.
                Some("text") if self.bytes.is_empty() => {
                    self.bytes = ["\u{feff}".as_bytes(), &file(field).await?].concat()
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
            Ok(()) => {
                let form = Submission::from_fields(Fields::from_pairs(self.fields));
                page.open_file(&self.bytes, &form.at(Duration::from_millis(now())));
            }
            Err(StatusCode::PAYLOAD_TOO_LARGE) => {
                page.refuse_file(t!("file-too-large", mib = Record::MAX_DATABASE_BYTES >> 20));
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
