//! The data folder, and the files that Noughts keeps in it unasked.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use noughts_words::{Text, t};

use super::file::{Lock, absent_as_none};
use crate::text::shown_path;

/// Where games, rooms and seats are kept. It may not exist yet.
pub(crate) fn data_folder() -> Result<PathBuf> {
    let folder = match std::env::var_os("NOUGHTS_DATA") {
        Some(folder) => Some(folder.into()),
        None => dirs::data_local_dir().map(|data| data.join("noughts")),
    };
    folder.context(t!("no-data-folder"))
}

/// A file in the data folder. No other terminal changes it while this is held.
pub(crate) struct DataFile {
    path: PathBuf,
    lock: Lock,
    /// What it held when it was opened. A missing file is empty.
    pub(crate) bytes: Vec<u8>,
}

impl DataFile {
    /// The same as [`DataFile::open`], but it makes no folder for a file that isn't there.
    pub(crate) fn existing(name: &str) -> Result<Option<Self>> {
        let is_there = data_folder()?.join(name).symlink_metadata().is_ok();
        is_there.then(|| Self::open(name)).transpose()
    }

    pub(crate) fn open(name: &str) -> Result<Self> {
        let folder = data_folder()?;
        let path = folder.join(name);
        fs::create_dir_all(&folder)
            .with_context(|| t!("cannot-make", folder = shown_path(&folder)))?;
        let lock =
            Lock::beside(&path).with_context(|| t!("cannot-open", path = shown_path(&path)))?;
        let bytes = absent_as_none(fs::read(&path));
        let bytes = bytes.with_context(|| t!("cannot-read", path = shown_path(&path)))?;
        Ok(Self {
            bytes: bytes.unwrap_or_default(),
            path,
            lock,
        })
    }

    pub(crate) fn write(&self, text: &str) -> Result<()> {
        let written = self.lock.replace(&self.path, text.as_bytes());
        written.with_context(|| t!("cannot-write", path = shown_path(&self.path)))
    }

    /// What `read` makes of its text. If that leaves anything out, the file is repaired, and the
    /// player should be told.
    pub(crate) fn read_as<T: ToString>(
        &self,
        read: impl Fn(&str) -> T,
    ) -> Result<(T, Option<Text>)> {
        let text = String::from_utf8_lossy(&self.bytes);
        let text = text.trim_start_matches('\u{feff}').trim();
        let value = read(text);
        let readable = value.to_string();
        let remark = (readable != text).then(|| self.repair(&readable));
        Ok((value, remark.transpose()?))
    }

    /// Keeps a copy of a file that can't be read in full, and leaves only the `readable` part in it.
    /// Returns what the player should be told.
    pub(crate) fn repair(&self, readable: &str) -> Result<Text> {
        let path = &self.path;
        let copy = self.lock.keep_copy(path, "damaged", &self.bytes);
        let copy = copy.with_context(|| t!("damaged-uncopied", path = shown_path(&path)))?;
        self.write(readable)?;
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(t!("damaged-kept", copy = shown_path(&copy), name))
    }
}
