//! Saving a review as SGF, without ever replacing another game.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use noughts_engine::Review;
use noughts_play::{Refusal, local::Local, words};
use noughts_rules::record::{Assumed, Record, Rewrite};

use super::{file::replace, saver::unused_name};
use crate::args::read_file;

/// Where a review goes, and the record that it is added to.
pub(crate) struct ReviewFile {
    path: PathBuf,
    record: Record,
}

impl ReviewFile {
    /// A file that holds this game already keeps all that it has. Any other is refused.
    pub(crate) fn at(path: &Path, record: &Record) -> Result<Self> {
        let (path, mut record) = (
            path.canonicalize().unwrap_or(path.to_owned()),
            record.clone(),
        );
        if let Ok(bytes @ [_, ..]) = read_file(&path).as_deref() {
            let rules = record.game.rules();
            let assumed = Assumed {
                size: Some(rules.size()),
                k: Some(rules.k()),
                exact: rules.exact(),
                game: 0,
            };
            match Record::read(bytes, assumed) {
                Ok(own) if own.rewrite == Rewrite::Whole && own.game == record.game => record = own,
                _ => bail!(
                    "saving the review over {path:?} would lose what that holds. Choose another name"
                ),
            }
        }
        Ok(Self { path, record })
    }

    pub(crate) fn write(&self, review: &Review) -> Result<()> {
        let text = words::annotated(&self.record, review).to_sgf();
        replace(&self.path, text.as_bytes()).with_context(|| format!("can't write {:?}", self.path))
    }
}

/// Saves a local game's review under a new name in the working folder, and says how that went.
pub(crate) fn save_review(local: &Local) -> String {
    let Some(review) = local.review() else {
        return Refusal::NoReview.to_string();
    };
    let file = ReviewFile {
        path: unused_name(Path::new("review.sgf")),
        record: local.record(),
    };
    match file.write(review) {
        Ok(()) => format!("The review is saved as {:?}.", file.path),
        Err(error) => format!("Not saved: {error:#}."),
    }
}
