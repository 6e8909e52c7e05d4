//! The rooms that this node is serving.

mod live;
pub(crate) mod secret;
pub(crate) mod socket;
pub(crate) mod upkeep;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, RwLock, Weak},
};

use noughts_play::room::Room;

use crate::{problem::Problem, store::Store};
pub(crate) use live::{Live, Snapshot};

pub(crate) struct Hub {
    pub(crate) store: Store,
    /// This run of this server, among the nodes that share the store.
    pub(crate) node: i64,
    /// A room stays in memory while something holds it.
    rooms: Mutex<HashMap<String, Weak<Live>>>,
    /// The other nodes that rooms mention but that have stopped.
    dead: RwLock<Vec<i64>>,
}

impl Hub {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            store,
            node: fastrand::i64(0..),
            rooms: Mutex::default(),
            dead: RwLock::default(),
        }
    }

    /// Returns the new room's id.
    pub(crate) async fn create(&self, room: &Room) -> Result<String, Problem> {
        let id = secret::token()?;
        self.store.create(&id, room).await?;
        Ok(id)
    }

    /// The room as the database has it now.
    pub(crate) async fn open(self: &Arc<Self>, id: &str) -> Result<Arc<Live>, Problem> {
        if let Some(live) = self.held(id) {
            live.reload().await?;
            return Ok(live);
        }
        if !secret::is_id(id) {
            return Err(Problem::NoRoom);
        }
        let (version, room) = self.store.load(id).await?.ok_or(Problem::NoRoom)?;
        let mut rooms = self.rooms();
        let entry = rooms.entry(id.to_owned()).or_default();
        let live = entry.upgrade().unwrap_or_else(|| {
            Arc::new(Live::new(
                Arc::clone(self),
                id.to_owned(),
                Snapshot { version, room },
            ))
        });
        *entry = Arc::downgrade(&live);
        Ok(live)
    }

    fn held(&self, id: &str) -> Option<Arc<Live>> {
        self.rooms().get(id)?.upgrade()
    }

    /// Every room in memory. The entries of the rest are dropped.
    fn all_held(&self) -> Vec<Arc<Live>> {
        let mut held = Vec::new();
        self.rooms()
            .retain(|_, room| room.upgrade().map(|live| held.push(live)).is_some());
        held
    }

    /// A SQLite file has one server, so any other node is an earlier run.
    fn is_alive(&self, node: i64) -> bool {
        self.store.is_shared()
            && !self
                .dead
                .read()
                .unwrap_or_else(PoisonError::into_inner)
                .contains(&node)
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Weak<Live>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
