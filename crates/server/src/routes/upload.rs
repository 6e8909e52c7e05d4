//! Opening a game that a visitor uploads or pastes.

use std::sync::Arc;

use axum::{
    extract::{Multipart, State, multipart::MultipartError},
    http::StatusCode,
    response::{Html, IntoResponse, Response},
};
use noughts_page::Host;
use noughts_rules::{record::Record, typed};

use super::{
    App,
    game::{Resumed, busy, whole_page},
};
use crate::searches::Busy;

/// A file at the limit, with room for the form around it.
pub(super) const MAX_BYTES: usize = Record::MAX_BYTES + (64 << 10);

#[derive(Default)]
struct Upload {
    bytes: Vec<u8>,
    game: usize,
    /// The script wants only the game's own element.
    fragment: bool,
}

impl Upload {
    async fn read(&mut self, mut form: Multipart) -> Result<(), MultipartError> {
        while let Some(field) = form.next_field().await? {
            match field.name() {
                Some("fragment") => self.fragment = true,
                Some("game") => self.game = typed::number(&field.text().await?).unwrap_or(1),
                Some("file" | "text") if self.bytes.is_empty() => {
                    self.bytes = field.bytes().await?.into()
                }
                _ => {}
            }
        }
        Ok(())
    }
}

pub(super) async fn open(
    State(app): State<Arc<App>>,
    Resumed(mut page): Resumed,
    form: Multipart,
) -> Response {
    let mut upload = Upload::default();
    if let Err(error) = upload.read(form).await {
        page.refuse_file(&match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                format!("The file is larger than {} MiB.", Record::MAX_BYTES >> 20)
            }
            _ => "The upload was cut short. Try again.".to_owned(),
        });
    } else {
        // Reading megabytes takes long enough to count as a search.
        let (bytes, game) = (std::mem::take(&mut upload.bytes), upload.game);
        if app
            .searches
            .work(&mut page, move |page, _| page.open_file(&bytes, game))
            .await
            .is_err()
        {
            return busy(Busy::MESSAGE);
        }
    }
    if upload.fragment {
        Html(page.fragment(Host::Server)).into_response()
    } else {
        whole_page(&page)
    }
}
