//! The secret of this computer's seat in a room, kept in the data folder.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow};
use noughts_words::t;

use crate::keep::data_folder;

/// Its file holds the secret, then on a line each the names that it has been held under.
pub(super) struct SeatSecret {
    pub(super) secret: String,
    /// Its secret has never been used.
    pub(super) is_new: bool,
    /// Locked while the seat is in use. So a second client on this computer is a second player,
    /// and one that is started again gets its seat back.
    file: File,
    path: PathBuf,
}

impl SeatSecret {
    /// The secret is written before it is first used, so no lost reply can lose the seat. A seat
    /// that was taken under another `name` is left for its owner.
    pub(super) fn claim(room: &str, name: &str) -> Result<Self> {
        let mut bytes = [0; 16];
        getrandom::fill(&mut bytes).map_err(|error| anyhow!("{error}"))?;
        let fresh = format!("{:032x}\n{name}", u128::from_le_bytes(bytes));
        Self::first(room, &fresh, |_, owners| {
            let mut owners = owners.split('\n');
            name.is_empty() || owners.any(|owner| owner.is_empty() || owner == name)
        })
    }

    pub(super) fn exists(room: &str) -> bool {
        data_folder().is_ok_and(|data| data.join(format!("seats/{room}.1")).exists())
    }

    /// The seat with a `secret` from another device.
    pub(super) fn adopt(room: &str, secret: &str) -> Result<Self> {
        Self::first(room, secret, |kept, _| kept == secret)
    }

    /// The first of a room's seats that is not in use and `is_ours`, or else a `fresh` one.
    fn first(room: &str, fresh: &str, is_ours: impl Fn(&str, &str) -> bool) -> Result<Self> {
        let folder = data_folder()?.join("seats");
        let find = || {
            fs::create_dir_all(&folder)?;
            let mut number = 0;
            loop {
                number += 1;
                let path = folder.join(format!("{room}.{number}"));
                let Some(mut file) = lock(&path)? else {
                    continue;
                };
                let mut bytes = Vec::new();
                let is_new = file.read_to_end(&mut bytes)? == 0;
                // A damaged name must not cost the seat.
                let mut text = String::from_utf8_lossy(&bytes).into_owned();
                if is_new {
                    text += fresh;
                    file.write_all(text.as_bytes())?;
                    file.sync_all()?;
                }
                let (secret, owners) = text.split_once('\n').unwrap_or((&text, ""));
                if is_ours(secret, owners) {
                    let secret = secret.to_owned();
                    return anyhow::Ok(Self {
                        secret,
                        is_new,
                        file,
                        path,
                    });
                }
            }
        };
        find().with_context(|| t!("seat-unkept", folder = folder.display().to_string()))
    }

    pub(super) fn add_name(&mut self, name: &str) -> io::Result<()> {
        write!(self.file, "\n{name}")
    }

    /// The room has no place for this secret, so it must not stand before one that has.
    pub(super) fn forget(&self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// `None` if another client has it.
fn lock(path: &Path) -> io::Result<Option<File>> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let file = options.read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(error) => Err(error.into()),
    }
}
