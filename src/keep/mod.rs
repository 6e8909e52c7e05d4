//! Keeping a local game on disk: in the file that was asked for, and for `--continue`.

mod file;
mod folder;
mod last_game;
mod progress;
mod ranks;
mod review;
mod saver;
mod set;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Result, bail};
use noughts_play::local::Local;
use noughts_words::{Text, t};

use crate::text::cause_of;
pub(crate) use file::{Lock, names, read_existing};
pub(crate) use folder::{DataFile, data_folder};
pub(crate) use last_game::LastGame;
use progress::ProgressFile;
use ranks::RanksFile;
pub(crate) use review::{ReviewFile, save_review};
pub(crate) use saver::Saver;
pub(crate) use set::SetFile;

/// Shared with the thread that handles signals, which must finish the saves too.
#[derive(Clone)]
pub(crate) struct Keeper(Arc<Mutex<Places>>);

struct Places {
    saver: Option<Saver>,
    last_game: Option<LastGame>,
    skills: Option<Skills>,
}

/// What the player has learnt: how hard their puzzles are, and how far their lessons and sets have got.
pub(crate) struct Skills {
    ranks: RanksFile,
    progress: ProgressFile,
}

impl Skills {
    pub(crate) fn read_into(local: &mut Local, warnings: &mut Vec<Text>) -> Self {
        Self {
            ranks: RanksFile::read_into(local, warnings),
            progress: ProgressFile::read_into(local, warnings),
        }
    }
}

impl Keeper {
    pub(crate) fn new(
        saver: Option<Saver>,
        last_game: Option<LastGame>,
        skills: Option<Skills>,
    ) -> Self {
        Self(Arc::new(Mutex::new(Places {
            saver,
            last_game,
            skills,
        })))
    }

    fn places(&self) -> MutexGuard<'_, Places> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Returns what the players should be told. Call it before showing a move, so that no move
    /// that has been seen is ever lost.
    pub(crate) fn save(&self, local: &Local) -> Vec<Text> {
        let Places {
            saver,
            last_game,
            skills,
        } = &mut *self.places();
        let mut remarks = Vec::from_iter(last_game.as_mut().and_then(|last| last.save(local)));
        remarks.extend(saver.iter_mut().flat_map(|saver| saver.save(local)));
        if let Some(Skills { ranks, progress }) = skills {
            remarks.extend(ranks.save(local).into_iter().chain(progress.save(local)));
        }
        remarks
    }

    /// Fails if a file that was asked for is still behind.
    pub(crate) fn finish(&self) -> Result<()> {
        let Places {
            saver, last_game, ..
        } = &mut *self.places();
        let Some(Err(error)) = saver.as_mut().map(Saver::finish) else {
            return Ok(());
        };
        if last_game.as_ref().is_some_and(LastGame::is_sound) {
            bail!(t!("save-elsewhere", error = cause_of(&error)));
        }
        Err(error)
    }
}
