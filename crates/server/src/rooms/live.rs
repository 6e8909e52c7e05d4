//! A room that this node has in memory, and the one way to change it.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use noughts_play::room::{Refusal, Room, State};
use tokio::sync::watch;

use super::Hub;
use crate::{problem::Problem, time::now};

/// A committed version of a room.
pub(crate) struct Snapshot {
    pub(crate) version: i64,
    pub(crate) room: Room,
}

impl Snapshot {
    pub(crate) fn state(&self) -> State {
        self.room.state(self.version as u64, now())
    }
}

pub(crate) struct Live {
    pub(super) id: String,
    hub: Arc<Hub>,
    /// Holds only the newest snapshot, so a slow watcher skips ahead and costs nothing.
    latest: watch::Sender<Arc<Snapshot>>,
    /// Saves this node's changes from conflicting with each other. The version check is what
    /// makes them safe.
    turnstile: tokio::sync::Mutex<()>,
    /// The seat key of each of this node's seated connections.
    present: Mutex<Vec<String>>,
    /// The version when [`Live::has_been_quiet`] was last asked.
    noted: AtomicI64,
}

/// Counts a connection as present in its seat until it is dropped.
pub(crate) struct Presence {
    live: Arc<Live>,
    pub(crate) key: String,
}

impl Live {
    pub(super) fn new(hub: Arc<Hub>, id: String, snapshot: Snapshot) -> Self {
        let noted = AtomicI64::new(snapshot.version);
        let latest = watch::Sender::new(Arc::new(snapshot));
        Self {
            id,
            hub,
            latest,
            turnstile: Default::default(),
            present: Mutex::default(),
            noted,
        }
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.latest.borrow())
    }

    pub(crate) fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.latest.subscribe()
    }

    /// Applies `change` to the newest room, commits it, and only then tells the watchers. The same
    /// write enforces a fallen flag and brings who is connected up to date.
    pub(crate) async fn change(
        &self,
        change: impl Fn(&mut Room, u64) -> Result<(), Refusal>,
    ) -> Result<(), Problem> {
        let _turn = self.turnstile.lock().await;
        loop {
            let (before, now) = (self.snapshot(), now());
            let mut room = before.room.clone();
            room.check_flag(now);
            let verdict = change(&mut room, now);
            self.attend(&mut room);
            if room != before.room {
                let version = before.version + 1;
                if self.hub.store.save(&self.id, version, &room).await? {
                    self.publish(Snapshot { version, room });
                    return Ok(verdict?);
                }
                self.reload().await?;
            } else {
                // Another node may know better, so even a refusal needs the newest room.
                self.reload().await?;
                if self.snapshot().version == before.version {
                    return Ok(verdict?);
                }
            }
        }
    }

    /// Catches up with the database, the clock and who is connected. A failure has been logged, and
    /// the next upkeep tries again.
    pub(super) fn refresh(self: Arc<Self>) {
        tokio::spawn(async move { self.change(|_, _| Ok(())).await });
    }

    pub(super) async fn reload(&self) -> Result<(), Problem> {
        let (version, room) = self
            .hub
            .store
            .load(&self.id)
            .await?
            .ok_or(Problem::NoRoom)?;
        self.publish(Snapshot { version, room });
        Ok(())
    }

    /// Tells the watchers of a committed room, unless they know a newer one.
    pub(super) fn publish(&self, snapshot: Snapshot) {
        self.latest.send_if_modified(|latest| {
            let is_newer = snapshot.version > latest.version;
            if is_newer {
                *latest = Arc::new(snapshot);
            }
            is_newer
        });
    }

    fn attend(&self, room: &mut Room) {
        room.attend(self.hub.node, &self.present(), |node| {
            self.hub.is_alive(node)
        });
    }

    /// Whether this node has seen no change to the room since this was last asked.
    pub(super) fn has_been_quiet(&self) -> bool {
        let version = self.latest.borrow().version;
        self.noted.swap(version, Relaxed) == version
    }

    /// Whether the room is wrong about who is connected.
    pub(super) fn is_misattended(&self) -> bool {
        let snapshot = self.snapshot();
        let mut room = snapshot.room.clone();
        self.attend(&mut room);
        room != snapshot.room
    }

    pub(crate) fn enter(self: &Arc<Self>, key: String) -> Presence {
        self.present().push(key.clone());
        Presence {
            live: Arc::clone(self),
            key,
        }
    }

    fn present(&self) -> MutexGuard<'_, Vec<String>> {
        self.present.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let mut present = self.live.present();
        if let Some(index) = present.iter().position(|key| *key == self.key) {
            present.swap_remove(index);
        }
        drop(present);
        if self.live.is_misattended() {
            Arc::clone(&self.live).refresh();
        }
    }
}
