//! Running the engine on its own thread and against the clock, so that the interface stays live.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use noughts_engine::{Budget, Engine, Review};
use noughts_words::t;

use crate::bots::Player;

pub(crate) struct Thinker {
    rng: Rng,
    time: Duration,
    threads: usize,
    /// It makes all the moves, so that each builds on the search for the last.
    player: Option<Arc<Mutex<Engine>>>,
    /// A program that plays in the computer's place.
    pub(crate) bot: Option<Player>,
}

/// Work under way. Dropping it cancels the work, so a stale answer can never arrive.
pub(crate) struct Work<T> {
    answer: Receiver<T>,
    progress: Arc<Progress>,
}

#[derive(Default)]
struct Progress {
    nodes: AtomicU64,
    stop: AtomicBool,
}

impl Thinker {
    pub(crate) fn new(seed: Option<u64>, time: Duration, threads: u8) -> Self {
        let rng = seed.map_or_else(Rng::new, Rng::with_seed);
        Self {
            rng,
            time,
            threads: threads.into(),
            player: None,
            bot: None,
        }
    }

    pub(crate) fn with_bot(self, bot: Option<Player>) -> Self {
        Self { bot, ..self }
    }

    /// For work that counts its nodes, and so needs no time limit.
    pub(crate) fn for_fixed_work(seed: u64) -> Self {
        Self::new(Some(seed), Duration::ZERO, 1)
    }

    pub(crate) fn time(&self) -> Duration {
        self.time
    }

    pub(crate) fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(Engine, Budget<'_>) -> T + Send + 'static,
    ) -> Work<T> {
        self.start_for(self.time, work)
    }

    pub(crate) fn start_for<T: Send + 'static>(
        &mut self,
        time: Duration,
        work: impl FnOnce(Engine, Budget<'_>) -> T + Send + 'static,
    ) -> Work<T> {
        let engine = self.new_engine();
        Work::spawn(time, move |budget| work(engine, budget))
    }

    fn new_engine(&mut self) -> Engine {
        Engine::new(self.rng.u64(..)).with_threads(self.threads)
    }

    /// Like [`Thinker::start`], with the engine that made the earlier moves.
    pub(crate) fn start_move<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Engine, Budget<'_>) -> T + Send + 'static,
    ) -> Work<T> {
        let kept = self.player.take();
        let player = kept.unwrap_or_else(|| Arc::new(Mutex::new(self.new_engine())));
        self.player = Some(Arc::clone(&player));
        // A cancelled search soon lets go of it.
        Work::spawn(self.time, move |budget| {
            work(
                &mut player.lock().unwrap_or_else(PoisonError::into_inner),
                budget,
            )
        })
    }

    /// Takes a review one step further, so that its progress can be shown.
    pub(crate) fn review(&mut self, mut review: Review, threads: usize) -> Work<Review> {
        self.start(move |engine, _| {
            engine
                .with_threads(threads)
                .review(&mut review, Budget::nodes(0));
            review
        })
    }
}

/// A review is the same on any number of threads, so it takes them all.
pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

impl<T> Work<T> {
    fn spawn(time: Duration, work: impl FnOnce(Budget<'_>) -> T + Send + 'static) -> Self
    where
        T: Send + 'static,
    {
        let (sender, answer) = mpsc::channel();
        let (progress, start) = (Arc::<Progress>::default(), Instant::now());
        let shared = Arc::clone(&progress);
        thread::spawn(move || {
            let spent = |nodes| {
                shared.nodes.store(nodes, Relaxed);
                if shared.stop.load(Relaxed) || time.is_zero() {
                    1.0
                } else {
                    start.elapsed().div_duration_f64(time)
                }
            };
            // Nobody is listening if the job was cancelled.
            let _ = sender.send(work(Budget::gauge(&spent)));
        });
        Self { answer, progress }
    }

    /// The answer, if it comes within `patience`.
    pub(crate) fn poll(&self, patience: Duration) -> Result<Option<T>> {
        match self.answer.recv_timeout(patience) {
            Ok(answer) => Ok(Some(answer)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(anyhow!(t!("engine-failed"))),
        }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.progress.nodes.load(Relaxed)
    }

    /// Asks for the best answer so far.
    pub(crate) fn hurry(&self) {
        self.progress.stop.store(true, Relaxed);
    }
}

impl<T> Drop for Work<T> {
    fn drop(&mut self) {
        self.hurry();
    }
}
