//! Keeping the game in a file as it is played, without ever replacing another game.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use noughts_play::Session;
use noughts_rules::{
    Cell, Game,
    record::{Assumed, Record},
};

use crate::args::{read_file, warn};

pub(crate) struct Saver {
    /// The file that was asked for. Later games go beside it, with numbers.
    first: PathBuf,
    path: PathBuf,
    /// What `path` should hold, and which game of the session that is.
    written: String,
    game: u32,
    moves: Vec<Cell>,
    /// Why the last save failed, if it did.
    failure: Option<String>,
}

impl Saver {
    /// Refuses a file that holds anything but this very game as we would write it, or no moves.
    pub(crate) fn start(path: &Path, session: &Session) -> Result<Self> {
        let path = path.canonicalize().unwrap_or(path.to_owned());
        if let Ok(bytes @ [_, ..]) = read_file(&path).as_deref() {
            let own = Record::read(bytes, Assumed::default())
                .ok()
                .filter(|record| record.to_sgf().as_bytes() == bytes);
            let record = own.with_context(|| format!("{path:?} exists, and saving over it would lose what it holds. Choose another name"))?;
            ensure!(
                record.game.moves().is_empty() || record.game == *session.game(),
                "{path:?} holds a different game. Choose another name, or go on with that game by adding --load"
            );
        }
        let written = session.record(session.game()).to_sgf();
        replace(&path, &written).with_context(|| format!("can't save to {path:?}"))?;
        Ok(Self {
            first: path.clone(),
            path,
            written,
            game: session.games_started(),
            moves: session.game().moves().to_vec(),
            failure: None,
        })
    }

    /// Saves `game` if it has changed. Returns anything that the players should be told.
    pub(crate) fn save(&mut self, session: &Session, game: &Game) -> Option<String> {
        let (text, is_new) = (
            session.record(game).to_sgf(),
            session.games_started() != self.game,
        );
        if (is_new && game.moves().is_empty()) || (!is_new && text == self.written) {
            return None;
        }
        let was_changed = fs::read(&self.path).is_ok_and(|bytes| bytes != self.written.as_bytes());
        // Undo shortens the file, but a move from an earlier position would drop all the later ones.
        let branches = self
            .moves
            .iter()
            .zip(game.moves())
            .any(|(old, new)| old != new);
        let moves_on = (is_new && !self.moves.is_empty()) || branches || was_changed;
        let path = if moves_on {
            unused_name(&self.first)
        } else {
            self.path.clone()
        };
        self.failure = replace(&path, &text)
            .err()
            .map(|error| format!("Can't save to {path:?}: {error}."));
        if let Some(failure) = &self.failure {
            return Some(format!("{failure} The next move tries again."));
        }
        (self.path, self.written) = (path, text);
        (self.game, self.moves) = (session.games_started(), game.moves().to_vec());
        moves_on.then(|| {
            format!(
                "Saving this game as {:?}.",
                self.path.file_name().unwrap_or_default()
            )
        })
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        warn(self.failure.as_slice());
    }
}

/// `game.sgf` becomes `game-2.sgf`, or a higher number.
fn unused_name(first: &Path) -> PathBuf {
    let numbered = |number: u32| {
        let mut name = first.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        first
            .with_file_name(name)
            .with_added_extension(first.extension().unwrap_or_default())
    };
    (2..)
        .map(numbered)
        .find(|path| !path.exists())
        .unwrap_or_default()
}

/// A crash leaves either the old file or the new one, whole.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old
        .as_ref()
        .is_some_and(|old| !old.is_file() || old.permissions().readonly())
    {
        return Err(io::Error::other("it is not a file that can be written"));
    }
    let folder = path.parent().unwrap_or(Path::new(""));
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(text.as_bytes())?;
    old.map_or(Ok(()), |old| {
        file.as_file().set_permissions(old.permissions())
    })?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
