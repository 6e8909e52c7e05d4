//! The rooms that this node is serving.

mod catch_up;
mod heartbeat;
mod live;
mod node_registry;
pub(crate) mod secret;
mod snapshot;
pub(crate) mod socket;
pub(crate) mod upkeep;
pub(crate) mod viewer;

use std::{
    collections::HashMap,
    ops::RangeInclusive,
    sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak},
};

use noughts_play::room::{Room, State};
use noughts_words::Text;

use crate::{
    problem::Problem,
    store::{Store, Stored},
    time::now,
};
use heartbeat::Heartbeat;
pub(crate) use live::Live;
use node_registry::NodeRegistry;
pub(crate) use snapshot::Snapshot;

pub(crate) struct Hub {
    pub(crate) store: Store,
    pub(crate) heartbeat: Heartbeat,
    /// This run of this server, among the nodes that share the store.
    node: i64,
    nodes: NodeRegistry,
    /// A room stays in memory while something holds it.
    rooms: Mutex<HashMap<String, Weak<Live>>>,
    farewell: OnceLock<Text>,
}

impl Hub {
    pub(crate) fn new(store: Store) -> Self {
        Self {
            store,
            heartbeat: Heartbeat::default(),
            node: fastrand::i64(0..),
            nodes: NodeRegistry::default(),
            rooms: Mutex::default(),
            farewell: OnceLock::new(),
        }
    }

    /// Returns the new room's id.
    pub(crate) async fn create(&self, room: &Room) -> Result<String, Problem> {
        let id = secret::token()?;
        while !self.store.create(&id, &secret::code()?, room).await? {}
        Ok(id)
    }

    /// The id of the room that has a free seat and this `code`.
    pub(crate) async fn find(&self, code: &str) -> Result<Option<String>, Problem> {
        let mut rooms = self.store.with_code(code).await?.into_iter();
        let waiting = rooms.find(|stored| !stored.room.state(0, now()).is_full());
        Ok(waiting.map(|stored| stored.id))
    }

    /// Those of these rooms that exist, as this node has them or else from the database.
    pub(crate) async fn open_all(
        self: &Arc<Self>,
        ids: &[String],
    ) -> Result<Vec<Arc<Live>>, Problem> {
        let (mut rooms, mut missing) = (Vec::new(), Vec::new());
        for id in ids {
            match self.held(id) {
                Some(live) => rooms.push(live),
                None => missing.push((id.as_str(), -1)),
            }
        }
        for part in missing.chunks(100) {
            rooms.extend(
                self.store
                    .newer(part)
                    .await?
                    .into_iter()
                    .map(|stored| self.hold(stored)),
            );
        }
        Ok(rooms)
    }

    /// Tells any watchers of a room that has been committed.
    pub(crate) fn publish(&self, stored: Stored) {
        if let Some(live) = self.held(&stored.id) {
            live.publish(stored.into());
        }
    }

    /// What to tell every connection, once the server is stopping.
    pub(crate) fn farewell(&self) -> Option<&Text> {
        self.farewell.get()
    }

    /// The room as the database has it now, with any time that an outage took given back.
    pub(crate) async fn open(self: &Arc<Self>, id: &str) -> Result<Arc<Live>, Problem> {
        let mut stored = self.load(id).await?;
        // A room can still be watched while nothing can be saved.
        if stored.room.deadline().is_some()
            && !self.heartbeat.is_fresh()
            && self.heartbeat.now().await.is_ok()
        {
            stored = self.load(id).await?;
        }
        let has_other_nodes = stored.room.nodes().any(|node| node != self.node);
        let live = self.hold(stored);
        if has_other_nodes {
            self.refresh_nodes().await?;
        }
        Ok(live)
    }

    pub(crate) async fn load(&self, id: &str) -> Result<Stored, Problem> {
        if !secret::is_id(id) {
            return Err(Problem::NoRoom);
        }
        self.store.load(id).await?.ok_or(Problem::NoRoom)
    }

    /// The games with these `numbers` that have ended in a room, oldest first.
    pub(crate) async fn games(
        &self,
        id: &str,
        numbers: RangeInclusive<u32>,
    ) -> Result<Vec<State>, Problem> {
        let room = self.load(id).await?.room;
        let earlier = *numbers.start()..room.number().min(numbers.end().saturating_add(1));
        let mut rooms = self.store.games(id, earlier).await?;
        rooms.extend(numbers.contains(&room.number()).then_some(room));
        let games = rooms.iter().map(|room| room.state(0, now()));
        Ok(games.filter(|game| game.ended().is_some()).collect())
    }

    /// For a node that is stopping while others go on, so that no gap in the beats will show it.
    pub(crate) async fn pause_clocks(&self) {
        let pause = |room: &mut Room, now| {
            room.pause(now);
            Ok(())
        };
        for live in self.all_held() {
            // A failure has been logged, and is an outage of its own.
            let _ = live.change(pause).await;
        }
    }

    /// Has every connection say `farewell` and close.
    pub(crate) fn close(&self, farewell: Text) {
        self.farewell.get_or_init(|| farewell);
        for live in self.all_held() {
            live.wake_watchers();
        }
    }

    fn hold(self: &Arc<Self>, stored: Stored) -> Arc<Live> {
        let mut rooms = self.rooms();
        let entry = rooms.entry(stored.id.clone()).or_default();
        if let Some(live) = entry.upgrade() {
            live.publish(stored.into());
            return live;
        }
        let live = Arc::new(Live::new(Arc::clone(self), stored));
        *entry = Arc::downgrade(&live);
        live
    }

    fn held(&self, id: &str) -> Option<Arc<Live>> {
        self.rooms().get(id)?.upgrade()
    }

    fn holds_rooms(&self) -> bool {
        !self.rooms().is_empty()
    }

    /// Every room in memory. The entries of the rest are dropped.
    fn all_held(&self) -> Vec<Arc<Live>> {
        let mut held = Vec::new();
        self.rooms()
            .retain(|_, room| room.upgrade().map(|live| held.push(live)).is_some());
        held
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, Weak<Live>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
