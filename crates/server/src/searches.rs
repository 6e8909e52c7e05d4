//! Engine work on behalf of visitors, bounded in number and in time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use noughts_engine::{Budget, Level};
use noughts_page::{Page, Task};
use noughts_play::local::Job;
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

use crate::engines::{Engines, new_engine};

/// How long a request waits for its turn. Most searches take milliseconds, so a crowd gets through.
const PATIENCE: Duration = Duration::from_secs(2);

/// Every slot stayed taken.
pub(crate) struct Busy;

impl Busy {
    pub(crate) const MESSAGE: &str = "The computer is busy with other games. Please wait a moment.";
}

#[derive(Clone)]
pub(crate) struct Searches {
    slots: Arc<Semaphore>,
    time: Duration,
    engines: Arc<Engines>,
}

impl Searches {
    pub(crate) fn new(slots: usize, time: Duration) -> Self {
        let slots = Arc::new(Semaphore::new(slots));
        Self {
            slots,
            time,
            engines: Arc::default(),
        }
    }

    pub(crate) async fn run(&self, page: &mut Page, task: Task) -> Result<(), Busy> {
        let (engines, mut working) = (Arc::clone(&self.engines), page.clone());
        let search = self.work(move |budget| {
            match working.job() {
                Some(Job::Move(game, Level::Best)) => {
                    engines.lend(game, |engine| working.run(task, engine, budget))
                }
                _ => working.run(task, &mut new_engine(), budget),
            }
            working
        });
        *page = search.await?;
        Ok(())
    }

    /// Runs `work` off the threads that serve requests. Dropping the future, as happens when the
    /// visitor goes away, stops a search.
    pub(crate) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(Budget<'_>) -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let slot = timeout(PATIENCE, Arc::clone(&self.slots).acquire_owned()).await;
        let slot = slot.ok().and_then(Result::ok).ok_or(Busy)?;
        let wanted = Arc::new(());
        let (watch, time) = (Arc::downgrade(&wanted), self.time);
        let search = spawn_blocking(move || {
            // The slot is held here, so that it stays taken until a cancelled search has stopped.
            let (_slot, start) = (slot, Instant::now());
            let spent = |_| match watch.strong_count() {
                0 => 1.0,
                _ => start.elapsed().div_duration_f64(time),
            };
            work(Budget::gauge(&spent))
        });
        search.await.map_err(|error| {
            tracing::error!(%error, "a search failed");
            Busy
        })
    }
}
