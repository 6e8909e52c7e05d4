//! Engine work on behalf of visitors, bounded in number and in time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use noughts_engine::{Budget, Engine};
use noughts_page::{Page, Task};
use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};

/// How long a request waits for its turn. Most searches take milliseconds, so a crowd gets through.
const PATIENCE: Duration = Duration::from_secs(2);
const MEMORY: usize = 32 << 20;

/// Every slot stayed taken.
pub(crate) struct Busy;

impl Busy {
    pub(crate) const MESSAGE: &str = "The computer is busy with other games. Please wait a moment.";
}

#[derive(Clone)]
pub(crate) struct Searches {
    slots: Arc<Semaphore>,
    time: Duration,
}

impl Searches {
    pub(crate) fn new(slots: usize, time: Duration) -> Self {
        let slots = Arc::new(Semaphore::new(slots));
        Self { slots, time }
    }

    pub(crate) async fn run(&self, page: &mut Page, task: Task) -> Result<(), Busy> {
        let mut engine = Engine::new(fastrand::u64(..)).with_memory(MEMORY);
        self.work(page, move |page, budget| {
            page.run(task, &mut engine, budget)
        })
        .await
    }

    /// Runs `work` off the threads that serve requests. Dropping the future, as happens when the
    /// visitor goes away, stops the search.
    pub(crate) async fn work(
        &self,
        page: &mut Page,
        work: impl FnOnce(&mut Page, Budget<'_>) + Send + 'static,
    ) -> Result<(), Busy> {
        let slot = timeout(PATIENCE, Arc::clone(&self.slots).acquire_owned()).await;
        let slot = slot.ok().and_then(Result::ok).ok_or(Busy)?;
        let wanted = Arc::new(());
        let (watch, time, mut working) = (Arc::downgrade(&wanted), self.time, page.clone());
        let search = spawn_blocking(move || {
            // The slot is held here, so that it stays taken until a cancelled search has stopped.
            let (_slot, start) = (slot, Instant::now());
            let spent = |_| match watch.strong_count() {
                0 => 1.0,
                _ => start.elapsed().div_duration_f64(time),
            };
            work(&mut working, Budget::gauge(&spent));
            working
        });
        *page = search.await.map_err(|error| {
            tracing::error!(%error, "a search failed");
            Busy
        })?;
        Ok(())
    }
}
