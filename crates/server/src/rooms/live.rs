//! A room that this node has in memory, and the one way to change it.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicI64, Ordering::Relaxed},
};

use noughts_play::room::{Act, Refusal, Room, State};
use tokio::sync::watch;

use super::{Hub, Snapshot};
use crate::{
    problem::Problem,
    store::{Hint, Move, Stored},
};

pub(crate) struct Live {
    pub(crate) id: String,
    pub(super) hub: Arc<Hub>,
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
pub(super) struct Presence {
    live: Arc<Live>,
    key: String,
}

impl Live {
    pub(super) fn new(hub: Arc<Hub>, stored: Stored) -> Self {
        let (id, noted) = (stored.id.clone(), AtomicI64::new(stored.version));
        let latest = watch::Sender::new(Arc::new(stored.into()));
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

    /// The state, without the connections to nodes that have stopped.
    pub(crate) fn state(&self) -> State {
        let snapshot = self.snapshot();
        snapshot.state_of(&self.attended(&snapshot))
    }

    pub(super) fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.latest.subscribe()
    }

    pub(super) fn wake_watchers(&self) {
        self.latest.send_modify(|_| ());
    }

    /// Applies `change` to the newest room, commits it, and only then tells the watchers. The same
    /// write enforces a fallen flag and brings who is connected up to date.
    pub(crate) async fn change(
        &self,
        change: impl Fn(&mut Room, u64) -> Result<(), Refusal>,
    ) -> Result<(), Problem> {
        self.commit(change, None).await
    }

    /// The same for what the holder of `key` asks.
    pub(super) async fn act(&self, key: &str, act: Act) -> Result<(), Problem> {
        let cell = match act {
            Act::Move { cell, .. } => Some(cell),
            _ => None,
        };
        self.commit(|room, now| room.act(key, act, now), cell).await
    }

    /// If the `change` is a move, `cell` is where.
    async fn commit(
        &self,
        change: impl Fn(&mut Room, u64) -> Result<(), Refusal>,
        cell: Option<i64>,
    ) -> Result<(), Problem> {
        let _turn = self.turnstile.lock().await;
        loop {
            let now = self.hub.heartbeat.now().await?;
            let before = self.snapshot();
            let mut room = before.room.clone();
            let mut has_news = self.attend(&mut room, &before);
            room.check_flag(now);
            let verdict = change(&mut room, now);
            has_news |= self.attend(&mut room, &before);
            if room != before.room {
                let only_move = cell.filter(|_| verdict.is_ok() && !has_news);
                let saved = self
                    .save(&before, room, only_move.map(|cell| Move { cell, at: now }))
                    .await;
                if saved.inspect_err(|_| self.hub.heartbeat.doubt())? {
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

    /// Says whether the database still had the room `before`.
    async fn save(
        &self,
        before: &Snapshot,
        room: Room,
        only_move: Option<Move>,
    ) -> Result<bool, Problem> {
        let (store, version) = (&self.hub.store, before.version + 1);
        if room.number() != before.room.number() {
            Box::pin(store.archive(&self.id, &before.room)).await?;
        }
        let is_saved = store.save(&self.id, version, &room, only_move).await?;
        if is_saved {
            self.publish(Snapshot::new(version, room, before.code.clone()));
        }
        Ok(is_saved)
    }

    /// Catches up with the database, the clock and who is connected. A failure has been logged, and
    /// the next upkeep tries again.
    pub(super) fn refresh(self: Arc<Self>) {
        tokio::spawn(async move { self.change(|_, _| Ok(())).await });
    }

    async fn reload(&self) -> Result<(), Problem> {
        self.publish(Box::pin(self.hub.load(&self.id)).await?.into());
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

    /// Takes in another node's commit from its `hint` alone, if that is possible. Says whether this
    /// node now has that version.
    pub(super) fn follow(&self, hint: &Hint) -> bool {
        let before = self.snapshot();
        if let Some(Move { cell, at }) = hint.only_move
            && hint.version == before.version + 1
        {
            let mut room = before.room.clone();
            if room.repeat_move(cell, at).is_ok() {
                self.publish(Snapshot::new(hint.version, room, before.code.clone()));
                return true;
            }
        }
        hint.version <= before.version
    }

    /// `room` is that of `snapshot`, or follows from it. Says whether it was wrong about who is connected.
    fn attend(&self, room: &mut Room, snapshot: &Snapshot) -> bool {
        let is_alive = |node| self.hub.nodes.may_be_alive(node, snapshot.learned);
        room.attend(self.hub.node, &self.present(), is_alive)
    }

    fn attended(&self, snapshot: &Snapshot) -> Room {
        let mut room = snapshot.room.clone();
        self.attend(&mut room, snapshot);
        room
    }

    /// Whether this node has seen no change to the room since this was last asked.
    pub(super) fn has_been_quiet(&self) -> bool {
        let version = self.latest.borrow().version;
        self.noted.swap(version, Relaxed) == version
    }

    /// Refreshes the room if it is wrong about who is connected.
    pub(super) fn check_attendance(self: &Arc<Self>) {
        let snapshot = self.snapshot();
        if self.attend(&mut snapshot.room.clone(), &snapshot) {
            Arc::clone(self).refresh();
        }
    }

    pub(super) fn enter(self: &Arc<Self>, key: String) -> Presence {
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
        self.live.check_attendance();
    }
}
