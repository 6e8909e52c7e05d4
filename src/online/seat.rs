//! The secret of this computer's seat in a room, kept in the data folder.

use std::{
    fs::{self, File, TryLockError},
    io::{Read, Write},
};

use anyhow::{Context, Result, anyhow};

use crate::args::data_folder;

pub(super) struct Seat {
    pub(super) secret: String,
    /// Locked while the seat is in use. So a second client on this computer is a second player,
    /// and one that is started again gets its seat back.
    _file: File,
}

impl Seat {
    /// The secret is written before it is first used, so no lost reply can lose the seat. A seat
    /// that was taken under another `name` is left for its owner.
    pub(super) fn claim(room: &str, name: &str) -> Result<Self> {
        let folder = data_folder()?.join("seats");
        let claim = || {
            fs::create_dir_all(&folder)?;
            let mut options = File::options();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
            options.read(true).append(true).create(true);
            let mut number = 0;
            loop {
                number += 1;
                let file = options.open(folder.join(format!("{room}.{number}")))?;
                match file.try_lock() {
                    Ok(()) => {
                        if let Some(seat) = Self::read(file, name)? {
                            return anyhow::Ok(seat);
                        }
                    }
                    Err(TryLockError::WouldBlock) => {}
                    Err(error) => return Err(error.into()),
                }
            }
        };
        claim().with_context(|| format!("can't keep the seat in {}", folder.display()))
    }

    /// The file holds the secret, then the name on a second line.
    fn read(mut file: File, name: &str) -> Result<Option<Self>> {
        let mut text = String::new();
        if file.read_to_string(&mut text)? == 0 {
            let mut bytes = [0; 16];
            getrandom::fill(&mut bytes).map_err(|error| anyhow!("{error}"))?;
            text = format!("{:032x}\n{name}", u128::from_le_bytes(bytes));
            file.write_all(text.as_bytes())?;
            file.sync_all()?;
        }
        let (secret, owner) = text.split_once('\n').unwrap_or((&text, ""));
        let is_ours = name.is_empty() || owner.is_empty() || owner == name;
        Ok(is_ours.then(|| Self {
            secret: secret.to_owned(),
            _file: file,
        }))
    }
}
