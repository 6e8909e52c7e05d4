//! Reading and replacing the files of a folder, one program at a time.

use std::{
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process, thread,
    time::Duration,
};

use noughts_words::t;

use crate::source::read_limited;

/// A file is written under this name first. The next save in its folder clears away one that a kill has left.
const DRAFT: &str = ".noughts-saving";
/// How often, and in what steps, another program's save is waited for.
const WAITING: (u32, Duration) = (2000, Duration::from_millis(5));

/// The right to change a folder's files. Hold it from reading a file until replacing it.
pub(crate) struct Lock {
    _held: Option<File>,
    draft: PathBuf,
}

impl Lock {
    /// Locks the folder that `path` is in. Where its file system has no locks, saving goes on without.
    pub(crate) fn beside(path: &Path) -> io::Result<Self> {
        let folder = path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new("."));
        let held = match lockable(folder) {
            Ok(file) => wait_for(file)?,
            Err(_) => None,
        };
        let mut draft = folder.join(DRAFT);
        if held.is_none() || absent_as_none(fs::remove_file(&draft)).is_err() {
            draft.add_extension(process::id().to_string());
        }
        Ok(Self { _held: held, draft })
    }

    /// A crash leaves either the old file or the new one, whole.
    pub(crate) fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let old = absent_as_none(fs::metadata(path))?;
        if old
            .as_ref()
            .is_some_and(|old| !old.is_file() || old.permissions().readonly())
        {
            return Err(io::Error::other(t!("not-writable")));
        }
        let mut file = File::create_new(&self.draft)?;
        let write = || {
            if let Some(old) = old {
                file.set_permissions(old.permissions())?;
            }
            file.write_all(bytes)?;
            file.sync_all()?;
            drop(file);
            fs::rename(&self.draft, path)
        };
        write().inspect_err(|_| _ = fs::remove_file(&self.draft))
    }

    /// Keeps the `bytes` of a file that is about to be replaced, under its name with this `extension`
    /// added. Returns where.
    pub(crate) fn keep_copy(
        &self,
        path: &Path,
        extension: &str,
        bytes: &[u8],
    ) -> io::Result<PathBuf> {
        let copy = unused_name(&path.with_added_extension(extension));
        self.replace(&copy, bytes)?;
        Ok(copy)
    }
}

#[cfg(unix)]
fn lockable(folder: &Path) -> io::Result<File> {
    File::open(folder)
}

/// Here a folder can't be locked, so one file stands for all of them.
#[cfg(not(unix))]
fn lockable(_folder: &Path) -> io::Result<File> {
    let path = std::env::temp_dir().join("noughts.lock");
    File::options()
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)
}

/// `None` if `file` can't be locked at all.
fn wait_for(file: File) -> io::Result<Option<File>> {
    let (tries, pause) = WAITING;
    for _ in 0..tries {
        match file.try_lock() {
            Ok(()) => return Ok(Some(file)),
            Err(TryLockError::WouldBlock) => thread::sleep(pause),
            Err(TryLockError::Error(_)) => return Ok(None),
        }
    }
    Err(io::Error::other(t!("folder-locked")))
}

/// Only a missing file counts as none. One that can't be read may hold anything.
pub(crate) fn absent_as_none<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}

/// What the game file at `path` holds, if there is one.
pub(crate) fn read_existing(path: &Path) -> io::Result<Option<Vec<u8>>> {
    match absent_as_none(fs::metadata(path))? {
        Some(found) if found.is_file() => read_limited(File::open(path)?).map(Some),
        Some(_) => Err(io::Error::other(t!("not-a-file"))),
        None => Ok(None),
    }
}

/// `game.sgf` if it is free, or else `game-2.sgf` or a higher number.
pub(crate) fn unused_name(first: &Path) -> PathBuf {
    names(first)
        .find(|path| path.symlink_metadata().is_err())
        .unwrap_or_default()
}

/// `game.sgf`, `game-2.sgf` and so on.
pub(crate) fn names(first: &Path) -> impl Iterator<Item = PathBuf> {
    let numbered = |number: u32| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        first
            .with_file_name(name)
            .with_added_extension(first.extension().unwrap_or_default())
    };
    [first.to_owned()].into_iter().chain((2..).map(numbered))
}
