//! An event that this node has in memory, and the one way to change it.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use noughts_page::event::Scene;
use noughts_play::event::{Event, Order, Refusal, Stage, Standings};
use tokio::{
    sync::{Mutex, watch},
    task::spawn_blocking,
};

use crate::{
    problem::Problem,
    rooms::Hub,
    searches::Searches,
    store::{Commit, StoredEvent},
    time::now,
};

/// A committed version of an event.
pub(crate) struct Snapshot {
    stored: StoredEvent,
    pub(crate) standings: Standings,
}

impl Snapshot {
    fn new(stored: StoredEvent) -> Arc<Self> {
        Arc::new(Self {
            standings: stored.event.standings(),
            stored,
        })
    }

    pub(crate) fn event(&self) -> &Event {
        &self.stored.event
    }

    pub(crate) fn code(&self) -> Option<&str> {
        self.stored
            .code
            .as_deref()
            .filter(|_| self.event().stage() != Stage::Finished)
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        Scene {
            event: self.event(),
            standings: &self.standings,
            code: self.code(),
            now: now(),
        }
    }
}

type Change = Arc<dyn Fn(&mut Event, u64) -> Result<(), Refusal> + Send + Sync>;

pub(crate) struct LiveEvent {
    pub(super) hub: Arc<Hub>,
    latest: watch::Sender<Arc<Snapshot>>,
    /// Has this node's changes take turns, and holds when the last of them began. The version check
    /// is what makes them safe.
    turnstile: Mutex<Option<Instant>>,
    is_dealing: AtomicBool,
}

impl LiveEvent {
    pub(super) fn new(hub: Arc<Hub>, stored: StoredEvent) -> Self {
        Self {
            hub,
            latest: watch::Sender::new(Snapshot::new(stored)),
            turnstile: Mutex::default(),
            is_dealing: AtomicBool::new(false),
        }
    }

    pub(crate) fn snapshot(&self) -> Arc<Snapshot> {
        Arc::clone(&self.latest.borrow())
    }

    pub(super) fn watch(&self) -> watch::Receiver<Arc<Snapshot>> {
        self.latest.subscribe()
    }

    pub(super) fn wake_watchers(&self) {
        self.latest.send_modify(|_| ());
    }

    /// Does what the holder of `key` asks, and returns the event as that left it.
    pub(crate) async fn order(&self, key: String, order: Order) -> Result<Arc<Snapshot>, Problem> {
        self.change(Some(Arc::new(move |event, now| {
            event.apply(&key, order.clone(), now)
        })))
        .await
    }

    /// Takes in other nodes' changes, its rooms' results, and whatever has fallen due.
    pub(crate) async fn catch_up(&self) -> Result<(), Problem> {
        self.change(None).await.map(drop)
    }

    /// Has the next round's balanced opening dealt, if one is wanted. Without it a round repeats one.
    pub(super) fn deal_ahead(self: &Arc<Self>, searches: &Arc<Searches>) {
        let Some(rules) = self.snapshot().event().wanted_opening() else {
            return;
        };
        if self.is_dealing.swap(true, Relaxed) {
            return;
        }
        let (live, searches) = (Arc::clone(self), Arc::clone(searches));
        tokio::spawn(async move {
            if let Ok(opening) = searches.deal(rules).await {
                let add = move |event: &mut Event, _| {
                    event.add_opening(opening.clone());
                    Ok(())
                };
                let _ = live.change(Some(Arc::new(add))).await;
            }
            live.is_dealing.store(false, Relaxed);
        });
    }

    async fn change(&self, change: Option<Change>) -> Result<Arc<Snapshot>, Problem> {
        let asked = Instant::now();
        let mut last_turn = self.turnstile.lock().await;
        // Those who only look can share a turn.
        if change.is_none() && last_turn.is_some_and(|began| began >= asked) {
            return Ok(self.snapshot());
        }
        loop {
            let began = Instant::now();
            if let Some(verdict) = self.attempt(change.clone()).await? {
                *last_turn = Some(began);
                return Ok(verdict.map(|()| self.snapshot())?);
            }
        }
    }

    /// Applies `change` to the newest event and commits that, unless another node commits first.
    async fn attempt(
        &self,
        change: Option<Change>,
    ) -> Result<Option<Result<(), Refusal>>, Problem> {
        let (store, known) = (&self.hub.store, self.snapshot());
        if let Some(newer) = store
            .load_event(known.event().id(), Some(&known.stored))
            .await?
        {
            self.latest.send_replace(Snapshot::new(newer));
        }
        let (before, now) = (self.snapshot(), now());
        let reports = store.reports(before.event(), now).await?;
        if change.is_none() && reports.is_empty() && !before.event().has_work(now) {
            return Ok(Some(Ok(())));
        }
        // Or else the first beat after a quiet spell would give new rooms time back that they never lost.
        let now = self.hub.heartbeat.now().await?;
        let mut event = before.event().clone();
        // Pairing hundreds of players takes long enough to hold up other games' moves.
        let changed = spawn_blocking(move || {
            event.catch_up(&reports, now);
            let verdict = change.map_or(Ok(()), |change| change(&mut event, now));
            (event, verdict)
        });
        let (event, verdict) = changed.await.map_err(|_| Problem::Unavailable)?;
        if event == *before.event() {
            // Its pages change when an arena's time is up, though the event doesn't.
            if event.is_time_up(now) {
                self.wake_watchers();
            }
            return Ok(Some(verdict));
        }
        let version = before.stored.version + 1;
        let commit = Commit {
            version,
            before: before.event(),
            after: &event,
            now,
        };
        let Some(amended) = store.save_event(commit).await? else {
            // Unless another node was first, the event has expired.
            let exists = store.outline_event(event.id()).await?.is_some();
            return exists.then_some(None).ok_or(Problem::NoEvent);
        };
        amended.into_iter().for_each(|room| self.hub.publish(room));
        let code = before.stored.code.clone();
        self.latest.send_replace(Snapshot::new(StoredEvent {
            version,
            code,
            event,
        }));
        Ok(Some(verdict))
    }
}
