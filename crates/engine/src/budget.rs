//! How much work the engine may do.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// When to stop: after some number of nodes, or when the caller's gauge says so.
#[derive(Clone, Copy)]
pub struct Budget<'a>(Limit<'a>);

#[derive(Clone, Copy)]
enum Limit<'a> {
    Nodes(u64),
    Gauge(&'a (dyn Fn(u64) -> f64 + Sync)),
}

impl<'a> Budget<'a> {
    /// About this many nodes. With one thread and one seed, the result is always the same.
    pub const fn nodes(nodes: u64) -> Self {
        Self(Limit::Nodes(nodes))
    }

    /// `spent` is called often with the nodes so far, and returns the share of the budget that is
    /// gone: elapsed time over allowed time, say. At 1 or more the engine stops, so it is also the
    /// way to cancel.
    pub const fn gauge(spent: &'a (dyn Fn(u64) -> f64 + Sync)) -> Self {
        Self(Limit::Gauge(spent))
    }

    /// The share of it that is gone after this many `nodes`, for building one budget on another.
    pub fn spent(self, nodes: u64) -> f64 {
        match self.0 {
            Limit::Nodes(most) => nodes as f64 / most.max(1) as f64,
            Limit::Gauge(spent) => spent(nodes),
        }
    }
}

/// The work was cut short, and the interrupted part has no result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stopped;

/// One call's budget and what has been charged to it, shared between threads.
pub(crate) struct Account<'a> {
    budget: Budget<'a>,
    nodes: AtomicU64,
}

impl<'a> Account<'a> {
    pub(crate) fn new(budget: Budget<'a>) -> Self {
        let nodes = AtomicU64::new(0);
        Self { budget, nodes }
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub(crate) fn charge(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    pub(crate) fn spent(&self) -> f64 {
        self.budget.spent(self.nodes())
    }

    /// Gives `work` an account of its own, with a `share` of what is left but at `most` some nodes.
    pub(crate) fn part<T>(&self, share: f64, most: u64, work: impl FnOnce(&Account<'_>) -> T) -> T {
        let start = self.spent();
        let allowed = share * (1.0 - start);
        let spent = |nodes: u64| {
            if allowed <= 0.0 {
                return 1.0;
            }
            let of_whole = (self.budget.spent(self.nodes() + nodes) - start) / allowed;
            of_whole.max(nodes as f64 / most as f64)
        };
        let part = Account::new(Budget::gauge(&spent));
        let result = work(&part);
        self.charge(part.nodes());
        result
    }

    /// Gives `work` these `nodes`, even if the budget has ended. It is for finishing off an answer.
    pub(crate) fn extra<T>(&self, nodes: u64, work: impl FnOnce(Stage<'_>) -> T) -> T {
        let extra = Account::new(Budget::nodes(nodes));
        let result = work(extra.until(1.0));
        self.charge(extra.nodes());
        result
    }

    /// A stage of the work that ends when this `share` of the budget is gone.
    pub(crate) fn until(&self, share: f64) -> Stage<'_> {
        Stage {
            account: self,
            share,
            last_node: u64::MAX,
        }
    }
}

/// A part of an [`Account`].
#[derive(Clone, Copy)]
pub(crate) struct Stage<'a> {
    account: &'a Account<'a>,
    share: f64,
    last_node: u64,
}

impl<'a> Stage<'a> {
    /// The counter for a stage that one thread has to itself.
    pub(crate) fn meter(self) -> Meter<'a> {
        static NO_RIVAL: AtomicBool = AtomicBool::new(false);
        Meter {
            stage: self,
            finished: &NO_RIVAL,
            unbilled: 0,
        }
    }

    /// The same stage, ending after `nodes` more at the latest.
    pub(crate) fn at_most(self, nodes: u64) -> Self {
        let last_node = self.account.nodes().saturating_add(nodes);
        Self {
            last_node: last_node.min(self.last_node),
            ..self
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.account.nodes() >= self.last_node || self.account.spent() >= self.share
    }

    /// Like [`on_threads`], but when one thread returns, the others are told to stop.
    pub(crate) fn race<T: Send>(
        self,
        threads: usize,
        work: impl Fn(usize, Meter<'_>) -> T + Sync,
    ) -> Vec<T> {
        let finished = AtomicBool::new(false);
        let run = |thread| {
            let result = work(
                thread,
                Meter {
                    stage: self,
                    finished: &finished,
                    unbilled: 0,
                },
            );
            finished.store(true, Relaxed);
            result
        };
        on_threads(threads, run)
    }
}

/// Runs `work` on `threads` threads, numbered from 0, and gives the results in that order.
pub(crate) fn on_threads<T: Send>(threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    if threads <= 1 || cfg!(target_family = "wasm") {
        return vec![work(0)];
    }
    std::thread::scope(|scope| {
        let work = &work;
        let helpers: Vec<_> = (1..threads)
            .map(|thread| scope.spawn(move || work(thread)))
            .collect();
        let first = work(0);
        let rest = helpers.into_iter().map(|helper| helper.join());
        let rest =
            rest.map(|joined| joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(first).chain(rest).collect()
    })
}

/// One thread's node counter.
pub(crate) struct Meter<'a> {
    stage: Stage<'a>,
    finished: &'a AtomicBool,
    unbilled: u64,
}

impl Meter<'_> {
    /// Nodes between looks at the budget. Every stage gets this many however late it starts, which
    /// is enough to solve 3×3.
    const BATCH: u64 = 512;

    #[inline]
    pub(crate) fn count_node(&mut self) -> Result<(), Stopped> {
        self.unbilled += 1;
        if self.unbilled < Self::BATCH {
            return Ok(());
        }
        self.bill();
        if self.finished.load(Relaxed) || self.stage.is_over() {
            return Err(Stopped);
        }
        Ok(())
    }

    fn bill(&mut self) {
        self.stage
            .account
            .charge(std::mem::take(&mut self.unbilled));
    }
}

impl Drop for Meter<'_> {
    fn drop(&mut self) {
        self.bill();
    }
}
