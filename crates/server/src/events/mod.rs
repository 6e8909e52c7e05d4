//! The events that this node is serving.
//!
//! An event moves on only while some node holds it, which a node does while anyone is following it
//! and for a while after. Whoever looks at it next first brings it up to date.

mod boards;
mod live;
pub(crate) mod socket;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use noughts_play::event::{Event, Order, Settings};
use noughts_rules::Game;
use noughts_words::t;
use tokio::{task::JoinSet, time::sleep};

use crate::{
    limits::too_many,
    problem::Problem,
    rooms::{Hub, secret},
    searches::Searches,
    time::ago,
};
pub(crate) use live::{LiveEvent, Snapshot};

/// How often a held event looks for results, and for other nodes' changes.
const PERIOD: Duration = Duration::from_millis(500);
/// How long it is held after its last use.
const LINGER: Duration = Duration::from_secs(30);
/// An event that nothing has happened to for this long doesn't count as open.
const ABANDONED: Duration = Duration::from_hours(24);

/// What the organiser of a new event gets.
pub(crate) struct Created {
    pub(crate) id: String,
    pub(crate) code: String,
    pub(crate) secret: String,
}

pub(crate) struct Events {
    hub: Arc<Hub>,
    searches: Arc<Searches>,
    most_open: u32,
    /// Each with its last use.
    held: Mutex<HashMap<String, (Arc<LiveEvent>, Instant)>>,
}

impl Events {
    pub(crate) fn new(hub: Arc<Hub>, searches: Arc<Searches>, most_open: u32) -> Self {
        Self {
            hub,
            searches,
            most_open,
            held: Mutex::default(),
        }
    }

    pub(crate) async fn create(&self, mut settings: Settings) -> Result<Created, Problem> {
        if self.hub.store.open_events(ago(ABANDONED)).await? >= self.most_open.into() {
            return Err(too_many(
                "open events",
                t!("too-many-open-events", most = self.most_open),
            ));
        }
        if let Some(set) = settings.puzzles() {
            settings.set = self.searches.prove(set).await?.state();
        }
        let (id, secret, dealt) = (
            secret::token()?,
            secret::token()?,
            self.deal(&settings).await?,
        );
        let mut event = Event::new(&id, settings, &secret::key(&secret));
        if let Some(opening) = dealt {
            event.add_opening(opening);
        }
        loop {
            let code = secret::code()?;
            if self.hub.store.create_event(&event, &code).await? {
                return Ok(Created { id, code, secret });
            }
        }
    }

    /// The order that changes an event to these `settings`.
    pub(crate) async fn arrangement(&self, settings: Settings) -> Result<Order, Problem> {
        let dealt = self.deal(&settings).await?;
        Ok(Order::Arrange(Box::new(settings), dealt))
    }

    async fn deal(&self, settings: &Settings) -> Result<Option<Game>, Problem> {
        if !settings.needs_dealing() {
            return Ok(None);
        }
        self.searches.deal(settings.start.rules()).await.map(Some)
    }

    /// The event as this node has it, which may be a moment behind.
    pub(crate) async fn open(&self, id: &str) -> Result<Arc<LiveEvent>, Problem> {
        if let Some((live, used)) = self.held().get_mut(id) {
            *used = Instant::now();
            return Ok(Arc::clone(live));
        }
        if !secret::is_id(id) {
            return Err(Problem::NoEvent);
        }
        let stored = self.hub.store.load_event(id, None).await?;
        let live = Arc::new(LiveEvent::new(
            Arc::clone(&self.hub),
            stored.ok_or(Problem::NoEvent)?,
        ));
        // An event can still be looked at while nothing can be saved.
        let _ = live.catch_up().await;
        let mut held = self.held();
        let (live, _) = held.entry(id.to_owned()).or_insert((live, Instant::now()));
        Ok(Arc::clone(live))
    }

    /// The event with every result that has been played by now, unless the database is failing.
    pub(crate) async fn latest(&self, id: &str) -> Result<Arc<Snapshot>, Problem> {
        let live = self.open(id).await?;
        let _ = live.catch_up().await;
        Ok(live.snapshot())
    }

    /// The id of the event that has this `code`, and hasn't finished.
    pub(crate) async fn find(&self, code: &str) -> Result<Option<String>, Problem> {
        let Some(id) = self.hub.store.event_with_code(code).await? else {
            return Ok(None);
        };
        Ok(self.latest(&id).await?.code().map(|_| id))
    }

    /// Keeps the held events moving, for ever. A failure has been logged, and the next turn tries again.
    pub(crate) async fn keep_up(&self) {
        loop {
            let mut turns = JoinSet::new();
            for live in self.still_held() {
                live.deal_ahead(&self.searches);
                turns.spawn(async move { live.catch_up().await });
            }
            while turns.join_next().await.is_some() {}
            sleep(PERIOD).await;
        }
    }

    pub(crate) fn wake_watchers(&self) {
        self.still_held()
            .iter()
            .for_each(|live| live.wake_watchers());
    }

    /// Lets go of the rest.
    fn still_held(&self) -> Vec<Arc<LiveEvent>> {
        let mut held = self.held();
        held.retain(|_, (live, used)| Arc::strong_count(live) > 1 || used.elapsed() < LINGER);
        held.values().map(|(live, _)| Arc::clone(live)).collect()
    }

    fn held(&self) -> MutexGuard<'_, HashMap<String, (Arc<LiveEvent>, Instant)>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
